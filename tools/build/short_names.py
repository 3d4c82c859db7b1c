"""Gives the program's own names the same few short ones, as a board never frees a name.

A name is changed everywhere or nowhere, and two become one only if no module or class has both. So the program does
just what it did. A name that the world outside might know it by is left alone.
"""

import ast
import builtins
import io
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import chain, count
from string import ascii_letters, digits

from .source import Source, bindings
from .strip import STRING

# What a program on the drive may use of the engine, besides its classes. A test holds this to docs/engine.md.
ENGINE_API = frozenset(
    "LEVELS any_side apply board boards cells choose deals faults flip format_move i j legal_moves level matches "
    "moves move open_themes parse_card parse_move places play_on players punish rng scores seat seed solve start "
    "bid_odds swap text theme theme_deck to_move turner view winners won".split()
)
ENGINE_MODULES = ("engine.lives.notation", "engine.tiles.notation", "engine.tiles.solver")  # besides its packages
_BUILT_IN = (str, bytes, bytearray, memoryview, int, list, tuple, dict, set, range, Exception, io.BufferedReader)
# Every board's ROM has these, so they cost no heap.
_FREE_NAMES = (
    "ArithmeticError AssertionError AttributeError BaseException EOFError Ellipsis GeneratorExit IndentationError "
    "IndexError KeyError KeyboardInterrupt LookupError NameError NoneType NotImplementedError OverflowError "
    "StopIteration SyntaxError SystemExit ZeroDivisionError bytecode classmethod endswith eval exec extend find "
    "from_bytes hash id isalpha isdigit islower isspace issubclass isupper locals lstrip popitem pow readline remove "
    "reverse rfind rindex rsplit rstrip sep setdefault startswith staticmethod to_bytes args const dir little lower "
    "micropython sort throw upper"
).split()
# Of hw's own objects. Nothing of CircuitPython's that it holds has these.
_DEVICES_OWN = frozenset(
    "adjustable amplifier cable_pins drawn drop_input free_at_start gauge has_radio has_spare_heap is_asked_for "
    "light_is_inverted lit pace power_latch problems repeats roomy scanner set_brightness should_grow_heap spare "
    "speaker stay_dark swallow waiting wake_pins".split()
)
_LOOK_UPS = (b"attr(", b"globals(", b"__dict__", b"__all__")  # a string can name something only through these
_STRING_OR_WORD = re.compile(STRING + rb"|\w+", re.DOTALL)


def choose_short_names(shrunk: dict[str, bytes], members: dict[str, set[str]], ours: Collection[str]) -> dict[str, str]:
    """`ours` are the program's modules, as they are imported."""
    sources = {path: Source(code) for path, code in shrunk.items()}
    rooms = [*members.values(), *map(_variables, sources.values())]
    kept = set(ENGINE_API).union(dir(builtins), *map(dir, _BUILT_IN))
    for path, source in sources.items():
        kept |= _known_outside(path, source, ours)
    files_with = Counter(word.decode() for code in shrunk.values() for word in set(re.findall(rb"\w+", code)))
    used = files_with.keys()
    neighbours: dict[str, set[str]] = defaultdict(set)
    for room in rooms:
        for name in (room & used) - kept:
            if len(name) > 1 and not name.startswith("__"):
                neighbours[name] |= room
    free = [name for name in _FREE_NAMES if not any(name in room for room in rooms)]
    short: dict[str, str] = {}
    pairs = [pair for letter in ascii_letters for digit in digits if (pair := letter + digit) not in used]
    # The first choices are also the least on the drive, where each file spells out its names.
    for name in sorted(neighbours, key=lambda name: (-files_with[name], -len(neighbours[name]), name)):
        taken = {short.get(other, other) for other in neighbours[name]}
        choices = chain(free, ascii_letters, pairs, map("_{}".format, count()))
        short[name] = next(new for new in choices if new not in taken)
    return short


def renamed(code: bytes, short: dict[str, str]) -> bytes:
    return _STRING_OR_WORD.sub(lambda token: short.get(token[0].decode(), token[0].decode()).encode(), code)


def _members_of(node: ast.ClassDef) -> set[str]:
    own = [part.name for part in node.body if isinstance(part, ast.FunctionDef)]
    declared = [part for part in node.body if not isinstance(part, ast.FunctionDef)]
    own += [name.id for part in declared for name in Source.names(part, ast.Store)]
    on_self = [part for part in ast.walk(node) if isinstance(part, ast.Attribute) and ast.unparse(part.value) == "self"]
    return {*own, *(part.attr for part in on_self)}


def members_by_class(sources: Iterable[bytes]) -> dict[str, set[str]]:
    """With those that it inherits, and from the source as written, where some are declared only by an annotation.

    Classes of one name count as one, which can only keep more names apart.
    """
    members: dict[str, set[str]] = defaultdict(set)
    bases: dict[str, set[str]] = defaultdict(set)
    for node in (node for code in sources for node in ast.walk(ast.parse(code)) if isinstance(node, ast.ClassDef)):
        members[node.name] |= _members_of(node)
        bases[node.name] |= {ast.unparse(base) for base in node.bases}

    def with_inherited(name: str) -> set[str]:
        return members[name].union(*(with_inherited(base) for base in bases[name] - {name} if base in members))

    return {name: with_inherited(name) for name in members}


def _variables(source: Source) -> set[str]:
    """Those of every scope in it. A method's name belongs to its class."""
    classes = [node for node in source.nodes if isinstance(node, ast.ClassDef)]
    methods = {part for node in classes for part in node.body}
    functions = {node.name for node in source.nodes if isinstance(node, ast.FunctionDef) and node not in methods}
    imported = {name for node in source.imports for name in bindings(node)}
    parameters = {node.arg for node in source.nodes if isinstance(node, ast.arg)}
    return {name.id for name in source.variables} | functions | imported | parameters


def _known_outside(path: str, source: Source, ours: Collection[str]) -> set[str]:
    """Modules, classes and keywords; whatever a string or another library might name; and all that code.py says."""
    names = {"self"}
    libraries = {name for node in source.nodes if isinstance(node, ast.Import) for name in bindings(node)}
    looks_up = path.startswith("hw/") or any(word in source.text for word in _LOOK_UPS)
    for node in source.nodes:
        match node:
            case ast.Import(names=aliases):
                names.update(part for alias in aliases for part in alias.name.split("."))
            case ast.ImportFrom(module=str(module), names=aliases):
                names.update(module.split("."))
                names.update(alias.name for alias in aliases if module not in ours or f"{module}.{alias.name}" in ours)
            case ast.ClassDef(name=name) | ast.keyword(arg=str(name)):
                names.add(name)
            case ast.Constant(value=str(name)) if looks_up or "." in name:
                names.add(name.rpartition(".")[2])
            case ast.JoinedStr():
                names.update(re.findall(r"\w+", ast.unparse(node)))
            case ast.Attribute(value=owner, attr=name) if name not in _DEVICES_OWN:
                # Only hw holds CircuitPython's objects, and it could be holding one in anything but `self`.
                if ast.unparse(owner) in libraries or (path.startswith("hw/") and ast.unparse(owner) != "self"):
                    names.add(name)
    return names | ({word.decode() for word in re.findall(rb"\w+", source.text)} if "/" not in path else set())
