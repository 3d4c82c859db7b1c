"""Saves, backups and links."""

import json
from urllib.parse import quote

import pytest
from click.testing import CliRunner

from firmware.saves.store import PICTURE, PLAYERS, Store
from tests.web import stories
from tools.care.backup_file import Backup
from tools.cli import main as nine
from tools.dev.playtest import games
from tools.dev.playtest.player import Player
from tools.flash_chips import Chip
from tools.sim import Handheld

HISTORY = "list(screen.state.match.moves)"


@pytest.fixture
def playing(visit):
    visitor = visit()
    visitor.start("lives")
    stories.play_lives(visitor, 2)
    return visitor


def export(visitor, path):
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("button", name="Export").last.tap()
    download.value.save_as(path)


def choose_file(visitor, data, name="backup.json"):
    visitor.page.set_input_files("#file", {"name": name, "mimeType": "application/json", "buffer": data})


def open_help(visitor):
    visitor.page.get_by_role("button", name="Help and saves").tap()


def test_a_game_survives_a_reload(playing):
    moves, picture = playing.ask(HISTORY), playing.text
    stories.go_on_with(playing.reload(), "lives")
    assert (playing.ask(HISTORY), playing.text) == (moves, picture)


def test_a_race_survives_a_reload_as_it_stood_before_the_card(visit):
    visitor, position = visit(), "[screen.session.code, screen.board.cells]"
    visitor.start("tiles")
    first = visitor.ask(position)
    stories.win_card(visitor)
    stories.go_on_to_tiles(visitor)
    second = visitor.ask(position)
    visitor.be_calm()
    visitor.stroke(visitor.place(0), visitor.place(8))
    visitor.reload().choose(visitor.ask("screen.focus"))
    stories.go_on_to_tiles(visitor)
    assert visitor.ask(position) == second != first


def test_a_game_goes_to_a_board_and_comes_back(playing, visit, tmp_path):
    moves, file, nvm = playing.ask(HISTORY), tmp_path / "page.json", tmp_path / "board.nvm"
    open_help(playing)
    export(playing, file)
    where = ["--nvm", str(nvm), "--board", "pybadge"]
    assert CliRunner().invoke(nine, ["restore", str(file), *where]).exit_code == 0
    player = Player(Handheld("pybadge", nvm=nvm.read_bytes()))
    player.act("ok")
    player.wait_for(lambda: player.name == "Table" and player.choices)
    assert list(player.screen.state.match.moves) == moves
    games.lives_step(player)
    player.wait_for(lambda: player.choices)
    moves = list(player.screen.state.match.moves)
    player.from_pause("Save and quit")
    player.wait(500)
    nvm.write_bytes(player.handheld.nvm.image)
    assert CliRunner().invoke(nine, ["backup", str(tmp_path / "board.json"), *where]).exit_code == 0

    visitor = visit()
    open_help(visitor)
    mailed = "Here it is:\r\n" + (tmp_path / "board.json").read_text().replace(" ", "\xa0")
    choose_file(visitor, mailed.encode("utf-16"), "<img src=x>.json")
    visitor.page.get_by_text("<img src=x>.json").wait_for()
    stories.close_dialog(visitor, visitor.page.get_by_role("button", name="Replace them").tap)
    stories.go_on_with(visitor, "lives")
    assert visitor.ask(HISTORY) == moves


def test_a_wrong_file_or_a_second_thought_changes_nothing(playing):
    good, page = Backup(1, {1: b"\1\2"}).encode(), playing.page
    open_help(playing)
    before = stories.saved(playing)
    for data, message in (
        (b"", "not a Nine backup"),
        (good[:-20], "damaged"),
        (bytes(range(256)) * 40, "not a Nine backup"),
        (good.replace(b"0102", b"0103"), "damaged"),
        (b'{"a":' + b"[" * 50_000 + b"]" * 50_000 + b"}", "not a Nine backup"),
        (json.dumps(json.loads(good) | {"sections": {"1": 5}}).encode(), "damaged"),
        (good + b" " * 300_000, "too large"),
        (json.dumps(json.loads(good) | {"sections": {"1": "zé"}, "nvm": []}).encode(), "damaged"),
        (Backup(99, {1: b"\1"}).encode(), "newer Nine"),
        (Backup(1, {1: bytes(5000)}).encode(), "more than a handheld can"),
        (Backup(1, nvm=bytes(8192)).encode(), "only that board"),
    ):
        choose_file(playing, data)
        page.locator("#saves-news", has_text=message).wait_for(timeout=10_000)
    choose_file(playing, good)
    stories.close_dialog(playing, page.get_by_role("button", name="Cancel").tap)
    stories.close_dialog(playing, page.locator("#more .close").tap)
    assert not page.locator("dialog[open]").count()
    assert stories.saved(playing) == before and playing.name == "Table"


def odd_files():
    text = Backup(1, {0: b"\0", PICTURE: b"\1\2", 255: bytes(300)}).encode().decode()
    crlf = text.replace("\n", "\r\n")
    for encoding in "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split():
        yield crlf.encode(encoding)
    yield ("\ufeff" + crlf).encode("utf-16-be")
    yield from (text.replace(" ", space).encode() for space in ("", "\u2003", "\0", "\u200b"))
    yield from (
        text.upper().encode(),
        ("Caf\xe9: " + text).encode("cp1252"),
        2 * text.encode(),
        text.encode("utf-16")[:-9],
    )
    yield from (b"", b"\0", b"\xff\xfe", b"{}", b"[]", b"}{", b'{[1]: 2, "nine_backup": 1}', b'{"nine_backup": 1e999}')
    yield from (Backup(1).encode(), Backup(1, {256: b"\1"}).encode(), Backup(1, nvm=b"\xff" * 4096).encode())


