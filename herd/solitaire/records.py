"""Personal records, with helped games and the picture-side-up challenge each apart."""

from collections.abc import Iterable
from itertools import groupby

from attrs import frozen

from tabletop.storage.scores import Score


@frozen
class PersonalBests:
    played: int
    won: int
    best: int | None
    """The lowest score."""
    streak: int
    """The most wins in a row."""


def subject(pictures: bool, helped: bool) -> str:
    """What a score is filed under: each way of playing has records of its own."""
    return ("pictures" if pictures else "words") + (", helped" if helped else "")


def record(scores: Iterable[Score], *, pictures: bool, helped: bool) -> PersonalBests:
    games = [score for score in scores if score.subject == subject(pictures, helped)]
    runs = [len(list(run)) for won, run in groupby(bool(game.winners) for game in games) if won]
    best = min((game.figure for game in games if game.figure is not None), default=None)
    return PersonalBests(len(games), sum(runs), best, max(runs, default=0))
