"""The race day's own screen: the programme, the auction and everyone's money."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.geometry import Region
from textual.widgets import OptionList

from racecards.typed import read_dollars
from racing.day import wagers
from racing.day.actions import Bid, DayAction, FoulClaim, Pass, Slip
from racing.day.auction import STEP, least_bid
from racing.day.events import CrowdBet, DayEvent, Ruled, Settled, Sold
from racing.day.game import DayRoom
from racing.day.live_race import DayRace
from racing.day.setup import DaySetup
from racing.day.state import HOUSE, Day, Phase
from racing.day.stewards import DAMAGES
from tabletop.errors import Mistake
from tabletop.room import Update
from tabletop.storage.saves import Save
from tabletop.words import dollars, ordinal
from textual_ui.racing.day import boards
from textual_ui.racing.day.news import lot_name, news, verdict
from textual_ui.racing.day.parade import Parade
from textual_ui.racing.day.settlement import SettlementScreen, money_plot
from textual_ui.racing.day.slip import SlipScreen, Window
from textual_ui.racing.day.slip_draft import SlipDraft
from textual_ui.racing.likeness import Likenesses, portrait_of
from textual_ui.racing.race.screen import RaceScreen
from textual_ui.racing.track.owners import name_owners
from textual_ui.racing.waiting import WORKING
from textual_ui.widgets.graph import Graph
from textual_ui.widgets.pages.dialogs import Ask, Choose, Curtain, Notice
from textual_ui.widgets.pages.game_page import GamePage
from textual_ui.widgets.pages.page import TALL, WIDE
from textual_ui.widgets.picture import Readout
from textual_ui.widgets.report import Report

_FLOOR = 7
"""Rows for the list of bids, in its frame."""
_DOING = {
    Phase.AUCTION: "the auction",
    Phase.CROWD: "the tote",
    Phase.BETTING: "the betting",
    Phase.CLAIMS: "the stewards",
}


class DayScreen(GamePage[DaySetup, Day, DayAction, DayEvent]):
    DEFAULT_CSS = """
    DayScreen {
        #programme { height: auto; }
        #floor { height: 1fr; }
        #floor > * { height: 100%; }
        #offers { width: 26; }
        #news { width: 3fr; }
        #money Graph { display: none; }
        &.-tall #money Graph { display: block; height: 1fr; margin-top: 1; }
        #news Readout { height: 1fr; }
        #money { width: 2fr; min-width: 24; }
    }
    """
    BINDINGS = [Binding("enter", "choose", "Choose", priority=True, tooltip="Bid or pass; or click")]
    AUTO_FOCUS = "#offers"
    HELP_PAGE = "race-day"

    def __init__(self, room: DayRoom, save: Save) -> None:
        super().__init__(room, save)
        self._news = [Text("Welcome back." if room.step else WORKING, "dim")]
        self._offers: dict[str, DayAction | None] = {}
        self._drawn: Day | None = None

    def aside(self) -> str:
        return _DOING.get(self.shown.phase, "")

    def body(self) -> ComposeResult:
        yield Parade(lambda: self.shown)
        with VerticalScroll(id="programme", classes="page"):
            yield Report()
        with Horizontal(id="floor"):
            yield OptionList(id="offers", classes="framed")
            yield Likenesses()
            with Vertical(id="news", classes="framed"):
                yield Readout(self._latest_news)
            with Vertical(id="money", classes="framed") as money:
                money.border_title = "Money"
                yield Readout(lambda width, rows: boards.money(self.shown, width))
                yield Graph()

    def _latest_news(self, width: int, rows: int) -> list[Text]:
        return [line for item in self._news[-rows:] for line in item.wrap(self.app.console, max(1, width))][
            -rows:
        ]

    def redraw(self) -> None:
        day = self.shown
        self.heading = f"Race {day.number + 1} of {len(day.setup.cards)}: {day.card.name}"
        self.query_one("#offers").display = self.is_asking and day.phase is Phase.AUCTION
        lot = self.query_one(Likenesses)
        lot.display = day.auction is not None and self.has_class("-wide", "-tall")
        if day.auction:
            lot.show([portrait_of(day.card.horse(day.auction.post), day.card.discipline, "for sale")])
        if day is not self._drawn:
            self._drawn = day
            self.query_one(Report).show(partial(boards.programme, day))
            if day.reports and day.phase is not Phase.RACING:
                self.query_one(Graph).show(money_plot(day))
            for widget in (self.query_one(Parade), *self.query(Readout)):
                widget.refresh()
            self.on_resize()

    def on_resize(self) -> None:
        """The bids and the money come first, then the programme, and the parade has what is left."""
        width, height = self.app.size
        programme, parade = self.query_one("#programme"), self.query_one(Parade)
        self.set_class(height < TALL, "-cramped")
        self.query_one("#money Readout").styles.height = len(self.room.seats)
        room = height - 2 - max(_FLOOR, len(self.room.seats) + 2)
        spare = room - len(self.shown.card.horses) - 3 - 2 * (width >= WIDE and height >= TALL)
        parade.styles.height, parade.display = min(max(0, spare), 7 if height >= TALL else 4), spare >= 4
        programme.styles.max_height = max(1, room)
        if lot := self.shown.auction:
            self.call_after_refresh(programme.scroll_to_region, Region(0, lot.post + 2, 1, 1), animate=False)

    async def show_step(self, update: Update[Day, DayEvent]) -> None:
        before = self.shown
        said = list(news(before, update.events))
        self._news = [*self._news, *said] if before.forms else [Text("Welcome to the races.")]
        for event in update.events:
            if isinstance(event, Settled):
                await self.app.push_screen_wait(SettlementScreen(update.view, event.race))
                self._news = []
            elif isinstance(event, Ruled):
                await self.show_to_people(Notice("The stewards", Text(verdict(before, event))))
        self.catch_up()
        slow = any(isinstance(event, CrowdBet | Sold) for event in update.events)
        await self.pause(1.0 if slow else 0.25 if said else 0)

    async def show_elsewhere(self) -> bool:
        if (day := self.shown).phase is not Phase.RACING:
            return False
        race = DayRace(self.room)
        name_owners(race, ["" if seat == HOUSE else day.setup.players[seat] for seat in day.owners])
        await self.app.push_screen_wait(RaceScreen(race, official=True))
        if not race.is_over:
            await self.leave()
        self.steps_shown = self.room.step - 1
        return True

    async def ask(self) -> None:
        day, seat = self.own_view, self.room.actor
        if day.phase is Phase.AUCTION:
            self._offer_bids(day, seat)
        elif day.phase is Phase.BETTING:
            await self._take_bets(day, seat)
        else:
            await self._hear_claim(day, seat)

    async def _hear_claim(self, day: Day, seat: int) -> None:
        answers: dict[str, DayAction] = {"No claim": Pass()}
        places = {placing.post: ordinal(placing.place) for placing in day.reports[-1].finish}
        for claim in self.choices:
            if isinstance(claim, FoulClaim):
                owner = day.setup.players[day.owners[claim.post - 1]]
                ride = f"{places.get(claim.post, 'unplaced')} on {day.card.horse(claim.post).name}"
                answers[f"Claim against {owner}, {ride}"] = claim
        question = f"{day.setup.players[seat]}: did anyone throw that race?"
        cost = f"A failed claim costs you {dollars(DAMAGES)}."
        self.act(await self.app.push_screen_wait(Choose(question, answers, cost)) or Pass())

    def _offer_bids(self, day: Day, seat: int) -> None:
        bids = (Bid(least_bid(day) + STEP * steps) for steps in (0, 3, 9))
        self._offers = {f"Bid {dollars(bid.cents)}": bid for bid in bids if not self.room.refusal(seat, bid)}
        self._offers |= {"Another amount…": None, "Pass": Pass()}
        offers = self.query_one("#offers", OptionList)
        offers.border_title = Text(f"{day.setup.players[seat]} to bid")
        offers.set_options(self._offers).focus().action_first()

    def action_choose(self) -> None:
        self.query_one("#offers", OptionList).action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        day = self.shown
        if not (self.is_asking and self.is_active and day.auction):
            return
        if action := self._offers.get(str(event.option.prompt)):
            self.act(action)
        else:
            question = f"How many dollars for {lot_name(day, day.auction.post)}?"
            self.app.push_screen(
                Ask(question, self._read_bid, str(least_bid(day) // 100)), lambda bid: self._bid(bid)
            )

    def _read_bid(self, typed: str) -> Bid:
        bid = Bid(100 * read_dollars(typed))
        if reason := self.room.refusal(self.room.actor, bid):
            raise Mistake(reason)
        return bid

    def _bid(self, bid: Bid | None) -> None:
        if bid:
            self.act(bid)

    async def _take_bets(self, day: Day, seat: int) -> None:
        name, later = day.setup.players[seat], day.setup.cards[day.number + 1 :]
        if sum(other.is_person for other in self.room.seats) > 1:
            await self.app.push_screen_wait(
                Curtain(f"Pass the keyboard to {name}.", "Everyone else, look away!")
            )
        columns = {key: cells for key, cells in boards.prices(day).items() if key != "Win pool"}
        columns["Owner"] = [boards.owner_name(day, owner) for owner in day.owners]
        window = Window(
            name,
            day.cash(seat),
            day.card,
            later[0] if later else None,
            wagers.kinds(day),
            columns,
            partial(wagers.quote, day),
            lambda bets: self.room.refusal(seat, Slip(bets)),
        )
        draft = SlipDraft(self.save, f"race {day.number}, seat {seat}")
        bets = await self.app.push_screen_wait(SlipScreen(window, draft))
        await self.leave() if bets is None else self.act(Slip(bets))

    async def show_end(self) -> None:
        await self.app.push_screen_wait(SettlementScreen(self.shown, None))
        await self.leave()
