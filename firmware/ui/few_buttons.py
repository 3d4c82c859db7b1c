"""The cursor for a colour board with four to seven buttons: some do one thing when tapped, and another when held."""

from firmware.core.screen import ALT, BACK, HOLD, MENU, OK, STEER, App, Screen
from firmware.text import say, words
from firmware.typedefs import Action
from firmware.ui.canvas import Canvas, X, Y, spelt
from firmware.ui.pad import DOWN, LEFT, RIGHT, UP, Pad
from firmware.ui.scheme import Scheme


class FewButtons(Pad):
    holds_alt = True
    _undecided: tuple[str, str, object]  # a button that is down, its role if it is only tapped, and the question

    def __init__(self, app: App) -> None:
        super().__init__(app)
        if not app.device.has_spare_heap:  # these are replaced here
            Pad.key = Pad.end_hold = Scheme.tick = None  # type: ignore[assignment]
        others = [button for button in app.device.buttons if button not in ("a", "b", "press")]
        # Without a direction pad, the last two or three buttons move the cursor.
        self._movers = [] if "left" in others else others[-3:]
        spare = "".join([button for button in others if button not in (self._movers or app.directions)][:1])
        self.buttons = {OK: "a", BACK: "b", MENU: spare or "b", HOLD: spare or "a", ALT: (self._movers + ["up"])[0]}

    def adopt(self, screen: Screen) -> object:
        c = self.canvas
        if c.offers and not self.has_action(HOLD):  # its button moves the cursor, so that is left to the pause menu
            c.actions[:] = [action for action in c.actions if action[0] != ALT]
        if self._movers:
            self.app.directions = dict(zip(self._movers, self._ways()))
        return super().adopt(screen)

    def _ways(self) -> tuple[tuple[int, int], ...]:
        """Back and forth along a row or a column. In a grid, across and down, going round at the edges."""
        offers, has_three = self.canvas.offers, len(self._movers) == 3
        if not offers or len({offer[Y] for offer in offers}) == 1:
            return (LEFT, RIGHT, RIGHT)
        if has_three:
            return (UP, RIGHT, DOWN)
        return (UP, DOWN) if len({offer[X] for offer in offers}) == 1 else (RIGHT, DOWN)

    def held_role(self, button: str) -> str:
        """The menu shares a button with going back, wherever a screen offers both."""
        shares = self.role_of(button) == BACK and self.buttons[MENU] == button and self.has_action(MENU)
        return MENU if shares else self.role_of(button, True)

    def key(self, screen: Screen, button: str, action: str) -> bool:
        app, name = self.app, "a" if button == "press" else button
        tapped, held = self.role_of(name), self.held_role(name)
        if tapped == ALT and self.canvas.offers:  # it moves the cursor at once, and a hold puts that back
            if action != "press":
                return False
            self.held_since, self._holding, self._undecided = app.time, ALT, (button, "", app.asking)
            self._moved_from, tapped = screen.focus, ""
        if action != "release" and not tapped and button in app.directions:
            return self.move(screen, app.directions[button])
        if action == "press":
            tapped = "" if not tapped or self.is_stray(screen, tapped) else tapped
            if held:
                self.held_since, self._holding, self._undecided = app.time, held, (button, tapped, app.asking)
            elif tapped:
                self.take(screen, tapped)
        return False

    def end_hold(self, screen: Screen, now: int) -> None:
        """The loop calls this before it hands over each key, so a tap is done with before the press that follows it."""
        if self.held_since is None:
            return
        app, keys, (button, role, asked) = self.app, self.app.device.keys, self._undecided
        if now - self.held_since >= self.hold_ms:
            role, now = self._holding, self.held_since + self.hold_ms
            if role == ALT and asked == app.asking:
                screen.focus = self._moved_from
        elif (keys.button == button) != (keys.action == "release"):
            return
        elif keys.button != button and role == MENU:
            role = ""  # a thumb that rolls off a claim has not asked for the menu
        app.time, self.held_since = now, None
        if self.has_action(role) and (asked == app.asking or role == MENU):
            self.take(screen, role)

    def draw_footer(self, c: Canvas, actions: list[Action], lead: str = "") -> int:
        names = {role: spelt(name).split("|") for role, name, _ in actions}
        # This matters more than the cursor's label, so it is not cut short. A footer that lags may lack either.
        is_shared = self.held_role("b") == MENU and BACK in names and MENU in names
        if is_shared:
            both = say(words.TAP_OR_HOLD, names[BACK][-1], names[MENU][0], names[MENU][-1])
            actions = [(role, both if role == BACK else name, at) for role, name, at in actions if role != MENU]
        if actions and self._movers and (c.offers or self.has_action(STEER)):
            first = len(c.items)
            shortest: list[Action] = [(role, spelt(name).split("|")[-1], at) for role, name, at in actions]
            for each in (actions, shortest)[: 2 - is_shared]:
                x = super().draw_footer(c, each)
                if self.label(self._movers, spelt(words.CURSOR), x) <= c.width:
                    return x
                del c.items[first:]
        return super().draw_footer(c, actions)
