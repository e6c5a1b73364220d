"""What is kept of a classic or a dream race: a save while people take part in it, and then its score."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from racecards.reruns import rerun_score
from racing.rules.game import RACE, RaceTable
from tabletop.errors import Mistake
from tabletop.storage.autosave import new_save, write_later
from tabletop.storage.saves import Save
from tabletop.storage.scores import keep_score

_OWN_DICE = "own dice"


def save_for(table: RaceTable, card_id: str, own_dice: bool) -> Save | None:
    """A record holds neither the card's id nor who throws the dice, so the save's id carries them."""
    if not own_dice and not any(seat.is_person for seat in table.seats):
        return None
    save = new_save(RACE.name, table.setup.card.name)
    return evolve(save, id=f"{save.id}/{_OWN_DICE * own_dice}/{card_id}")


def card_and_dice(save: Save) -> tuple[str, bool]:
    dice, _, card_id = save.id.partition("/")[2].partition("/")
    return card_id, dice == _OWN_DICE


def score_when_over(table: RaceTable, card_id: str, on_failure: Callable[[Mistake], object]) -> None:
    """For a race that is only watched, and so not saved. Nobody has to stay for the chart."""

    def changed() -> None:
        if table.is_over:
            write_later(partial(keep_score, rerun_score(card_id, table)), on_failure)

    table.on_change = changed
