"""What each real board is made of. It is written apart from `hw`, so that a profile's mistake shows."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Model:
    pins: dict[str, str]  # the chip's pin for each name in `board`; everything below uses those names
    controller: str
    panel: dict[str, str]  # clock, data, dc, cs, reset, and backlight or busy
    keys: dict[str, str] = field(default_factory=dict)
    pressed: bool = False  # the level of a pressed key
    shifted: tuple[str, ...] = ()  # the keys behind a shift register, in order
    stick: tuple[str, str] | None = None
    built_in: bool = True  # whether there is a board.DISPLAY
    stock_busy_ms: int = 0
    stock_interval: float = 0
    speaker: str | None = None
    amplifier: str | None = None
    led: str | None = None
    pixel_power: str | None = None  # the LED is then a NeoPixel, powered while this is low
    battery: tuple[str, int] | None = None  # the pin, and what it divides by
    reference: tuple[str, str] | None = None  # 1.24 V, and the pin that powers it
    latch: str | None = None  # the chip's pin behind board.ENABLE_DIO
    modules: tuple[str, ...] = ("epaperdisplay",)  # beyond those that every board has


def _pairs(text: str, prefix: str = "") -> dict[str, str]:
    return {name: prefix + value for name, value in (pair.split("=") for pair in text.split())}


_PICO = Model(
    pins={f"GP{number}": f"GPIO{number}" for number in range(29)} | {"LED": "GPIO25"},
    controller="st7789",
    panel=_pairs("clock=10 data=11 dc=8 cs=9 reset=12 backlight=13", "GP"),
    keys=_pairs("up=2 down=18 left=16 right=20 press=3 a=15 b=17 x=19 y=21", "GP"),
    built_in=False,
    led="LED",
)
_PYBADGE = Model(
    pins=_pairs(
        "A6=PB01 LED=PA23 SPEAKER=PA02 SPEAKER_ENABLE=PA27 BUTTON_LATCH=PB00 BUTTON_OUT=PB30 BUTTON_CLOCK=PB31 "
        "TFT_LITE=PA01 TFT_MOSI=PB15 TFT_SCK=PB13 TFT_RST=PA00 TFT_CS=PB07 TFT_DC=PB05"
    ),
    controller="st7735",
    panel=_pairs("clock=SCK data=MOSI dc=DC cs=CS reset=RST backlight=LITE", "TFT_"),
    pressed=True,
    shifted=("b", "a", "start", "select", "right", "down", "up", "left"),
    speaker="SPEAKER",
    amplifier="SPEAKER_ENABLE",
    led="LED",
    battery=("A6", 2),
    modules=("audioio",),
)
_BADGER_PINS = (
    "SW_DOWN=11 SW_A=12 SW_B=13 SW_C=14 SW_UP=15 INKY_CS=17 SCK=18 MOSI=19 INKY_DC=20 INKY_RST=21 INKY_BUSY=26"
)
_BADGER = Model(
    pins=_pairs(_BADGER_PINS + " USER_LED=25 VREF_POWER=27 REF_1V2=28 VBAT_SENSE=29", "GPIO"),
    controller="uc8151",
    panel=_pairs("clock=SCK data=MOSI dc=INKY_DC cs=INKY_CS reset=INKY_RST busy=INKY_BUSY"),
    keys=_pairs("a=A b=B c=C up=UP down=DOWN", "SW_"),
    pressed=True,
    stock_busy_ms=16300,
    stock_interval=2,
    led="USER_LED",
    battery=("VBAT_SENSE", 3),
    reference=("REF_1V2", "VREF_POWER"),
    latch="GPIO10",
)

MODELS = {
    "picosystem": Model(
        pins=_pairs(
            "LCD_RESET=4 LCD_CS=5 LCD_SCLK=6 LCD_MOSI=7 LCD_DC=9 AUDIO=11 BACKLIGHT=12 LED_G=13 SW_Y=16 SW_X=17 "
            "SW_A=18 SW_B=19 SW_DOWN=20 SW_RIGHT=21 SW_LEFT=22 SW_UP=23 BAT_SENSE=26",
            "GPIO",
        ),
        controller="st7789",
        panel=_pairs("clock=LCD_SCLK data=LCD_MOSI dc=LCD_DC cs=LCD_CS reset=LCD_RESET backlight=BACKLIGHT"),
        keys=_pairs("up=UP down=DOWN left=LEFT right=RIGHT a=A b=B x=X y=Y", "SW_"),
        speaker="AUDIO",
        led="LED_G",
        battery=("BAT_SENSE", 3),
    ),
    "pico-st7789": _PICO,
    "pybadge": _PYBADGE,
    "pygamer": replace(
        _PYBADGE,
        pins=_PYBADGE.pins | _pairs("TFT_CS=PB12 JOYSTICK_X=PB07 JOYSTICK_Y=PB06"),
        shifted=_PYBADGE.shifted[:4],
        stick=("JOYSTICK_X", "JOYSTICK_Y"),
    ),
    "badger2040": _BADGER,
    "badger2040w": replace(
        _BADGER,
        pins=_pairs(_BADGER_PINS + " USER_LED=22 VOLTAGE_MONITOR=29", "GPIO"),
        stock_busy_ms=2540,
        battery=("VOLTAGE_MONITOR", 3),
        reference=None,
    ),
    "magtag": Model(
        pins=_pairs(
            "NEOPIXEL=1 BATTERY=4 EPD_BUSY=5 EPD_RESET=6 EPD_DC=7 EPD_CS=8 BUTTON_D=11 BUTTON_C=12 BUTTON_B=14 "
            "BUTTON_A=15 SPEAKER_ENABLE=16 SPEAKER=17 NEOPIXEL_POWER=21 EPD_MOSI=35 EPD_SCK=36",
            "GPIO",
        ),
        controller="ssd1680",
        panel=_pairs("clock=SCK data=MOSI dc=DC cs=CS reset=RESET busy=BUSY", "EPD_"),
        keys=_pairs("a=A b=B c=C d=D", "BUTTON_"),
        stock_busy_ms=2500,
        stock_interval=5,
        speaker="SPEAKER",
        amplifier="SPEAKER_ENABLE",
        led="NEOPIXEL",
        pixel_power="NEOPIXEL_POWER",
        battery=("BATTERY", 2),
        modules=("epaperdisplay", "audioio"),
    ),
    "pico-ssd1680": replace(
        _PICO,
        controller="ssd1680",
        panel=_pairs("clock=10 data=11 dc=8 cs=9 reset=12 busy=13", "GP"),
        keys=_pairs("a=15 b=17 c=19 up=2 down=18", "GP"),
        stock_busy_ms=2000,
    ),
}


def rewired(model: Model, wiring: dict[str, str]) -> Model:
    """A bare Pico with some of its buttons, panel lines or a speaker on other pins."""
    if unknown := sorted(wiring.keys() - {*model.panel, *model.keys, "speaker"}):
        raise ValueError(f"there is no {unknown[0]!r} to wire")
    return replace(
        model,
        panel={line: wiring.get(line, pin) for line, pin in model.panel.items()},
        keys={key: wiring.get(key, pin) for key, pin in model.keys.items()},
        speaker=wiring.get("speaker", model.speaker),
    )
