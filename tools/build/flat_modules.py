"""Lays the firmware's modules side by side, so that `firmware.games.lives.table` is imported as plain `table`.

A board keeps each module's dotted name, its last part and its path for ever. One short name serves for all three.
"""

import ast
from collections import Counter

from .source import Source, module_name

# An import reads through a whole folder twice before it finds its file, so what the start needs has a small one.
FLAT_FOLDERS = ("firmware", "firmware/rest")
_LATER, _FOR_HOME = ("firmware/games/", "firmware/link/", "firmware/menus/"), ("/home.py", "/game.py")
_FIND_THEM = b"import sys;p=__file__[:__file__.rfind('/')];sys.path[:0]=[p,p+'/rest']\n"


def choose_flat_names(files: dict[str, bytes]) -> dict[str, str]:
    """For the modules that only plain imports and routes name. Packages, and what code.py imports, stay."""
    sources = {path: Source(code) for path, code in files.items()}
    modules = {module_name(path) for path in files if path.startswith("firmware/") and "__init__" not in path}
    named = {path: {module for _, module in _mentions(source, modules)} for path, source in sources.items()}
    movable = sorted(set().union(*named.values()) - named.get("code.py", set()))
    folders = {path.split("/")[1].removesuffix(".py") for path in files if path.startswith("firmware/")}
    shared = Counter([module.rpartition(".")[2] for module in movable] + [*folders - _leaves(movable), "art"])
    flat = {
        module: "_".join(module.split(".")[-1 if shared[module.rpartition(".")[2]] == 1 else -2 :])
        for module in movable
    }
    # A class's name is on the heap anyway. Older versions had no second folder, so FAT meets no change of case alone.
    for path in sorted(filter(_is_for_later, files)):
        module = module_name(path)
        taken = {name.lower() for other, name in flat.items() if other != module} | folders
        classes = [node.name for node in sources[path].tree.body if isinstance(node, ast.ClassDef)]
        if module in flat:
            flat[module] = [flat[module], *(name for name in classes if name.lower() not in taken)][-1]
    return flat


def imported_as(path: str) -> str:
    """The firmware's folders of flat modules are on the board's path."""
    folder, _, name = path.rpartition("/")
    return module_name(name if folder in FLAT_FOLDERS else path)


def _is_for_later(path: str) -> bool:
    return path.startswith(_LATER) and not path.endswith(_FOR_HOME)


def flattened(files: dict[str, bytes], flat: dict[str, str]) -> dict[str, bytes]:
    moved = {"firmware/__init__.py": _FIND_THEM}
    for path, code in files.items():
        source = Source(code)
        for node in dict(_mentions(source, set(flat))):
            source.replace(node, _rewritten(node, flat))
        moved[flat_path(path, flat)] = source.edited()
    return moved


def flat_path(path: str, flat: dict[str, str]) -> str:
    name = module_name(path)
    return f"{FLAT_FOLDERS[_is_for_later(path)]}/{flat[name]}.py" if name in flat else path


def _leaves(modules: list[str]) -> set[str]:
    return {module.split(".")[1] for module in modules if module.count(".") == 1}


def _mentions(source: Source, modules: set[str]) -> list[tuple[ast.ImportFrom | ast.Constant, str]]:
    """A route is a string that is exactly a module's name and then one more."""
    found: list[tuple[ast.ImportFrom | ast.Constant, str]] = []
    for node in source.nodes:
        if isinstance(node, ast.ImportFrom):
            found += [(node, f"{node.module}{end}") for end in ("", *(f".{alias.name}" for alias in node.names))]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            found.append((node, node.value.rpartition(".")[0]))
    return [(node, module) for node, module in found if module in modules]


def _rewritten(node: ast.ImportFrom | ast.Constant, flat: dict[str, str]) -> str:
    if isinstance(node, ast.Constant):
        module, _, name = str(node.value).rpartition(".")
        return repr(f"{flat[module]}.{name}")
    statements, kept = [], []
    for alias in node.names:
        if name := flat.get(f"{node.module}.{alias.name}", ""):
            statements.append(f"import {name} as {alias.asname or alias.name}")
        else:
            kept.append(ast.unparse(alias))
    if kept:
        statements.append(f"from {flat.get(node.module or '', node.module)} import {','.join(kept)}")
    return ";".join(statements)
