"""The tally of the user's reruns of a card."""

from collections import Counter

from racing.rules.game import RACE
from tabletop.storage.scores import scores


def reruns_of(card_id: str) -> tuple[int, Counter[str]]:
    """How many reruns there have been, and each horse's wins."""
    reruns = scores(RACE.name, card_id)
    return len(reruns), Counter(name for rerun in reruns for name in rerun.winners)
