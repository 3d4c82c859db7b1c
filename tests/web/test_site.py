"""The site as a host serves it: its size, offline, new versions, and the way to a board."""

import shutil
import zipfile

import pytest

from tests.web import stories
from tests.web.conftest import LAPTOP
from tools import build
from tools.boards import BOARDS
from tools.dev.web.bench import MOST_KB
from tools.dev.web.browser import served
from tools.dev.web.site import SITE, compressed_kb, worker_for, write_site
from tools.errors import Refusal

CONTROLLED = (
    "navigator.serviceWorker.controller || new Promise(done => navigator.serviceWorker.oncontrollerchange = done)"
)


def test_the_game_is_small_and_carries_the_licences():
    assert compressed_kb(SITE) < MOST_KB
    assert all(b"Damien P. George" in (SITE / name).read_bytes() for name in ("index.html", "licences.txt"))


def test_a_folder_of_other_things_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(Refusal, match="not from make web"):
        write_site(tmp_path)


def test_it_can_be_installed_picks_up_a_new_version_and_works_offline(visit, tmp_path):
    folder = tmp_path / "games" / "nine"  # not at the host's root
    shutil.copytree(SITE, folder, ignore=shutil.ignore_patterns("boards"))
    with served(tmp_path) as host:
        visitor = visit(address := host + "games/nine/", workers="allow")
        page = visitor.page
        page.evaluate(f"Promise.resolve({CONTROLLED}).then(() => {{}})")
        faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}  # which every test's browser is
        visitor.start("lives")
        moves, code = stories.play_lives(visitor, 1), visitor.ask("screen.session.code")

        index = folder / "index.html"
        index.write_bytes(index.read_bytes().replace(b"<h1>Nine", b"<h1>Newer"))
        files = {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "worker.js"}
        (folder / "worker.js").write_bytes(worker_for(files))
        stories.set_hidden(visitor, False)
        with page.expect_navigation():
            page.get_by_role("button", name="Use it").tap()
        assert page.locator("h1").text_content() == "Newer"
    page.context.set_offline(True)  # and the server has gone
    stories.go_on_with(visitor.reload(), "lives")
    assert visitor.ask("list(screen.state.match.moves)") == moves and len(page.evaluate("caches.keys()")) == 1
    assert visitor.open(f"{address}index.html?from=mail#code={code}").name == "Confirm"
    assert all(url.startswith((address, "blob:", "data:")) for url in visitor.requests)


@pytest.mark.parametrize(
    "board, pico, files",
    [
        ("pybadge", None, lambda: build.drive_files("pybadge")),
        ("pico-display", "Pico W", lambda: build.pico_files("pico-display", None, True)),
    ],
)
def test_the_second_page_gives_a_boards_zip_and_first_says_what_it_replaces(visit, board, pico, files):
    page = visit((SITE / "index.html").as_uri(), LAPTOP).page
    page.select_option("#picker", board)
    page.get_by_role("link", name="Put Nine on a real handheld").click()
    page.wait_for_selector("#steps")
    if pico:
        page.select_option("#picos", label=pico)
    wanted = "raspberry_pi_pico_w" if pico else BOARDS[board].circuitpython_id
    assert page.get_attribute("#circuitpython", "href") == f"https://circuitpython.org/board/{wanted}/"
    assert page.locator("#replaced").bounding_box()["y"] < page.locator("#circuitpython").bounding_box()["y"]
    replaced = tuple(page.locator("#replaced li").all_text_contents())
    with page.expect_download() as download:
        page.click("#zip")
    with zipfile.ZipFile(download.value.path()) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files()
        assert all(name.startswith(replaced) for name in archive.namelist())
    assert ("settings.toml" in replaced) == bool(pico)
