"""What belongs on each board's drive."""

import runpy
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from ..boards import BOARDS, VARIANTS, Board, bare
from ..errors import Refusal
from ..paths import BOARD_ROOT
from . import manifest, settings
from .art import art_files
from .assignments import one_by_one
from .bundles import choose_bundles
from .bytecode import compile_modules
from .drivers import builder_of, unused_drivers
from .flat_modules import choose_flat_names, flat_path, flattened
from .merge import imported_by_name, merged
from .sentences import WORDS, Sentences, joined_sentences
from .short_names import ENGINE_MODULES, choose_short_names, members_by_class, renamed
from .shrink import shrink
from .source import module_name
from .strip import strip

# The games' modules leave their package, and what is left would cost a folder.
_RENAMED = {"firmware/code.py": "code.py", "firmware/games/__init__.py": "firmware/games.py"}
_SIZES = "firmware/sizes.txt"
_HOST_ONLY = ("firmware/device.py", "firmware/typedefs.py", "firmware/text/words.py", "firmware/ui/touch.py")
_LITTER = (".pyc", ".pyi", ".md", ".orig", ".rej", ".swp", ".bak", ".tmp", ".db", ".ini")
ART, _PRESETS = "firmware/art/", "hw/boards/presets/"
_INK_ART = f"{ART}ink"
# By whether it is e-ink.
_PANEL_MODULES = {True: ("codes", "ink"), False: ("edges", "few_buttons", "overlay", "pad")}
_OWNERS_KB = 200  # of a drive, that art for other panels may not take
_SPARE_PANELS = ((296, 128, True), (250, 122, True), (240, 240, False), (128, 128, False))
_strip = lru_cache(maxsize=512)(strip)


@dataclass(frozen=True)
class Program:
    files: dict[str, bytes]
    flat_names: dict[str, str]  # of modules
    short_names: dict[str, str]
    members: dict[str, set[str]]  # of each class, as they were written
    bundled_in: dict[str, str] = field(default_factory=dict)  # of the modules that share a file


def version(root: Path = BOARD_ROOT) -> str:
    return str(runpy.run_path(str(root / "firmware" / "version.py"))["VERSION"])


def drive_files(board: str | Board, root: Path = BOARD_ROOT) -> dict[str, bytes]:
    """Every file for this board's drive, by its path there. The same sources give the same bytes on any computer."""
    if isinstance(board, str):
        if board not in BOARDS:
            raise Refusal(f"There is no board called {board!r}. The boards are {', '.join(BOARDS)}.")
        board = BOARDS[board]
    sentences = built_sentences(root)
    sources, built = sentences.files, _program_of(sentences)
    files = {name: data for name, data in sources.items() if not name.endswith(".py")} | built.files
    files = {name: files[name] for name in files.keys() - unused_drivers(board, sources)}
    files = {name: files[name] for name in files.keys() - _for_other_boards(board, files)}
    files = {name: files[name] for name in files.keys() - _for_other_panels(files, built.flat_names)}
    unused = _for_other_wiring(board, built.flat_names) | _for_motion(board, built.flat_names)
    files = {name: files[name] for name in files.keys() - unused}
    files[_SIZES] = _sizes(files)
    checksums = {name: manifest.checksum(files[name]) for name in sorted(files)}
    files[manifest.NAME] = manifest.Manifest(version(root), board.id, checksums).encode()
    if board.pico:
        files[settings.NAME] = settings.with_board(None, board)
    return dict(sorted(files.items()))


def pico_files(preset: str, settings_file: Path | None, lean: bool) -> dict[str, bytes]:
    """For a bare Pico that is not plugged in, and so cannot say what it is."""
    data = settings.read_for(settings_file, preset) if settings_file else settings.with_board(None, BOARDS[preset])
    preset = settings.named_board(data) or preset
    board = next(board for board in VARIANTS if board.id == preset and board.is_lean == lean)
    return drive_files(bare.described(board, data)) | {settings.NAME: data}


def program(root: Path = BOARD_ROOT) -> Program:
    """The compiled code, which is the same for every board."""
    return _program_of(built_sentences(root))


def built_sentences(root: Path = BOARD_ROOT) -> Sentences:
    return joined_sentences(root, _sources(root))


def _program_of(sentences: Sentences) -> Program:
    modules = sorted(item for item in sentences.files.items() if item[0].endswith(".py"))
    return _program(tuple(modules), tuple(sentences.words.items()))


def _sizes(files: dict[str, bytes]) -> bytes:
    """For hw.damaged_file, a line a folder. code.py and boot.py are left out: an editor may change their line ends."""
    folders: dict[str, dict[str, int]] = {}
    for path in sorted(files):
        folder, _, name = path.rpartition("/")
        folders.setdefault(folder, {})[name] = len(files[path])
    return "".join(
        f"{folder} {sum(sizes.values())} {' '.join(f'{name}:{size}' for name, size in sizes.items())}\n"
        for folder, sizes in folders.items()
        if folder
    ).encode()


