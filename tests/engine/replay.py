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
