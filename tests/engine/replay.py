"""Seeded games between bots, as text, for comparing interpreters. It runs on MicroPython too."""

from engine import Rng

LEVELS = ("easy", "normal", "hard")


def lives():
    from engine.lives import Match
    from engine.lives.bots import choose
    from engine.lives.notation import format_move, parse_move

    for seed in range(2):
        match, rng = Match(3 + seed, seed, play_on=seed == 0), Rng(seed + 100)
        while match.to_move is not None:
            text = format_move(choose(match.view(match.to_move), LEVELS[(seed + match.to_move) % 3], rng))
            match.apply(parse_move(text))
            yield text
        yield f"scores {match.scores} winners {match.winners()}"


def coach():
    from engine.lives import Match, tracker
    from engine.lives.bots import choose
    from engine.lives.coach import bid_odds, hints, review
    from engine.rating import after_match, after_race

    def finish(steps):
        try:
            while True:
                next(steps)
        except StopIteration as end:
            return end.value

    for players in (3, 4):
        match, rng, rating = Match(players, players), Rng(players), 0
        while not match.round_number:
            view = match.view(match.to_move)
            move = choose(view, 1 + len(match.moves) % 8, rng)
            if len(match.moves) < players:
                yield str(sorted(bid_odds(view).items()))
            yield f"{finish(hints.hint(view))} {list(tracker.places(view))}"
            rating = after_race(after_match(rating, move % 9, [(5, 4)], move), move % 4, [(5, 2)])
            yield f"{finish(review.judge(view, move))} {rating}"
            match.apply(move)


def tiles():
    from engine.tiles import Race
    from engine.tiles.notation import parse_move
    from engine.tiles.racers import plan

    for players in range(2, 9):
        race, rng = Race(players, players), Rng(players + 100)
        while not race.places():
            switching = bool(race.open_themes)
            if not switching:
                race.moves.clear()
                race.apply(parse_move("turn"))
            seats = [seat for seat in range(players) if race.may_claim(seat)]
            seat = seats[rng.below(len(seats))]
            _, steps = plan(race.boards[seat], race.open_themes, LEVELS[seat % 3], rng, players % 2 == 0, switching)
            for wait, step in steps:
                text = " ".join([("claim", "flip", "swap")[len(step)], str(seat)] + [str(cell) for cell in step])
                race.apply(parse_move(text))
                yield f"{wait} {text}"
        yield f"won {race.won} faults {race.faults} places {race.places()}"
