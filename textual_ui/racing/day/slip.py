"""The betting slip."""

from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, DataTable

from racecards.typed import read_dollars
from racing.betting.bets import MAX_BETS, MAX_STAKE, Bet, Kind, describe
from racing.card import Card
from tabletop.errors import Mistake
from tabletop.words import dollars, ordinal
from textual_ui.art.cloths import runner
from textual_ui.racing.day.slip_draft import SlipDraft
from textual_ui.racing.ring import Ring
from textual_ui.reports.layout import fitted
from textual_ui.reports.programme import field_columns
from textual_ui.widgets.pages.dialogs import Ask, Choose
from textual_ui.widgets.pages.page import WIDE, Page
from textual_ui.widgets.report import Report

_KEYS = {"d": Kind.DOUBLE, "e": Kind.EXACTA, "t": Kind.TRIFECTA}


class Window(NamedTuple):
    """All that the slip needs to know of the game that takes the bets."""

    player: str
    cash: int
    card: Card
    next_card: Card | None
    kinds: tuple[Kind, ...]
    columns: dict[str, list[Text]]
    """More to show beside each horse."""
    quote: Callable[[Bet], tuple[int, int] | None]
    """The least and the most that a bet would return."""
    refusal: Callable[[tuple[Bet, ...]], str | None]


def _width(heading: str, cells: list[Text]) -> int:
    return max(len(heading), *(cell.cell_len for cell in cells))


class _Prices(DataTable[Text]):
    takes_second_click = True


