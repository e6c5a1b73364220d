"""What the fit aims at: for each horse, a margin or a chance of winning."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, log, sqrt

import numpy as np
from attrs import frozen

from racecards.rating.evidence import Evidence, evidence
from racing.card import Card

_FURTHEST = 0.6
"""The greatest share of the race by which a horse can be aimed to lose."""


@frozen
class Aim:
    behind: float
    """Lengths behind the best horse. Beside a chance, it is only where the search starts."""
    chance: float | None = None


def spread_of_luck(card: Card) -> float:
    """Roughly the lengths that divide a horse's chance by e."""
    return (1.5 if card.is_dash else 3) * sqrt(card.spaces / 100)


def aims(card: Card, mix: float) -> list[Aim]:
    """What to aim at for each horse, in post order. `mix` is how much the odds count against the result."""
    field, unit = evidence(card), spread_of_luck(card)
    behind = _kept_in_order(field, _margins(field, unit), unit, [True] * len(field))
    behind = _with_odds(field, behind, mix, unit)
    behind = _kept_in_order(field, behind, unit, [horse.real.odds is None for horse in field])
    behind = [min(lengths - min(behind), _FURTHEST * card.spaces) for lengths in behind]
    chances = _wanted_chances(field)
    if card.is_dash or not any(behind) or None not in chances:
        return _all_by_chance(behind, chances, unit)
    return [Aim(lengths, chance) for lengths, chance in zip(behind, chances, strict=True)]


def _margins(field: Sequence[Evidence], unit: float) -> list[float]:
    """Each horse's lengths behind the winner, with estimates for those that are missing.

    Unknown margins are spread between the known ones; then come the unplaced, then the non-finishers.
    """
    gap = unit * 2 / 3
    known = {1: 0.0} | {h.place: h.behind for h in field if h.place and h.behind is not None}
    known[100] = max(known.values()) + gap * (100 - max(known))
    places, lengths = zip(*sorted(known.items()), strict=True)
    found = [
        float(np.interp(h.place, places, lengths)) if h.place and h.behind is None else h.behind
        for h in field
    ]
    last = max((margin for margin in found if margin is not None), default=0)
    return [
        last + gap * (1.5 if horse.real.finished else 3) if margin is None else margin
        for horse, margin in zip(field, found, strict=True)
    ]


def _kept_in_order(
    field: Sequence[Evidence], behind: list[float], unit: float, held: list[bool]
) -> list[float]:
    """Widen each `held` horse's margin until its place shows, since a nose is lost in the dice."""
    placed = sorted((horse.place, index) for index, horse in enumerate(field) if horse.place)
    for (place, ahead), (next_place, beaten) in pairwise(placed):
        if held[beaten]:
            behind[beaten] = max(behind[beaten], behind[ahead] + unit / 6 * (next_place > place))
    return behind


def _with_odds(field: Sequence[Evidence], behind: list[float], mix: float, unit: float) -> list[float]:
    """Move each priced horse towards its price, measured from the first of them home."""
    prices = {index: log(1 + horse.real.odds) for index, horse in enumerate(field) if horse.real.odds}
    if not prices:
        return behind
    first = min(prices, key=lambda index: behind[index])
    # The bigger the shock, the likelier that it was a fluke, and the more the odds count.
    shock = max(1, prices[first] - min(prices.values()))
    weight = 1 - (1 - mix) ** shock if len(set(behind)) > 1 else 1
    blended = list(behind)
    for index, price in prices.items():
        lost_by, expected = behind[index] - behind[first], unit * (price - prices[first])
        rout = max(0, lost_by - 4 * unit)  # no price foretells a rout, so the odds say less against one
        blended[index] += weight * (expected - (lost_by - rout)) - weight**2 * rout
    return blended


def _wanted_chances(field: Sequence[Evidence]) -> list[float | None]:
    """Each horse's estimated chance, or None where it has a margin to aim at instead.

    The winner's margin of 0 counts only if another horse's is measured from it.
    """
    has_margins = any(horse.behind for horse in field)
    return [None if has_margins and horse.behind is not None else horse.estimate.chance for horse in field]


def _all_by_chance(behind: Sequence[float], wanted: Sequence[float | None], unit: float) -> list[Aim]:
    """Aim every horse at a chance of winning.

    Horses with no wanted chance share what is left, by their margins but with something for each.
    """
    weights = [exp(-lengths / unit) + 0.06 for lengths in behind]
    unclaimed = sum(weight for weight, chance in zip(weights, wanted, strict=True) if not chance)
    left = max(1 - sum(filter(None, wanted)), 0.02 * wanted.count(None))
    shares = [chance or left * weight / unclaimed for weight, chance in zip(weights, wanted, strict=True)]
    return [Aim(unit * log(max(shares) / share), share / sum(shares)) for share in shares]