def _sources(root: Path) -> dict[str, bytes]:
    files = {}
    for source in [*root.glob("boot.py"), *(path for name in manifest.PACKAGES for path in (root / name).rglob("*"))]:
        name = source.relative_to(root).as_posix()
        is_litter = source.suffix in _LITTER or "__pycache__" in name
        if source.is_file() and manifest.is_our_path(name) and not is_litter and name not in _HOST_ONLY:
            files[_RENAMED.get(name, name)] = _for_board(name, source.read_bytes())
    return files


@lru_cache(maxsize=8)
def _program(modules: tuple[tuple[str, bytes], ...], words: tuple[tuple[str, int], ...]) -> Program:
    sources = shrink({name: _stripped(name, code) for name, code in modules}, {WORDS: dict(words)})
    sources = {path: one_by_one(code) for path, code in _without_empty_modules(sources).items()}
    members = members_by_class([code for _, code in modules])
    sources = imported_by_name(sources)
    flat, bundles = choose_flat_names(sources), choose_bundles(sources, _named_outside())
    sources, parts = merged(sources, bundles)
    sources = flattened(sources, flat)
    short = choose_short_names(sources, members, {*map(module_name, sources), *flat.values()})
    sources = {path: renamed(code, short) for path, code in sources.items()}
    files = compile_modules(sources, {flat_path(path, flat): parts[path] for path in parts})
    heads = {module: head for head in bundles for module in bundles[head]}
    return Program(files, flat, short, members, heads)


def _without_empty_modules(sources: dict[str, bytes]) -> dict[str, bytes]:
    """A folder is a package even without an __init__, and a module of constants has been written out."""
    everything = b"".join(sources.values())
    return {
        path: code
        for path, code in sources.items()
        if code or not (path.endswith("__init__.py") or Path(path).stem.encode() not in everything)
    }


def _named_outside() -> set[str]:
    """The modules that something other than Nine's own imports and routes may ask for."""
    return {*ENGINE_MODULES, *(f"hw.boards.{builder_of(board)}" for board in VARIANTS)}


def _for_other_boards(board: Board, files: dict[str, bytes]) -> set[str]:
    others = {name for name in files if name.startswith(_PRESETS) and (board.is_lean or not board.pico)}
    others -= {f"{_PRESETS}{board.id}.toml"}
    others |= {name for name in files if name.startswith(ART)} - art_files(*board.size, board.eink, board.is_lean)
    # settings.toml can change a bare Pico's panel. With these, it shows a picture before it is flashed again.
    for panel in _SPARE_PANELS if board.pico and not board.is_lean else ():
        fewer = others - art_files(*panel, lean=True)
        if sum(len(files[name]) for name in files.keys() - fewer) <= (board.drive_kb - _OWNERS_KB) * 1024:
            others = fewer
    return others


def _for_other_panels(files: dict[str, bytes], flat_names: dict[str, str]) -> set[str]:
    """The painter and controls of a kind of panel for which the drive has no art."""
    kinds = {name.startswith(_INK_ART) for name in files if name.startswith(ART)}
    unused = [module for eink in {True, False} - kinds for module in _PANEL_MODULES[eink]]
    return {f"firmware/{flat_names.get(f'firmware.ui.{module}')}.mpy" for module in unused}


def _for_other_wiring(board: Board, flat_names: dict[str, str]) -> set[str]:
    """Only a bare Pico's panel can be adjusted, or its buttons changed. core/loop.py counts them in the same way."""
    unused = ["menus/picture"] + ["ui/few_buttons"] * (len(set(board.buttons) - {"press"}) >= 8)
    return {flat_path(f"firmware/{name}.py", flat_names)[:-3] + ".mpy" for name in unused if not board.pico}


def _for_motion(board: Board, flat_names: dict[str, str]) -> set[str]:
    """The boards with small drives have too little heap for motion."""
    unused = ("ui/overlay", "menus/cheering", "games/lives/motion") * (board.is_lean or board.eink and not board.pico)
    return {flat_path(f"firmware/{name}.py", flat_names)[:-3] + ".mpy" for name in unused}


def _for_board(name: str, data: bytes) -> bytes:
    if name.startswith(_PRESETS):  # its other lines are for the host, and would only slow the start
        return b"".join(line + b"\n" for line in data.splitlines() if line.startswith(b"NINE_"))
    return data.replace(b"\r\n", b"\n") if name.endswith(".txt") else data


def _stripped(name: str, code: bytes) -> bytes:
    try:
        return _strip(code, name)
    except SyntaxError as error:
        raise Refusal(f"{name}, line {error.lineno}: {error.msg}. Mend it, then try again.") from error