class SlipScreen(Page[tuple[Bet, ...]]):
    DEFAULT_CSS = """
    SlipScreen {
        DataTable { height: auto; max-height: 75%; }
        .framed { height: 1fr; }
        Ring { display: none; height: 1fr; }
        &.-tall Ring { display: block; margin: 1 0; }
        &.-tall .framed { height: 8; margin-top: 1; }
    }
    """
    BINDINGS = [
        Binding("enter", "pick", "Bet", priority=True, tooltip="Bet on the price under the cursor"),
        *(
            Binding(key, f"combine('{key}')", kind.value.title(), tooltip=f"Make a {kind} bet")
            for key, kind in _KEYS.items()
        ),
        Binding("u,backspace", "undo", "Undo", tooltip="Take the last bet off the slip"),
        Binding("space", "hand_in", "Hand in", tooltip="Hand in the slip, with or without bets"),
    ]
    HELP_PAGE = "race-day"

    def __init__(self, window: Window, draft: SlipDraft | None = None) -> None:
        super().__init__()
        self._window, self._draft, begun = window, draft, draft.read() if draft else ()
        self._bets = () if window.refusal(begun) else begun
        self._straight = [kind for kind in window.kinds if kind.picks == 1]
        self.heading = f"{window.player}'s bets: {window.card.name}"

    def aside(self) -> str:
        return f"{dollars(self._window.cash - sum(bet.cents for bet in self._bets))} in hand"

    def body(self) -> ComposeResult:
        with Vertical(classes="page"):
            yield _Prices(cursor_foreground_priority="renderable")
            with Vertical(classes="framed") as slip:
                slip.border_title = "Your slip"
                yield Report(self._slip)
            yield Ring()
            with Horizontal(classes="buttons"):
                yield Button("Hand in the slip", "primary", action="screen.hand_in", compact=True)

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        self.set_class(self.app.size.height < len(self._window.card.horses) + 14, "-cramped")
        table, columns = self.query_one(DataTable), self._columns()
        row, column = table.cursor_coordinate
        table.clear(columns=True)
        for heading, cells in columns.items():  # left to find its own widths, its first frame is cut short
            table.add_column(heading, width=_width(heading, cells))
        table.add_rows(zip(*columns.values(), strict=True))
        table.move_cursor(row=row, column=max(1, column))

    def _columns(self) -> dict[str, list[Text]]:
        """The prices, and as much more as fits. The last of the window's own columns is the one to be cut."""
        window, width = self._window, self.app.size.width - (4 if self.app.size.width >= WIDE else 2)
        columns = {
            "$2 would return": [fitted(runner(window.card, post, "bold"), 22) for post in window.card.posts]
        }
        for kind in self._straight:
            columns[f"{kind.value.title():>6}"] = [
                Text(self._price(Bet(kind, (post,), 200))) for post in window.card.posts
            ]
        columns |= window.columns
        spare = width - sum(_width(*column) + 2 for column in columns.items())
        if spare < 0:
            heading, cells = columns.popitem()
            columns[heading] = [fitted(cell, _width(heading, cells) + spare) for cell in cells]
        elif (room := spare + 16) >= 60:
            columns |= {
                name: cells for name, cells in field_columns(window.card, room).items() if name != "Horse"
            }
        return columns

    def _price(self, bet: Bet) -> str:
        if (quote := self._window.quote(bet)) is None:
            return f"{'–':>6}"
        least, most = quote
        return f"{least / 100:>6.2f}{'+' * (most > least)}"

    def _pays(self, bet: Bet) -> str:
        if (quote := self._window.quote(bet)) is None:
            return "–"
        least, most = quote
        return dollars(least) if least == most else f"{dollars(least)} to {dollars(most)}"

    def _slip(self, width: int) -> Text:
        lines = [
            Text.assemble(
                (f"{dollars(bet.cents):>7} ", "bold"),
                fitted(self._named(bet), 36),
                (f" returns {self._pays(bet)}", "green"),
            )
            for bet in self._bets
        ]
        advice = (
            f"Choose a price and press Enter. You may make {MAX_BETS} bets of up to {dollars(MAX_STAKE)}."
        )
        return Text("\n").join([*lines, Text(advice, "dim")])

    def _named(self, bet: Bet) -> str:
        if len(bet.posts) > 1:
            return f"the {describe(bet)}"
        return f"{self._window.card.horse(bet.posts[0]).name} to {bet.kind}"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "combine" or _KEYS[str(parameters[0])] in self._window.kinds

    def on_data_table_cell_highlighted(self, event: DataTable.CellHighlighted) -> None:
        """The cursor keeps to the prices."""
        event.data_table.move_cursor(column=max(1, min(event.data_table.cursor_column, len(self._straight))))
        self.query_one(Ring).show(self._window.card, [event.coordinate.row + 1])

    def on_data_table_cell_selected(self) -> None:
        self.action_pick()

    def action_pick(self) -> None:
        row, column = self.query_one(DataTable).cursor_coordinate
        if self.is_active:
            self._stake(self._straight[column - 1 if 0 < column <= len(self._straight) else 0], (row + 1,))

    @work(exclusive=True)
    async def action_combine(self, key: str) -> None:
        kind, window, posts = _KEYS[key], self._window, tuple[int, ...]()
        for pick in range(kind.picks):
            card = window.next_card if pick and kind is Kind.DOUBLE and window.next_card else window.card
            question = f"Who wins {card.name}?" if kind is Kind.DOUBLE else f"Who comes {ordinal(pick + 1)}?"
            horses = {
                f"{post:>2} {card.horse(post).name}": post
                for post in card.posts
                if kind is Kind.DOUBLE or post not in posts
            }
            if not (post := await self.app.push_screen_wait(Choose(question, horses))):
                return
            posts += (post,)
        self._stake(kind, posts)

    def _stake(self, kind: Kind, posts: tuple[int, ...]) -> None:
        def read(typed: str) -> Bet:
            bet = Bet(kind, posts, 100 * read_dollars(typed))
            if reason := self._window.refusal((*self._bets, bet)):
                raise Mistake(reason)
            return bet

        question = f"How many dollars on {self._named(Bet(kind, posts, 0))}?"
        self.app.push_screen(
            Ask(question, read, "1000", lambda bet: f"It would return {self._pays(bet)}."), self._add
        )

    def _add(self, bet: Bet | None) -> None:
        self._write((*self._bets, bet) if bet else self._bets)

    def action_undo(self) -> None:
        self._write(self._bets[:-1])

    def _write(self, bets: tuple[Bet, ...]) -> None:
        self._bets = bets
        if self._draft:
            self._draft.write(bets)
        self.query_one(Report).show(self._slip)
        self.retitle()

    def action_hand_in(self) -> None:
        if self._draft and self.is_active:
            self._draft.write(())
        self.dismiss(self._bets)

    def what_is_kept(self) -> str:
        return "The bets on your slip are kept, and have not been handed in." if self._bets else ""
