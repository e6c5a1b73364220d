"""The settlement after a race, and the end of the day."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from racing.day.accounts import open_cash
from racing.day.game import winners
from racing.day.state import Day
from tabletop.words import dollars, listed
from textual_ui.art.cloths import SEAT_CLOTHS
from textual_ui.racing.day.boards import money, settlement
from textual_ui.widgets.graph import Graph, Plot, Series
from textual_ui.widgets.pages.page import Page
from textual_ui.widgets.pages.victory import Confetti
from textual_ui.widgets.report import Report


class SettlementScreen(Page[None]):
    """What a race paid or, with no race number, the standings at the end of the day."""

    DEFAULT_CSS = """
    SettlementScreen {
        Graph { min-height: 7; margin-top: 1; }
        Confetti { height: 2; }
        &.-tall Confetti { height: 6; }
    }
    """
    BINDINGS = [Binding("enter,space", "go_on", "Go on")]
    HELP_PAGE = "race-day"

    def __init__(self, day: Day, number: int | None) -> None:
        super().__init__()
        self._day, self._number = day, number
        self.heading = "The end of the day" if number is None else f"Race {number + 1}: the settlement"

    def body(self) -> ComposeResult:
        day, number = self._day, self._number
        with VerticalScroll(classes="page"):
            if number is None:
                yield Confetti()
            yield Report(self._standings if number is None else lambda width: settlement(day, number, width))
            yield Graph()

    def on_mount(self) -> None:
        self.query_one(Graph).show(money_plot(self._day))

    def _standings(self, width: int) -> Text:
        day, best = self._day, winners(self._day)
        names = listed([day.setup.players[seat] for seat in best])
        wins = "wins" if len(best) == 1 else "share"
        verdict = f"★ {names} {wins} the day, with {dollars(day.cash(best[0]))} ★\n"
        lines = sorted(
            zip(day.seats, money(day, min(width, 80)), strict=True), key=lambda line: -day.cash(line[0])
        )
        return Text("\n").join([Text(verdict, "bold yellow"), *(line for _, line in lines)])

    def action_go_on(self) -> None:
        self.dismiss()


def money_plot(day: Day) -> Plot:
    races = range(len(day.reports))
    bankroll = day.ledger[0].cents
    series = [
        Series(
            f" {name[:8]} ", [bankroll, *(open_cash(day, seat, race) for race in races)], *SEAT_CLOTHS[seat]
        )
        for seat, name in enumerate(day.setup.players)
    ]
    series.sort(key=lambda line: line.values[-1])  # the leader is drawn on top, and labelled first
    values = [value for line in series for value in line.values]
    low, high = min(values) // 10**6 * 10**6, (max(values) // 10**6 + 1) * 10**6
    return Plot(
        series,
        ["start", *(f"race {race + 1}" for race in races)],
        low,
        high,
        lambda cents: f"${cents / 10**5:.0f}k",
    )
