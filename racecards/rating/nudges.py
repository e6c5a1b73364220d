"""The small changes that the search tries. Horses are given by index."""

from collections.abc import Sequence

from attrs import evolve

from racecards.rating.plans import Plan
from racing.generator.horses import BONUS_NUMBERS
from tabletop.dice import Dice


def new_total(plans: Sequence[Plan], horse: int, step: int, anchor: int) -> list[Plan]:
    """Change a horse's total by `step`. The anchor's never changes: the rest move the other way instead."""
    shift = step if horse == anchor else 0
    return [evolve(plan, total=plan.total + step * (n == horse) - shift) for n, plan in enumerate(plans)]


def new_bonus(plans: Sequence[Plan], horse: int, dice: Dice) -> list[Plan]:
    """Give a horse another bonus number, about as likely as its old one.

    A rival that has the new one takes the old, since horses with one number have all their luck together.
    """
    old = plans[horse].bonus
    new = dice.pick([n for n in BONUS_NUMBERS if n != old and abs(abs(n - 7) - abs(old - 7)) < 3])
    return [evolve(plan, bonus={old: new, new: old}.get(plan.bonus, plan.bonus)) for plan in plans]


def swapped(plans: Sequence[Plan], one: int, other: int, *parts: str) -> list[Plan]:
    changed = list(plans)
    for horse, source in ((one, other), (other, one)):
        changed[horse] = evolve(plans[horse], **{part: getattr(plans[source], part) for part in parts})
    return changed
