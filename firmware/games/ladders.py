"""The ladders of puzzles: which games have one, their steps, and how far each person has climbed."""

from binascii import crc32

from firmware.games import GAMES
from firmware.saves.profile import BOT
from firmware.saves.store import LADDERS, Store
from firmware.text import FOLDER

_LIVES = "firmware.games.lives.ladder.LivesStep"
_TILES = "firmware.games.tiles.ladder.TilesStep"
STEP_SCREENS = {"lives": _LIVES, "tiles": _TILES}  # of the games that have a ladder
STEPS, FLIGHT = 100, 10  # in all, and from one landing to the next
FIRST_HIDDEN, FIRST_TIMED = 40, 70  # in Nine Tiles, counting from 0
CHECK_BYTES = 2


def read_step(name: str, step: int) -> bytes:
    """Its digits, from 0 to 5. A file has three in each byte, and a check after each step. Empty, if it is damaged."""
    try:
        with open(FOLDER + "puzzles/" + name + ".bin", "rb") as file:
            size = file.seek(0, 2) // STEPS
            file.seek(size * step)
            record = file.read(size)
    except OSError:
        return b""
    packed = record[:-CHECK_BYTES]
    if record[-CHECK_BYTES:] != check_of(packed, step):
        return b""
    return bytes([byte // place % 6 for byte in packed for place in (36, 6, 1)])


def check_of(packed: bytes, step: int) -> bytes:
    return ((crc32(packed) & 0xFFFF) ^ step).to_bytes(CHECK_BYTES, "little")


def _first_byte(name: str) -> int:
    return BOT * [game for game, _ in GAMES].index(name)


def heights(store: Store, name: str) -> list[int]:
    """How many steps each of the eight people has solved. An impossible number counts as none."""
    saved = (store.get(LADDERS)[_first_byte(name) :] + bytes(BOT))[:BOT]
    return [height if height <= STEPS else 0 for height in saved]


def set_height(store: Store, name: str, person: int, height: int) -> None:
    at, saved = _first_byte(name) + person, store.get(LADDERS)
    store.put(LADDERS, (saved + bytes(at))[:at] + bytes((height,)) + saved[at + 1 :])
