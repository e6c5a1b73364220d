"""Going on with a saved race."""

from racing.riders.levels import RIDERS
from racing.rules.game import RACE
from tabletop.autosave import resume
from tabletop.seats import check_bots
from tabletop.store import Save
from textual_ui.race.keeping import card_and_dice
from textual_ui.race.screen import RaceScreen


def resume_game(save: Save) -> RaceScreen:
    table, save = resume(RACE, save)
    check_bots(table.seats, RIDERS)
    card_id, own_dice = card_and_dice(save)
    return RaceScreen(table, own_dice=own_dice, card_id=card_id, save=save)
