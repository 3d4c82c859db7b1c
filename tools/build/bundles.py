"""Finds the modules that are always loaded together, so that they can share a file.

Each module costs a board two or three names for ever, tables while it is loaded, and a cluster of the drive.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator

from .source import Source, module_name

# The start loads these too, but by imports that depend on the board.
_ALWAYS_WITH = {
    "firmware.main": {"firmware.ui.painter", "firmware.ui.scheme"},
    "hw.device": {"hw.keys", "hw.panel"},
}
# These share a file only to spare a small drive. The fullest moments, in linked games, load next to nothing more.
_COMPANIONS = (
    "menus.players menus.keyboard menus.seats menus.codes menus.challenges",
    "menus.records menus.record_pages menus.form_chart",
    "games.lives.hints games.lives.hint_words",
    "menus.linking menus.hosting menus.link_help layouts.company",
    "menus.ladder menus.ladder_steps",
    "menus.reader ui.pages ui.pager",
    "menus.menu menus.confirm",
    "menus.asleep menus.crash",
    "menus.settings menus.button_test",
    "games games.game games.lives.game games.tiles.game",
    "games.tiles.lobby games.tiles.solution",
    "games.climb games.ladders",
    "games.lives.phrases games.lives.widgets",
    "games.tiles.menus games.tiles.solo_menu menus.continuing",
    "games.tiles.lesson games.tiles.ladder",
    "games.opening games.linked_opening",
    "link.wire link.next_page",
    "saves.people link.company",
    "menus.record_books saves.ratings",
    "menus.new_game menus.levels",
    "games.lives.sheet games.lives.tracker",
    "games.lives.retry games.lives.undo",
    "engine.rating engine.rng_state",
    "saves.gamecode saves.challenge",
    "layouts.frame saves.picture",
    "ui.motion ui.overlay ui.parts core.collector",
    "ui.edges ui.strips ui.inflate",
    "hw.boards hw.boards.start",
    "hw.boards.pico hw.boards.named_pins",
    "hw.device hw.heap",
)
# Each is loaded and unloaded in its own way, so no bundle has modules of two.
_REGIONS = ("hw.boards", "hw", "engine", "firmware")

Origin = tuple[str, str]  # the module that made a value, and its name there


def choose_bundles(files: dict[str, bytes], named_outside: Collection[str]) -> dict[str, list[str]]:
    """The modules of each, in the order of their imports, by the one whose name and place it takes.

    Loading starts at a route, at an import in a function, or outside. Modules that the same starts lead to are bundled.
    """
    sources = {module_name(path): Source(code) for path, code in files.items()}
    needs = {module: _needs(module, sources) for module in sources}
    packages = {module_name(path) for path in files if path.endswith("__init__.py")}
    fixed = packages.union(named_outside, _ALWAYS_WITH, *(_held(source, sources) for source in sources.values()))
    fixed |= {module for module in sources if _must_be_alone(sources[module])}
    fixed |= {module for module, _ in _imports(sources.get("code", Source(b"")).nodes, sources)}
    unimported = sources.keys() - set().union(*needs.values())
    starts = unimported.union(*(_loaded_later(source, sources) for source in sources.values()))
    while True:
        bundles = _grouped(needs, fixed & sources.keys(), starts)
        clashes = {module: members for members in bundles.values() if (module := _clash(members, sources))}
        if not clashes:
            return bundles
        for module, members in clashes.items():
            fixed.update(members if module in fixed else [module])


def _grouped(needs: dict[str, set[str]], fixed: set[str], starts: set[str]) -> dict[str, list[str]]:
    brings = {module: set(needs[module]) for module in needs}
    for names in _COMPANIONS:
        companions = {start + name for name in names.split() for start in ("", "firmware.")} & needs.keys()
        for module in companions:
            brings[module] |= companions
    loads = {module: _in_order(module, brings) for module in sorted(fixed | starts)}
    leaders = {module: {start for start in loads if module in loads[start]} for module in needs}
    for root in _ALWAYS_WITH.keys() & loads.keys():  # what it loads is never unloaded, so later imports do nothing
        for module in loads[root]:
            if _region(module) == _region(root):
                leaders[module] &= fixed & set(loads[root])
    groups = defaultdict(list)
    for module in needs:
        groups[_region(module), frozenset(leaders[module])].append(module)
    bundles = {}
    for members in groups.values():
        heads = [module for module in members if module in fixed]
        # With none fixed it is the one that imports most, unless several have a claim.
        head = max(heads or sorted(members), key=lambda module: len(_in_order(module, needs)))
        if len(members) > 1 and len(heads) < 2:
            ordered = [module for member in [head, *sorted(members)] for module in _in_order(member, needs)]
            bundles[head] = [module for module in dict.fromkeys(ordered) if module in members]
    return bundles


def _region(module: str) -> str:
    return next((region for region in _REGIONS if f"{module}.".startswith(f"{region}.")), module)


def _in_order(module: str, needs: dict[str, set[str]]) -> list[str]:
    """All that importing it loads, each after what it needs."""
    order: list[str] = []
    seen = set()

    def visit(name: str) -> None:
        if name not in seen:
            seen.add(name)
            for other in sorted(needs[name]):
                visit(other)
            order.append(name)

    for package in [package for package in _packages_of(module) if package in needs[module]]:
        visit(package)
    visit(module)
    return order


def _packages_of(module: str) -> list[str]:
    return [module.rsplit(".", depth)[0] for depth in range(module.count("."), 0, -1)]


def _needs(module: str, modules: dict[str, Source]) -> set[str]:
    """What is imported before its own code runs. The firmware's modules leave their packages, in flat_modules.py."""
    needed = {name for name, _ in _imports(modules[module].tree.body, modules)} | _ALWAYS_WITH.get(module, set())
    return needed.union(() if _region(module) == "firmware" else _packages_of(module)) & modules.keys()