def test_any_file_has_the_result_that_nine_restore_gives(visit, tmp_path, monkeypatch):
    monkeypatch.setattr("tools.care.saves.keep_saves", lambda data: "nowhere")
    visitor, taken = visit(), 0
    page, file = visitor.page, tmp_path / "backup.json"
    for number, data in enumerate(odd_files()):
        file.write_bytes(data)
        nvm = tmp_path / f"{number}.nvm"
        restore = CliRunner().invoke(nine, ["restore", str(file), "--nvm", str(nvm)])
        page.evaluate("document.getElementById('open-more').click()")
        choose_file(visitor, data)
        page.locator("#replace[open], #saves-news:not(:empty)").wait_for()
        if restore.exit_code:
            cause = next(each for each in ("not a Nine backup", "damaged", "newer") if each in restore.output)
            assert cause in page.locator("#saves-news").text_content(), data[:60]
            continue
        assert page.locator("#replace").is_visible(), data[:60]
        stories.close_dialog(visitor, lambda: page.evaluate("document.getElementById('replace-saves').click()"))
        images = bytes.fromhex(stories.saved(visitor)), nvm.read_bytes() if nvm.exists() else None
        ours, theirs = (Store(Chip("rp2", image), "rp2").sections for image in images)
        assert ours == theirs
        taken += 1
    assert taken >= 12


def test_a_name_in_an_imported_file_stays_text(visit):
    visitor = visit()
    open_help(visitor)
    choose_file(visitor, Backup(1, {PLAYERS: b"".join(bytes([cat]) + b"<img\xff>" for cat in range(8))}).encode())
    stories.close_dialog(visitor, visitor.page.get_by_role("button", name="Replace them").tap)
    visitor.choose(visitor.choices[-2])
    visitor.wait(300)
    assert "img" in visitor.page.locator("#words").text_content() and not visitor.page.locator("img").count()


def test_two_tabs_never_overwrite_each_other(playing, visit):
    second = visit(beside=playing)
    stories.go_on_with(second, "lives")
    moves = stories.play_lives(second, 2)
    newest = stories.saved(second)
    playing.page.get_by_text("open in another tab").wait_for()
    playing.page.keyboard.press("a")
    playing.wait(3000)
    assert stories.saved(playing) == newest
    stories.close_dialog(playing, playing.page.get_by_role("button", name="Play here").tap)
    stories.go_on_with(playing, "lives")
    assert playing.ask(HISTORY) == moves


def test_a_tab_that_missed_the_news_still_does_not_overwrite(playing):
    playing.page.evaluate("localStorage.setItem('nine.nvm', 'ff')")  # a tab is not told of its own writes
    playing.choose(playing.choices[0])
    assert stories.saved(playing) == "ff" and playing.page.get_by_text("open in another tab").is_visible()


def test_blocked_storage_is_reported_and_the_game_plays_on_and_exports(visit, tmp_path):
    visitor = visit(before="Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})")
    assert "not saving" in stories.notice(visitor)
    visitor.start("lives")
    moves = stories.play_lives(visitor, 1)
    visitor.page.select_option("#picker", "pybadge")
    visitor.wait_for("not screen.is_menu and app.canvas.offers")
    assert visitor.ask(HISTORY) == moves
    export(visitor, tmp_path / "backup.json")
    assert json.loads((tmp_path / "backup.json").read_text())["sections"]


def test_full_storage_is_reported_until_there_is_room(visit):
    visitor = visit()
    visitor.page.evaluate(
        """() => { for (let size = 1 << 22; size; size >>= 1)
            try { localStorage.setItem(`filler ${size}`, "x".repeat(size)); } catch {} }"""
    )
    visitor.start("lives")
    assert "not saving" in stories.notice(visitor) and not stories.saved(visitor)
    visitor.page.evaluate("localStorage.clear()")
    moves = stories.play_lives(visitor, 1)
    assert "saved again" in stories.notice(visitor)
    stories.go_on_with(visitor.reload(), "lives")
    assert visitor.ask(HISTORY) == moves


def test_nonsense_in_storage_is_a_fresh_start(visit):
    visitor = visit(before="localStorage.setItem('nine.nvm', 'é?'); localStorage.setItem('nine.board', 'toaster')")
    visitor.start("lives")
    assert len(stories.saved(visitor)) == 8192


def test_a_copied_link_opens_the_same_game_once_and_asks_before_it_replaces_one(playing, visit):
    page, session = playing.page, "[screen.session.kind, screen.session.seed]"
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Share").tap()
    page.get_by_role("button", name="Copy link").tap()
    page.get_by_text("Copied.").wait_for()
    link = page.evaluate("navigator.clipboard.readText()")
    friend = visit(link, before="Math.random = () => 0.5")
    friend.wait_for("not screen.is_menu and app.canvas.offers")
    assert friend.ask(session) == playing.ask(session)
    stories.play_lives(friend, 1)
    assert friend.reload().name == "Home"
    friend.open(link)
    assert friend.name == "Confirm"


def test_whatever_else_a_link_holds_stays_text(visit):
    texts = ["<img src=x onerror=alert(1)>", "'); import js #", "AAAAAAA", "é😺" * 5000, "\0"]
    first, *others = [f"#board={quote(text)}&code={quote(text)}" for text in texts] + ["#code=%ff%", "#code="]
    visitor = visit(first)
    for link in [*others, ""]:
        visitor.page.locator("#notice-text", has_text="does not open a game").wait_for()
        assert visitor.name == "Home" and not visitor.page.locator("img").count()
        visitor.page.evaluate(
            "link => { document.getElementById('notice-close').click(); location.hash = link; }", link
        )
