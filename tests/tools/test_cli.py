import pytest

from tests.tools.drives import nine


def test_nine_alone_plays_the_default_board_and_passes_on_the_status(monkeypatch):
    calls = []
    monkeypatch.setattr("tools.sim.command.play", lambda *arguments: calls.append(arguments) or 1)
    assert nine().exit_code == 1
    assert calls == [("picosystem", None, None, False, None)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["play", "--headless", "--script", "jump"], "jump"),
        (["play", "--seed", "-1"], "1073741823"),
        (["build", "--board", "gameboy"], "picosystem"),
        (["restore", "no-such-file.json", "--sim"], "no-such-file.json"),
        (["backup", "--board", "magtag"], "--sim"),
        (["backup", "--sim", "--port", "x"], "one kind"),
    ],
)
def test_a_mistake_gets_a_message_and_no_traceback(words, cause):
    result = nine(*words)
    assert result.exit_code and cause in result.output
