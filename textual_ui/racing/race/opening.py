"""Going on with a saved race."""

from racing.bots import BOTS
from racing.live_race import LiveRace
from racing.rules.game import RACE
from tabletop.seats import check_bots
from tabletop.storage.autosave import resume
from tabletop.storage.saves import Save
from textual_ui.racing.race.saving import card_and_dice
from textual_ui.racing.race.screen import RaceScreen
from textual_ui.settings import Settings


def resume_game(save: Save, settings: Settings) -> RaceScreen:
    table, save = resume(RACE, save)
    check_bots(table.seats, BOTS)
    card_id, own_dice = card_and_dice(save)
    return RaceScreen(LiveRace.of(table, real_dice=own_dice), card_id=card_id, save=save)
