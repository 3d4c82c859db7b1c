"""What a screen can ask of the program, and the session that one screen hands to the next."""

from firmware.core.power import Power
from firmware.core.sound import Sound
from firmware.device import Device
from firmware.saves.profile import BOT, MOTION, Profile
from firmware.typedefs import Any, P, Player, Route, Text
from firmware.ui.canvas import Canvas

HELPED, LESSON, PLAYED_BEFORE = 1, 64, 128  # flags of a session. The others are each game's own
OPEN, VISIT, SWITCH, BACK_ONE = range(4)
RETURNED, JUST_STARTED, BAD_SAVE = range(3)  # why the home screen is being opened


class Session:
    """The launcher fills in the rest, so that a game need not keep the code that works it out."""

    tag = records_at = 0  # its section of the save, if it has one, and its place in the records
    game = rules = code = ""  # its name, its pages in text/en, and the letters that start it elsewhere
    target = ""  # in a challenge, the score or time to beat
    players: list[Player]
    link: Any = None  # in a linked game, the screen that lies under it

    def __init__(self, kind: int, seed: int, flags: int, seats: bytes, body: bytes = b"") -> None:
        self.kind, self.seed, self.flags, self.seats = kind, seed, flags, seats
        self.body = body  # the game's own part of the save that it starts from
        self.people = [seat for seat, who in enumerate(seats) if who < BOT]

    def pack(self, body: bytes) -> bytes:
        return bytes((self.kind,)) + self.seed.to_bytes(3, "little") + bytes((self.flags,)) + self.seats + body


class App:
    # Serves the link in each turn, by `serve`, `due` and `close`, until every screen is closed.
    link: Any = None
    motion: Any = None  # ui/motion.py's, on a colour panel with the heap for it
    hushed_until = 0  # the link wants nothing slow done until then
    # The loop's, for the link.
    controls: Any
    stack: Any
    visits: int
    unpainted: bool  # the latest description has yet to be sent to the panel

    def __init__(self, device: Device, canvas: Canvas, home: Route[[int]]) -> None:
        self.device, self.canvas, self._home = device, canvas, home
        self.profile = profile = Profile(device)
        self.sound, self.power = Sound(device, profile), Power(device, profile)
        self.animates = self.has_cursor = not device.panel.eink
        self.directions: dict[str, tuple[int, int]] = {}  # the buttons that move a cursor, and which way
        self.time = device.now()  # of the press or tick that is being handled
        self.seed = device.seed  # from which the next game's seed is drawn
        self.notice: Text = ""  # a line for the home screen, about the saves
        self.playing = 0  # the save section of the game that is open
        # What the screen is asking, and what the glass has asked since when.
        self.asking: object = None
        self.seen: object = None
        self.seen_at = 0
        self.steps: list[tuple[int, Any, tuple[object, ...]]] = []  # how to go, a route, and its arguments
        self.stale = False  # the screen must describe itself again
        self.afresh = False  # the next picture must be painted whole
        self.home(JUST_STARTED)

    # Screens say where to go with these. The loop goes there afterwards, so that imports start from a shallow stack.
    def open(self, route: Route[P], *arguments: P.args, **_: P.kwargs) -> None:
        self.steps.append((OPEN, route, arguments))

    def visit(self, route: Route[P], *arguments: P.args, **_: P.kwargs) -> None:
        """Like open(), but this screen gives up its heap meanwhile, and is made anew on the way back."""
        self.steps.append((VISIT, route, arguments))

    def switch(self, route: Route[P], *arguments: P.args, **_: P.kwargs) -> None:
        """Closes every screen first, so that this one has the heap to itself."""
        self.steps.append((SWITCH, route, arguments))

    def back(self) -> None:
        self.steps.append((BACK_ONE, "", ()))

    def home(self, why: int = RETURNED) -> None:
        self.switch(self._home, why)

    def redraw(self) -> None:
        self.stale = True

    def start_motion(self) -> Any:  # noqa: ANN401
        """The Motion, cleared for a screen to fill, or None if things do not move."""
        if self.motion:
            self.motion.stop()
        return self.motion if self.motion and self.profile.get(MOTION) else None
