"""Horse Sense's own menu."""

from functools import partial

from textual.app import ComposeResult

from tabletop.inputs.files import typed_path
from textual_ui.games import new_game
from textual_ui.places import PRACTICE, Destination
from textual_ui.trivia.ribbon import Rosette
from textual_ui.widgets.pages.dialogs import Ask
from textual_ui.widgets.pages.menu_page import MenuPage
from trivia.game import NAME
from trivia.questions.packs import add_pack


class HorseSenseMenuScreen(MenuPage):
    DEFAULT_CSS = "HorseSenseMenuScreen Rosette { height: 55%; }"
    HELP_PAGE = NAME
    heading = "Horse Sense"

    def picture(self) -> ComposeResult:
        yield Rosette()

    def destinations(self) -> list[Destination]:
        question = "Which spreadsheet? Save it as CSV, with the columns that ? lists."
        return [
            Destination("Play", "The board game, for two to four", partial(new_game, NAME)),
            PRACTICE,
            Destination(
                "Add a pack", "Your own questions, from a spreadsheet", lambda: Ask(question, self._add)
            ),
        ]

    def _add(self, typed: str) -> None:
        self.notify(
            f"The pack {add_pack(typed_path(typed))!r} is ready: choose it when you play.", markup=False
        )
