"""A race's chances, in the app."""

from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalScroll

from racing.rules.setup import RaceSetup
from textual_ui.racing.ring import Ring
from textual_ui.racing.waiting import WORKING
from textual_ui.reports.odds import odds_page
from textual_ui.widgets.background import in_thread
from textual_ui.widgets.pages.page import Page
from textual_ui.widgets.report import Report

if TYPE_CHECKING:
    from racing.odds.chances import Odds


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
            yield Report(lambda width: WORKING)
            yield Ring()

    @work
    async def on_mount(self) -> None:
        card, odds = self._setup.card, await in_thread(self._work_out)
        self.query_one(Report).show(lambda width: odds_page(card, odds, width, self.app.settings.betting))
        favourites = sorted(odds.horses, key=lambda horse: -horse.win)
        self.query_one(Ring).show(card, [horse.post for horse in favourites])

    def _work_out(self) -> "Odds":
        from racing.odds.chances import usual_races, work_out_odds

        return work_out_odds(self._setup, usual_races(self._setup), seed=1)