def _imports(nodes: Collection[ast.AST], modules: Collection[str]) -> Iterator[tuple[str, bool]]:
    """Each of our modules that they import, and whether it is the module itself that they take."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from ((alias.name, True) for alias in node.names if alias.name in modules)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                if f"{node.module}.{alias.name}" in modules:
                    yield f"{node.module}.{alias.name}", True
                elif node.module and node.module in modules:
                    yield node.module, False


def _held(source: Source, modules: Collection[str]) -> set[str]:
    return {module for module, is_held in _imports(source.nodes, modules) if is_held}


def _loaded_later(source: Source, modules: Collection[str]) -> set[str]:
    inner = [node for node in source.nodes if node not in source.tree.body]
    strings = [node.value for node in inner if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    routes = {string.rpartition(".")[0] for string in strings}
    return {module for module, _ in _imports(inner, modules)} | routes.intersection(modules)


def _must_be_alone(source: Source) -> bool:
    """Whether it looks at itself as a module."""
    return any(name.id in ("globals", "__name__", "__all__") for name in source.variables)


def _clash(members: list[str], sources: dict[str, Source]) -> str:
    """A member to which some global means something else than it does to an earlier one."""
    meanings: dict[str, Origin] = {}
    for module in members:
        source = sources[module]
        own = source.globals()
        built_in = {name.id for name in source.variables} - {*source.bound, "__file__"}
        for name in own | built_in:
            origin = _origin(module, name, sources) if name in own else ("builtins", name)
            if meanings.setdefault(name, origin) != origin:
                return module
    return ""


def _origin(module: str, name: str, sources: dict[str, Source]) -> Origin:
    if module in sources and sources[module].bound.count(name) == 1:
        for node in sources[module].nodes:
            match node:
                case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
                    for alias in (alias for alias in aliases if (alias.asname or alias.name) == name):
                        return _origin(getattr(node, "module", ""), alias.name, sources)
                case ast.Assign(targets=[ast.Name(id=target)], value=ast.Constant(value=value)) if target == name:
                    return "", repr(value)
    return module, name
