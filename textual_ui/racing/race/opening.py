"""Going on with a saved race."""

from racing.riders.bots import BOTS
from racing.rules.game import RACE
from tabletop.seats import check_bots
from tabletop.storage.autosave import resume
from tabletop.storage.saves import Save
from textual_ui.racing.race.saving import card_and_dice
from textual_ui.racing.race.screen import RaceScreen


def resume_game(save: Save) -> RaceScreen:
    table, save = resume(RACE, save)
    check_bots(table.seats, BOTS)
    card_id, own_dice = card_and_dice(save)
    return RaceScreen(table, own_dice=own_dice, card_id=card_id, save=save)
