"""Rerunning a card many times, and summing up how each horse did."""

import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from racing.card import Card
from racing.odds.simulate import Reruns, moves_left, rerun
from racing.rules.game import start
from racing.rules.setup import RaceSetup
from tabletop.dice import Dice

Figures = NDArray[np.float64]

_MOST_RACES = 20_000


@frozen
class RerunSummary:
    """How the horses did over many reruns. Each array is in post order."""

    win: Figures
    mean_place: Figures
    """The average finishing place. A fall counts as last."""
    behind: Figures
    """The median lengths behind the yardstick horse, where both finished; negative for one ahead of it."""
    turns: float
    """The median number of turns that the winner takes."""


def summarise_reruns(card: Card, yardstick: int, dice: Dice, moves: int) -> RerunSummary:
    """Sum up about `moves` moves of reruns. In heats, margins and time are the first's, which all start."""
    whole = _reruns(card, dice, moves)
    heat = _reruns(evolve(card, heats=False), dice, moves // 3) if card.heats else whole
    return RerunSummary(
        win=np.mean(whole.places == 1, axis=0),
        mean_place=np.where(whole.places, whole.places, len(card.horses)).mean(axis=0),
        behind=np.array([_behind(heat, yardstick, post - 1) for post in card.posts]),
        turns=_median(heat.turns[heat.turns > 0]) or 1,
    )


def _reruns(card: Card, dice: Dice, moves: int) -> Reruns:
    race = start(RaceSetup(card))
    return rerun(race, dice, min(_MOST_RACES, moves // moves_left(race) + 1))


def _behind(heat: Reruns, yardstick: int, horse: int) -> float:
    both_finished = (heat.places[:, yardstick] > 0) & (heat.places[:, horse] > 0)
    return _median((heat.at_wire[:, yardstick] - heat.at_wire[:, horse])[both_finished])


def _median(values: Figures) -> float:
    """The mean of the middle fifth: a median that does not jump by whole spaces."""
    skip = len(values) * 2 // 5
    return float(np.sort(values)[skip : len(values) - skip].mean()) if len(values) else 0.0
