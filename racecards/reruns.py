"""The tally of the user's reruns of a card."""

from collections import Counter

from racing.rules.game import RACE, RaceHistory
from racing.rules.heats import result
from tabletop.storage.scores import Score, score_of, scores


def rerun_score(card_id: str, table: RaceHistory) -> Score:
    """A finished race. Its winners are horses, and its people are the horses that people rode."""
    winners = [placing.post - 1 for placing in result(table.state) if placing.place == 1]
    return score_of(table, card_id, winners, names=[horse.name for horse in table.setup.card.horses])


def reruns_of(card_id: str) -> tuple[int, Counter[str]]:
    """How many reruns there have been, and each horse's wins."""
    reruns = scores(RACE.name, card_id)
    return len(reruns), Counter(name for rerun in reruns for name in rerun.winners)
