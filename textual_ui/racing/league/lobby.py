"""Choosing a league, or founding one."""

from functools import partial

from attrs import evolve
from rich.cells import cell_len
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Label

from racecards.recruits import historic_recruits, own_recruits
from racing.discipline import Discipline
from racing.league.book.file import LeagueFile, check_leagues_folder, league_names, shelved_leagues
from racing.league.founding import default_setup, with_people
from racing.league.model import Allocation, League, LeagueSetup
from tabletop.dice import new_seed
from tabletop.errors import Mistake
from tabletop.inputs.checks import CONTROL_CODES
from tabletop.seats import typed_seat
from textual_ui.places import Destination
from textual_ui.racing.league.opening import league_screen, open_league
from textual_ui.reports.layout import fitted
from textual_ui.reports.league.words import how_far_on
from textual_ui.widgets.banner import Banner
from textual_ui.widgets.fields import Field, Labelled, Picker
from textual_ui.widgets.pages.menu_page import MenuPage
from textual_ui.widgets.pages.setup_page import FormPage

_NAMES, _LONG_NAME = 20, 38


def front_door() -> Screen[None]:
    check_leagues_folder()
    return LobbyScreen() if league_names() else FoundingScreen()


class LobbyScreen(MenuPage):
    HELP_PAGE = "league"
    heading = "Leagues"

    def picture(self) -> ComposeResult:
        yield Banner()

    def destinations(self) -> list[Destination]:
        shelf = shelved_leagues()
        names = max([_NAMES, *(cell_len(name) + 2 for name in shelf if cell_len(name) < _LONG_NAME)])
        new = fitted("A new league…", names).plain
        return [
            *(_league_line(name, state, names) for name, state in shelf.items()),
            Destination(new, "With new stables and horses", FoundingScreen),
        ]


def _league_line(name: str, state: League | Mistake, names: int) -> Destination:
    """A league's line in the lobby. A long name leaves no room to say how far on its league is."""
    is_long = cell_len(name) >= _LONG_NAME
    if isinstance(state, Mistake):
        title, blurb = CONTROL_CODES.sub("?", name), "Cannot be opened: Enter says why"
    else:
        title, blurb = name, "" if is_long else how_far_on(state)
    if blurb:
        title = fitted(title, names - 2).plain + "  "
    return Destination(title, blurb, partial(open_league, name))


class FoundingScreen(FormPage):
    HELP_PAGE = "league"
    PITCH = "Run a stable through a season: enter horses, book jockeys, buy and claim. Enter starts."
    heading = "A new league"

    def __init__(self) -> None:
        super().__init__()
        taken = league_names()
        names = (f"Railbird League{f' {number}' * (number > 1)}" for number in range(1, len(taken) + 2))
        self._title = Field(next(name for name in names if name not in taken))
        self._people = Field("Home Farm", "a name for each person's stable, with commas between")
        self._stables = Picker({count: f"{count} in all" for count in range(2, 13)}, 8)
        self._days = Picker({days: f"{days} race days" for days in (5, 10, 15, 20, 30, 45)}, 15)
        self._horses = Picker(
            {"invented": "Invented", "historic": "The historic ones", "own": "From your own cards"},
            "invented",
        )
        self._allocation = Picker(
            {Allocation.DRAFT: "A draft", Allocation.AUCTION: "An auction"}, Allocation.DRAFT
        )
        self._betting = Picker({False: "None", True: "At fixed odds, with play money"}, False)
        self._disciplines = {kind: Picker({True: "yes", False: "no "}, True) for kind in Discipline}

    def picture(self) -> Banner:
        return Banner()

    def lines(self) -> ComposeResult:
        yield Labelled("League", self._title)
        yield Labelled("People", self._people)
        yield Labelled("Stables", self._stables, "Season", self._days)
        yield Labelled("Horses", self._horses, "Shared by", self._allocation)
        if self.app.settings.betting:
            yield Labelled("Betting", self._betting)
        yield Label()
        fields = [
            part for kind, wanted in self._disciplines.items() for part in (f"{kind.label:<13}", wanted)
        ]
        yield Labelled(*fields[:6])
        yield Labelled(*fields[6:])

    def _setup(self) -> LeagueSetup | None:
        people = [typed_seat(name) for name in self._people.value.split(",") if name.strip()]
        if not (disciplines := tuple(kind for kind, wanted in self._disciplines.items() if wanted.value)):
            raise Mistake("Choose at least one discipline.")
        if not (rulebook := self.app.rulebook()):
            return None
        usual = default_setup(self._title.value.strip(), new_seed(), self._stables.value)
        recruiting = {"historic": historic_recruits, "own": own_recruits}.get(self._horses.value)
        return evolve(
            with_people(usual, people),
            rulebook=rulebook,
            disciplines=disciplines,
            days=self._days.value,
            recruits=recruiting() if recruiting else (),
            allocation=self._allocation.value,
            betting=self._betting.value,
        )

    def start(self) -> None:
        if setup := self._setup():
            self.app.switch_screen(league_screen(LeagueFile.create(setup)))
