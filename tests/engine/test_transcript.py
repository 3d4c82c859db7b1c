from pathlib import Path

from tests.engine import transcript


def test_seeds_give_the_numbers_deals_themes_and_grids_that_they_always_have():
    assert list(transcript.lines()) == Path(__file__).with_name("transcript.txt").read_text().splitlines()
