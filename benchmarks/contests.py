"""Whole games on a board between computer players, and how they ended."""

from collections.abc import Mapping, Sequence
from statistics import median, quantiles
from typing import Any, NamedTuple

from tabletop.dice import Dice
from tabletop.game import Bot
from tabletop.room import Room
from tabletop.table import Table

MOST_ROUNDS = 1000
"""A game that gets this far is counted as unfinished."""


class Ending(NamedTuple):
    finished: bool
    round: int
    winner: int | None
    first: int = 0


def played_out(table: Table[Any, Any, Any, Any], bots: Mapping[str, Bot[Any, Any]]) -> Ending:
    """A seat's bot may also be "random"."""

    def at_random(view: object, dice: Dice) -> object:
        return dice.pick(table.game.choices(view))

    players = {**bots, "random": at_random}
    while table.state.round < MOST_ROUNDS and Room(table, players).advance():
        pass
    return Ending(table.is_over, table.state.round, table.state.winner)


def share(ends: Sequence[Ending], seat: int) -> float:
    return sum(end.winner == seat for end in ends) / len(ends)


def spread(ends: Sequence[Ending]) -> str:
    """Three columns of rounds: the median, nine games in ten, and the longest."""
    rounds = [end.round for end in ends]
    return f"{median(rounds):8.0f}{quantiles(rounds, n=10)[-1]:9.0f}{max(rounds):9}"
