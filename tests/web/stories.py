"""Steps that several tests take."""

MOVES = "len(screen.state.match.moves)"
AT_TILES = "hasattr(screen, 'lifted') and app.canvas.offers"
_SOLVE = "__import__('engine.tiles.solver').tiles.solver.solve(screen.board, screen.themes[0])"


def play_lives(visitor, count):
    """Makes that many moves, and waits for the next turn. Returns the match's moves."""
    for _ in range(count):
        visitor.choose(visitor.choices[0])
        visitor.wait_for("app.canvas.offers")
    return visitor.ask("list(screen.state.match.moves)")


def go_on_with(visitor, game):
    visitor.choose(visitor.ask(f"[game.tag for game in screen._games if game.name == {game!r}][0]"))
    visitor.wait_for("not screen.is_menu and app.canvas.offers")


def go_on(visitor):
    """Past whatever has no choices: a pause for the bots, or a screen with a way on."""
    visitor.wait(700)
    if visitor.ask("not (app.canvas.offers or screen.working) and 'ok' in [each[0] for each in app.canvas.actions]"):
        if visitor.name != "Results":
            visitor.act("ok")


def go_on_to_tiles(visitor):
    for _ in range(40):
        if visitor.ask(f"bool({AT_TILES})"):
            return
        go_on(visitor)
    raise AssertionError(f"no tiles on {visitor.name}: {visitor.text}")


def copy_card(visitor):
    visitor.be_calm()
    for step in visitor.ask(_SOLVE):
        places = [visitor.place(cell) for cell in step]
        for stroke in [places] if len(step) == 2 else [places, places]:
            visitor.stroke(*stroke)


def win_card(visitor):
    copy_card(visitor)
    visitor.act("hold")


def saved(visitor):
    return visitor.page.evaluate("localStorage.getItem('nine.nvm')")


def notice(visitor):
    return visitor.page.locator("#notice-text").text_content()


def set_hidden(visitor, is_hidden):
    """A headless browser's tabs are never hidden, so this says what a real one would."""
    visitor.page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def close_dialog(visitor, press):
    """The browser reports the close in its own time, which is not the test's clock."""
    visitor.page.evaluate(
        """document.body.classList.remove("closed");
        addEventListener("close", () => document.body.classList.add("closed"), {capture: true, once: true})"""
    )
    press()
    visitor.page.wait_for_selector("body.closed")
    visitor.wait(200)
