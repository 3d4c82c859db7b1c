"""Scores moves with the learnt network. This is the engine's only I/O: the weights do not fit a board's heap.

A row of weights is read as one long integer, so one multiplication weighs it whole. Sums are kept the same way, 16
bits to a unit. docs/bots.md gives the file's layout.
"""

from __future__ import annotations

from engine.lives.bots.features import move_rows, suit_rows, table_rows
from engine.lives.bots.position import PLAYERS
from engine.lives.rules import BID, TRUMP, card_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from io import BufferedReader

    # A file of weights, and its layers. The coach has a narrower network of the same form.
    Net = tuple[str, Sequence[tuple[int, int]]]
    Job = tuple[str, Sequence[tuple[int, int]], Callable[[], bool]]  # a Net, and what says to end a step early
    # Of the even bytes of a row, and of the odd. As one integer they would need 200 bytes in one piece, which a full
    # heap may not have.
    Sums = tuple[int, int]

PATH = __file__[: __file__.rfind("network.")] + "weights.bin"

# Each layer's rows, and the weights in a row, in the file's order.
LAYERS = ((122, 64), (128, 96), (204, 96), (96, 96), (96, 96), (64, 96), (192, 96), (96, 32), (1, 32))
SUIT_ROWS, SUITS_TO_TABLE, TABLE_ROWS, TABLE_TO_PLAN, PLAN_TO_MOVE, SUIT_TO_MOVE, MOVE_ROWS, VERDICT, SCORE = range(9)
# What stands for 1.0 in a weight, in a unit's level, and in a sum or a score.
WEIGHT_ONE, LEVEL_ONE, SCORE_ONE = 64, 16, 1024
CHECK = 251
_ROWS_PER_STEP = 12


def _unusable(job: Job, why: str) -> OSError:
    return OSError(f"{job[0]} is {why}: install Nine again")


def _lanes(count: int) -> int:
    """A 1 in each of this many 16-bit lanes."""
    return int.from_bytes(b"\1\0" * count, "little")


def _start(job: Job, layer: int) -> int:
    start = 0
    for rows, width in job[1][:layer]:
        start += rows * (width + 1)
    return start


def _weigh(
    file: BufferedReader, job: Job, layer: int, rows: Sequence[int], dense: bool = False, sums: Sums = (0, 0)
) -> Generator[None, None, Sums]:
    """Adds the listed rows of a layer to `sums` or, if dense, every row times its listed level."""
    width, start = job[1][layer][1], _start(job, layer)
    buffer, low_bytes = bytearray(width + 1), _lanes(width // 2) * 255
    weights = memoryview(buffer)[:width]
    total = even = levels = check = done = 0
    if job[2]():
        yield
    for row in range(len(rows)) if dense else rows:
        level = rows[row] if dense else 1
        if not level:
            continue
        file.seek(start + row * (width + 1))
        file.readinto(buffer)
        packed = int.from_bytes(weights, "little")
        total += packed * level if level > 1 else packed
        if level > 1 and job[2]():
            yield
        even += (packed & low_bytes) * level if level > 1 else packed & low_bytes
        levels += level
        check += buffer[width] * level
        done += 1
        if not done % _ROWS_PER_STEP or job[2]():
            yield
    # Each row and its check byte come to 1 modulo CHECK, so one test covers them all.
    if (total + (check - levels)) % CHECK:
        raise _unusable(job, "damaged")
    yield
    # In short steps, each of which frees a long integer, as a full heap has few holes that fit one.
    low_bytes = 0
    packed = _lanes(width // 2) * (128 * levels)  # a weight is stored with 128 added
    total = (total - even >> 8) - packed
    even -= packed
    if not dense:
        total *= LEVEL_ONE
        even *= LEVEL_ONE
    if job[2]():
        yield
    return even + sums[0], total + sums[1]


def _rectify(sums: Sums, job: Job, layer: int) -> Generator[None, None, bytearray]:
    width, unit = job[1][layer][1], 0
    # As a list it would need 512 bytes in one piece, which a full heap may not have.
    levels, bias = bytearray(width), _lanes(width // 2 + 1) * (0x8000 + WEIGHT_ONE // 2)  # a spare lane for any carry
    for half in sums:
        data = (half + bias).to_bytes(width + 2, "little")
        if job[2]():
            yield
        for at in range(1, width, 2):
            high = data[at]
            if high > 127:
                levels[unit] = (high - 128) << 2 | data[at - 1] >> 6 if high < 192 else 255
            unit += 1
        if job[2]():
            yield
    return levels


def _added(suits: list[bytearray]) -> bytearray:
    levels = bytearray(suits[0])
    for suit in suits[1:]:
        for unit in range(len(levels)):
            level = levels[unit] + suit[unit]
            levels[unit] = level if level < 255 else 255
    return levels


def _last_row(file: BufferedReader, job: Job) -> bytes:
    """It is needed for every move, and reading it also shows that the file is the right length."""
    file.seek(_start(job, SCORE))
    worths = file.read(job[1][SCORE][1] + 2)
    if len(worths) != job[1][SCORE][1] + 1 or (int.from_bytes(worths[:-1], "little") + worths[-1]) % CHECK != 1:
        raise _unusable(job, "damaged")
    return worths


def score_moves(
    position: list[int], moves: Sequence[int], net: Net | None = None, _interrupts: Callable[[], bool] = bool
) -> Generator[None, None, list[int]]:
    """Yields between steps, and sooner if `_interrupts`. Returns each move's log odds, times SCORE_ONE."""
    job = (net or (PATH, LAYERS)) + (_interrupts,)
    try:
        file = open(job[0], "rb")
    except OSError:
        raise _unusable(job, "missing") from None
    with file:
        worths, suits = _last_row(file, job), []
        rows: list[int] = []
        for suit in range(position[PLAYERS]):
            suit_rows(position, suit, rows)
            suits.append((yield from _rectify((yield from _weigh(file, job, SUIT_ROWS, rows)), job, SUIT_ROWS)))
            rows.clear()
            yield
        levels = _added(suits[1:])
        # Sums take 250 bytes, so each name is used again as soon as its last value is done with.
        plan = yield from _weigh(file, job, SUITS_TO_TABLE, suits[TRUMP] + levels, True)
        table_rows(position, rows)
        plan = yield from _weigh(file, job, TABLE_ROWS, rows, False, plan)
        plan = yield from _weigh(file, job, TABLE_TO_PLAN, (yield from _rectify(plan, job, TABLE_ROWS)), True)
        plan = yield from _weigh(file, job, PLAN_TO_MOVE, (yield from _rectify(plan, job, TABLE_TO_PLAN)), True)
        scores: list[int] = []
        weighed, last_suit, context = [], -1, plan
        for move in moves:
            suit = TRUMP if move >= BID else suit_of(card_of(move))
            if suit != last_suit:
                last_suit, context = suit, plan
                context = yield from _weigh(file, job, SUIT_TO_MOVE, suits[suit], True, plan)
            rows.clear()
            move_rows(position, move, rows)
            weighed.append(bytes(rows + [suit]))
            alike = weighed.index(weighed[-1])  # often the same bid on the other side of the rug
            yield
            if alike < len(scores):
                scores.append(scores[alike])
                continue
            levels = yield from _rectify(
                (yield from _weigh(file, job, MOVE_ROWS, rows, False, context)), job, MOVE_ROWS
            )
            levels = yield from _rectify((yield from _weigh(file, job, VERDICT, levels, True)), job, VERDICT)
            scores.append(sum([levels[unit] * (worths[unit] - 128) for unit in range(len(levels))]))
        return scores
