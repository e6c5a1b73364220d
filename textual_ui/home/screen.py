"""The first screen."""

from textual.app import ComposeResult
from textual.binding import Binding

from textual_ui.home.menu import menu
from textual_ui.places import Destination
from textual_ui.widgets.banner import Banner
from textual_ui.widgets.pages.menu_page import MenuPage


class HomeScreen(MenuPage):
    DEFAULT_CSS = """
    HomeScreen > Banner { height: 10; margin-bottom: 1; }
    HomeScreen.-tall > Banner { height: 52%; }
    """
    BINDINGS = [Binding("q", "app.quit", "Quit")]
    heading = "Railbird"

    def aside(self) -> str:
        return "Out-of-print horse games, back in the running"

    def picture(self) -> ComposeResult:
        yield Banner(named=True)

    def destinations(self) -> list[Destination]:
        return menu(self.app)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"
