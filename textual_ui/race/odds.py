"""A race's chances, in the app."""

from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalScroll

from racing.rules.setup import RaceSetup
from textual_ui.kit.background import worked_out
from textual_ui.kit.page import Page
from textual_ui.kit.sheet import Sheet
from textual_ui.paper.odds import odds_page
from textual_ui.race.ring import Ring

if TYPE_CHECKING:
    from racing.odds.chances import Odds

WORKING = "Running the races… The first time, the simulator takes some seconds to compile."


class OddsScreen(Page[None]):
    DEFAULT_CSS = """
    OddsScreen {
        Ring { display: none; height: 1fr; min-height: 9; margin-top: 1; }
        &.-tall Ring { display: block; }
    }
    """
    HELP_PAGE = "odds"

    def __init__(self, setup: RaceSetup) -> None:
        super().__init__()
        self._setup = setup

    def body(self) -> ComposeResult:
        self.heading = "The odds" if self.app.settings.betting else "Chances"
        with VerticalScroll(classes="page"):
            yield Sheet(lambda width: WORKING)
            yield Ring()

    @work
    async def on_mount(self) -> None:
        card, odds = self._setup.card, await worked_out(self._work_out)
        self.query_one(Sheet).show(lambda width: odds_page(card, odds, width, self.app.settings.betting))
        favourites = sorted(odds.horses, key=lambda horse: -horse.win)
        self.query_one(Ring).show(card, [horse.post for horse in favourites])

    def _work_out(self) -> "Odds":
        from racing.odds.chances import usual_races, work_out_odds

        return work_out_odds(self._setup, usual_races(self._setup), seed=1)
