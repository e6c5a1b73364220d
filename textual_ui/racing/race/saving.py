"""What is kept of a classic or a dream race: a save while people take part in it, and then its score."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from racing.live_race import LiveRace
from racing.rules.game import RACE, RaceHistory
from tabletop.errors import Mistake
from tabletop.storage.autosave import new_save, write_later
from tabletop.storage.saves import Save
from tabletop.storage.scores import keep_score, score_of

_OWN_DICE = "own dice"


def save_for(race: LiveRace, card_id: str) -> Save | None:
    """A save for the race, if people take part in it. Its id carries the card's, and who throws the dice."""
    own_dice = race.room.real_dice
    if not own_dice and not any(seat.is_person for seat in race.seats):
        return None
    save = new_save(RACE.name, race.setup.card.name)
    return evolve(save, id=f"{save.id}/{_OWN_DICE * own_dice}/{card_id}")


def card_and_dice(save: Save) -> tuple[str, bool]:
    dice, _, card_id = save.id.partition("/")[2].partition("/")
    return card_id, dice == _OWN_DICE


def score_when_over(race: LiveRace, card_id: str, on_failure: Callable[[Mistake], object]) -> None:
    """Score a race that is only watched, and so not saved. Nobody has to stay for the chart."""

    def score(history: RaceHistory) -> None:
        if history.is_over:
            write_later(partial(keep_score, score_of(history, card_id)), on_failure)

    race.room.listen(score)
