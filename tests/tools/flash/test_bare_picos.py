import pytest

from tests.tools.drives import FAT_TABLES, boot_out, bytes_on_fat, fill, isolate, nine, snapshot
from tools.boards import BOARDS, VARIANTS
from tools.build import drive_files, manifest, settings
from tools.build.art import art_files
from tools.usb.drive import Drive

SMALL = b'NINE_PANEL = "st7735"\nNINE_WIDTH = 160\nNINE_HEIGHT = 128\n'
IMAGES = {board.circuitpython_id: board for board in VARIANTS}


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    isolate(monkeypatch, tmp_path)


def drive(tmp_path, image="raspberry_pi_pico_w", settings_toml=None):
    files = {"boot_out.txt": boot_out(image)} | ({"settings.toml": settings_toml} if settings_toml else {})
    return fill(tmp_path / "drive", files)


@pytest.mark.parametrize("image", IMAGES)
def test_every_board_gets_its_own_profile_and_is_found_sound(tmp_path, image):
    root = drive(tmp_path, image, SMALL if IMAGES[image].pico else None)
    assert nine("flash", root).exit_code == 0
    assert IMAGES[image].pico or (root / "hw" / "boards" / (image.replace(".", "_") + ".mpy")).exists()
    assert (root / "hw" / "boards" / "presets").exists() == bool(IMAGES[image].pico)
    assert "No problem was found" in nine("doctor", root).output


def test_with_no_terminal_it_lists_the_presets(tmp_path):
    result = nine("flash", drive(tmp_path))
    assert result.exit_code == 1 and all(f"--board {name} " in result.output for name in settings.PICOS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"NINE_PANEL = 'SSD1306'", "NINE_PANEL must be st7789, ili9341, st7735 or ssd1680, not ssd1306"),
        (b"NINE_PANEL = st7789\nNINE_WIDTH = 160\nNINE_HEIGHT = 80", "NINE_HEIGHT must be 128 to 480, not 80"),
        (b"NINE_PANEL = st7789\nNINE_WIDTH = 480\nNINE_HEIGHT = 480", "NINE_HEIGHT must be 128 to 320, not 480"),
        (b"NINE_PANEL = ssd1680\nNINE_WIDTH = 200", "NINE_WIDTH must be 250 to 400, not 200"),
        (b"NINE_BOARD = picosystem", "NINE_BOARD names no board"),
    ],
    ids=range(5),
)
def test_a_panel_that_cannot_be_served_is_refused_by_name(tmp_path, text, cause):
    root = drive(tmp_path, settings_toml=text)
    before = snapshot(root)
    for words in (["flash", root], ["play", "--headless", "--settings", root / "settings.toml"]):
        result = nine(*words, "--board", "pico")
        assert result.exit_code == 1 and cause in result.output
    assert snapshot(root) == before


def test_a_small_drive_follows_a_change_of_panel(tmp_path):
    root = drive(tmp_path, settings_toml=b"NINE_PANEL = ssd1680\n")
    nine("flash", root)
    (root / "settings.toml").write_bytes(b"NINE_PANEL = st7789\n")
    assert "for that panel is not on the drive" in nine("doctor", root).output
    nine("flash", root)
    assert {name for name in snapshot(root) if name.startswith("firmware/art/")} == art_files(320, 240, False, True)


@pytest.mark.parametrize("image", ["raspberry_pi_pico_w", "pajenicko_picopad"])
def test_a_508_kb_drive_is_updated_in_place(tmp_path, monkeypatch, image):
    """Every file differs, and the owner's files leave no room for a second copy of even the art."""
    root, left, write = drive(tmp_path, image, b"NINE_PANEL = st7789\n"), [], Drive.write

    def free_bytes(_):
        return 508 * 1024 - FAT_TABLES - bytes_on_fat(snapshot(root), 512)

    def watched_write(self, name, data):
        left.append(free_bytes(self) - len(data))
        write(self, name, data)

    monkeypatch.setattr(Drive, "free_bytes", free_bytes)
    monkeypatch.setattr(Drive, "cluster_bytes", lambda _: 512)
    with monkeypatch.context() as patch:
        files = drive_files("picopad")
        older = {name: data + b" " for name, data in files.items() if manifest.is_our_path(name)}
        listing = manifest.Manifest("0.9", IMAGES[image].id, {name: manifest.checksum(older[name]) for name in older})
        patch.setattr("tools.flash.command.drive_files", lambda _: older | {manifest.NAME: listing.encode()})
        assert nine("flash", root).exit_code == 0
    fill(root, {"mine.wav": bytes(free_bytes(None) - 40 * 1024)})
    monkeypatch.setattr(Drive, "write", watched_write)
    result = nine("flash", root)
    assert result.exit_code == 0, result.output
    assert len(left) > len(older) and min(left) >= 0 and "No problem" in nine("doctor", root).output


def test_the_general_id_keeps_a_preset_until_a_panel_is_named(tmp_path):
    root = drive(tmp_path)
    nine("flash", root, "--board", "pico-lcd-1.8")
    assert "ST7735 160x128, on a Pico W" in nine("flash", root, "--board", "pico").output
    (root / "settings.toml").write_bytes((root / "settings.toml").read_bytes() + b"NINE_PANEL = st7789\n")
    assert "ST7789 320x240, on a Pico W" in nine("flash", root, "--board", "pico").output


def test_nine_boards_starts_each_line_with_an_id():
    assert [line.split()[0] for line in nine("boards").output.splitlines()] == list(BOARDS)
