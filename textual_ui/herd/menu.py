"""The six Herd Your Horses games and the guide."""

from textual.app import ComposeResult

from textual_ui.places import HERD_MENU, Destination
from textual_ui.widgets.cards.spread import some_horses
from textual_ui.widgets.pages.menu_page import MenuPage


class HerdMenuScreen(MenuPage):
    DEFAULT_CSS = "HerdMenuScreen Spread { height: 50%; margin-top: 1; }"
    heading = "Herd Your Horses"

    def picture(self) -> ComposeResult:
        yield some_horses()

    def destinations(self) -> list[Destination]:
        return list(HERD_MENU)
