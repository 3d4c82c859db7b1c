"""Mistakes that the type checker cannot see, found in the source."""

import ast
import graphlib
import re
import string
from importlib import import_module

import pytest

from firmware import text
from firmware.games.game import all_games
from firmware.text import words
from firmware.ui import sprites
from tools.dev.art.sprites import FAMILIES
from tools.paths import BOARD_ROOT

TREES = {
    path.relative_to(BOARD_ROOT).with_suffix("").as_posix().removesuffix("/__init__").replace("/", "."): ast.parse(
        path.read_bytes()
    )
    for package in ("engine", "firmware", "hw")
    for path in (BOARD_ROOT / package).rglob("*.py")
}
FIRMWARE = {name: tree for name, tree in TREES.items() if name.startswith("firmware")}


def nodes(trees, kind):
    return [(name, node) for name, tree in trees.items() for node in ast.walk(tree) if isinstance(node, kind)]


def imports():
    """With those inside functions, and those only for the type checker."""
    found = {name: set() for name in TREES}
    for name, node in nodes(TREES, ast.ImportFrom):
        for alias in node.names:
            found[name].add(f"{node.module}.{alias.name}" if f"{node.module}.{alias.name}" in TREES else node.module)
    return {name: {other for other in others if other in TREES} for name, others in found.items()}


def test_no_modules_import_each_other():
    assert len(list(graphlib.TopologicalSorter(imports()).static_order())) == len(TREES)


@pytest.mark.parametrize("layer", ["core", "ui", "layouts", "saves"])
def test_the_lower_layers_know_no_game_and_no_menu(layer):
    used = set().union(*(others for name, others in imports().items() if name.startswith(f"firmware.{layer}.")))
    assert used and not [name for name in used if name.startswith(("firmware.games", "firmware.menus"))]


def test_only_its_own_folder_and_the_list_name_a_game():
    for name, others in imports().items():
        own = ".".join(name.split(".")[:3])
        assert not [
            other for other in others if re.match(r"firmware\.games\.(lives|tiles)", other) and own not in other
        ]


def test_each_route_is_the_path_of_the_class_that_the_type_checker_sees():
    guards = [node for _, node in nodes(FIRMWARE, ast.If) if ast.unparse(node.test) == "TYPE_CHECKING" and node.orelse]
    assert len(guards) > 10
    for guard in guards:
        paths = {alias.name: f"{node.module}.{alias.name}" for node in guard.body for alias in node.names}
        for route in guard.orelse:
            assert route.value.value == paths[route.targets[0].id]


def test_every_path_in_a_string_names_something():
    paths = {
        node.value for _, node in nodes(FIRMWARE, ast.Constant) if re.fullmatch(r"firmware\.[\w.]+", str(node.value))
    }
    assert len(paths) > 25
    for module, _, name in (path.rpartition(".") for path in paths):
        assert callable(getattr(import_module(module), name))


def test_every_sentence_that_is_asked_for_exists_and_every_one_is_asked_for():
    used = {node.attr for _, node in nodes(FIRMWARE, ast.Attribute) if ast.unparse(node.value) == "words"}
    assert used == {name for name, value in vars(words).items() if name.isupper()} - {*vars(text), "TYPE_CHECKING"}


def test_every_slot_of_a_sentence_is_filled():
    text.open_words()
    checked = 0
    for name, call in nodes(FIRMWARE, ast.Call):
        function = ast.unparse(call.func)
        given = call.args[1 + (function == "say_one") :]
        if function not in ("say", "say_one") or not given or any(isinstance(slot, ast.Starred) for slot in given):
            continue
        for key in re.findall(r"words\.(\w+)", ast.unparse(call.args[0])):
            for form in text.say(getattr(words, key)).split("|"):
                slots = [slot for _, slot, _, _ in string.Formatter().parse(form) if slot is not None]
                assert max([len(set(slots)), *(int(slot or 0) + 1 for slot in slots)]) <= len(given), (name, key)
                checked += 1
    assert checked > 60


def test_no_sentence_is_left_in_the_code():
    """What is raised or printed is for the console."""
    for name, tree in FIRMWARE.items():
        calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and ast.unparse(node.func) == "print"]
        spoken = [node for node in ast.walk(tree) if isinstance(node, ast.Raise)] + calls
        exempt = {part for node in spoken for part in ast.walk(node)}
        exempt |= {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        strings = [node for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str)]
        wordy = [
            node.value for node in strings if node not in exempt and re.search(r"[A-Za-z]{2} [a-z]{2}", node.value)
        ]
        assert not wordy or name in ("firmware.text.words", "firmware.damaged"), (name, wordy)


def test_the_sprites_are_named_in_the_arts_order():
    assert [getattr(sprites, family.upper()) for family in FAMILIES] == list(range(len(FAMILIES)))
    assert len(FAMILIES) <= 32 and max(count for _, count in FAMILIES.values()) <= 64, "a sprite is packed in 11 bits"


def test_no_screen_asks_for_the_kind_of_panel_or_holds_a_pixel_number():
    screens = {name: tree for name, tree in FIRMWARE.items() if re.match(r"firmware\.(games|menus)\.", name)}
    screens = {name: tree for name, tree in screens.items() if not name.endswith(("layout", "widgets"))}
    assert not [name for name, node in nodes(screens, ast.Attribute) if node.attr in ("eink", "has_fast_mode")]
    for name, function in nodes(screens, ast.FunctionDef):
        sums = [node for node in ast.walk(function) if isinstance(node, ast.BinOp) and "draw" in function.name]
        terms = [side for node in sums if isinstance(node.op, ast.Add | ast.Sub) for side in (node.left, node.right)]
        numbers = [term.value for term in terms if isinstance(term, ast.Constant) and isinstance(term.value, int)]
        assert max(numbers, default=0) <= 2, (name, function.name)  # which only rounds


def test_cards_and_bids_are_taken_apart_in_one_place():
    lives = {name: tree for name, tree in TREES.items() if ".lives" in name and name != "engine.lives.rules"}
    for name, node in nodes(lives, ast.BinOp):
        divides = isinstance(node.op, ast.FloorDiv | ast.Mod)
        assert not (divides and ast.unparse(node.right) in ("7", "9", "36")), (name, node.lineno)


def test_no_two_games_share_a_number_of_the_saves_format():
    first, second = all_games()
    assert first.tag != second.tag and not set(first.kinds) & set(second.kinds)
    settings = [{game.players_setting[0], *range(game.seats_at, game.seats_at + game.most)} for game in (first, second)]
    assert not settings[0] & settings[1] and abs(first.records_at - second.records_at) >= 8


def test_the_lists_of_a_pictures_items_keep_their_room():
    """On a board these methods shrink a list, which must then grow again in a crowded heap."""
    shrinking = [
        (name, node) for name, node in nodes(FIRMWARE, ast.Attribute) if node.attr in ("pop", "remove", "clear")
    ]
    roomy = (".items", ".on_glass", "found", ".areas", "._modules")
    assert [(name, node.lineno) for name, node in shrinking if ast.unparse(node.value).endswith(roomy)] == []
