"""What a herd counts for in each game."""

from collections.abc import Sequence

from herd.deck import CATEGORIES, HorseCard
from herd.trail.setup import Kind, TrailSetup

HORSES_NEEDED = 9
TURNS_ALLOWED = 22


def needed(setup: TrailSetup) -> int:
    """How many horses, breed types or pairs a herd needs to win this game."""
    if setup.kind is Kind.ROUNDUP:
        return len(CATEGORIES)
    return setup.pairs if setup.kind is Kind.REVENGE else HORSES_NEEDED


def tally(setup: TrailSetup, herd: Sequence[int]) -> int:
    """How many horses, breed types or pairs a herd counts for in this game."""
    horses = [setup.deck[card] for card in herd]
    if setup.kind is Kind.ROUNDUP:
        return len({horse.category for horse in horses})
    if setup.kind is Kind.REVENGE:
        return _most_pairs(horses)
    return sum(counts_as(setup.kind, horse) for horse in horses)


def is_winning(setup: TrailSetup, herd: Sequence[int]) -> bool:
    return tally(setup, herd) >= needed(setup)


def counts_as(kind: Kind, horse: HorseCard) -> int:
    """How many horses a card is in the two mustang games."""
    return 1 + horse.foals if horse.is_mare or kind is Kind.DANGER else 0


def without(herd: Sequence[int], *cards: int) -> tuple[int, ...]:
    return tuple(card for card in herd if card not in cards)


def best_pairs(setup: TrailSetup, herd: Sequence[int]) -> list[tuple[int, int]]:
    """As many pairs as the herd can make, with no card in two."""
    most = _most_pairs([setup.deck[card] for card in herd])
    if not most:
        return []
    first, horse = herd[0], setup.deck[herd[0]]
    for other in herd[1:]:
        if horse.family == setup.deck[other].family or horse.marking == setup.deck[other].marking:
            rest = without(herd, first, other)
            if _most_pairs([setup.deck[card] for card in rest]) == most - 1:
                return [(first, other), *best_pairs(setup, rest)]
    return best_pairs(setup, herd[1:])


def _most_pairs(horses: Sequence[HorseCard]) -> int:
    """The most pairs that the horses can make. Linked cards always pair off, but for an odd one.

    Each card is an edge from its family to its marking, and the edges of any connected graph split into
    touching pairs. So it is enough to count the cards of each linked group.
    """
    groups: list[tuple[set[str], int]] = []
    for horse in horses:
        traits, size, apart = {horse.family, horse.marking}, 1, []
        for group in groups:
            if horse.family in group[0] or horse.marking in group[0]:
                traits |= group[0]
                size += group[1]
            else:
                apart.append(group)
        groups = [*apart, (traits, size)]
    return sum(size // 2 for _, size in groups)
