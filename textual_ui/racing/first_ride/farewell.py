"""The end of the first ride, and the way to a real race."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Center
from textual.screen import Screen
from textual.widgets import Label, OptionList

from racecards.library import find_card
from racing.rules.state import Race
from textual_ui.racing.choosing.browser import BrowserScreen
from textual_ui.racing.choosing.paddock import PaddockScreen
from textual_ui.racing.first_ride.stakes import CARD, YOU
from textual_ui.racing.first_ride.words import verdict
from textual_ui.racing.ring import Ring
from textual_ui.widgets.pages.page import Page

_REAL_RACE = "railbird-1"


class FarewellScreen(Page[None]):
    DEFAULT_CSS = """
    FarewellScreen {
        Ring { height: 1fr; }
        Label { width: 100%; text-align: center; margin: 1 0; }
        OptionList { width: 50; margin-bottom: 1; }
        &.-tall Label { margin: 2 0 1 0; }
        &.-tall OptionList { margin-bottom: 3; }
    }
    """
    HELP_PAGE = "racing"
    heading = "First ride"

    def __init__(self, race: Race, again: Callable[[], Screen[None]]) -> None:
        super().__init__()
        self._race, entry = race, find_card(_REAL_RACE)
        self._ways_on: dict[str, Callable[[], Screen[None]]] = {
            f"Ride a real race: the {entry.card.name}": lambda: PaddockScreen(entry, riding=[1]),
            "Choose from all the classic races": BrowserScreen,
            "Take the first ride again": again,
        }

    def body(self) -> ComposeResult:
        yield Ring(CARD, [YOU], garlanded=self._race.heats_won(YOU) > 0)
        yield Label(Text.assemble((verdict(self._race), "bold yellow"), "\nYou are ready for a real race."))
        with Center():
            yield OptionList(*(Text(f" {way}") for way in self._ways_on))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.app.switch_screen(list(self._ways_on.values())[event.option_index]())
