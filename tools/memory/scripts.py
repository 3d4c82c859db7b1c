"""What is played while memory is measured."""

from ..playtest import games
from ..playtest.player import Player
from ..playtest.tour import Tour
from ..wasm.tape import Recorder

SEED = 3
BETWEEN_GAMES = "between games"


def tour(recorder: Recorder) -> None:
    """Looks at each stop, and whenever the screen asks something new. A look is labelled with the last stop."""
    label, asked = "the start", None

    def stop(name: str, _: object) -> None:
        nonlocal label
        label = name
        recorder.look(label)

    def watch(player: Player) -> None:
        nonlocal asked
        if player.app.asking != asked:
            asked = player.app.asking
            recorder.look(label)

    Tour(recorder, stop, watch).walk()


def many_games(recorder: Recorder, count: int) -> None:
    """Visits every screen, then plays whole games of each title by turns, and looks at the home screen after each."""
    visit = Tour(recorder, lambda *_: None)
    visit.troubles = lambda: None  # type: ignore[method-assign]  # it ends in a crash, and so in a clean heap
    visit.walk()
    player = visit.player
    for number in range(count):
        title, play = ((games.LIVES, games.play_lives), (games.TILES, games.play_tiles))[number % 2]
        games.start(player, title, ("person", "Hard", "Normal", "Easy") if number < 2 else ())
        if player.name == "Confirm":
            player.choose("yes")
        play(player)
        player.act("back")
        player.settle()
        recorder.look(BETWEEN_GAMES)
        player.wait(200)
