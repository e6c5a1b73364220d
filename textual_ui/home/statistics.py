"""One screen of statistics for all the games."""

from collections.abc import Mapping, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll

from racing.league.book.file import LeagueFile, league_names
from racing.league.season.rankings import rank_of
from tabletop.errors import Mistake
from tabletop.storage.scores import Score, scores
from tabletop.storage.statistics import Tally, tally
from tabletop.words import ordinal
from textual_ui.games import GAMES, RESUMABLE
from textual_ui.reports.layout import fitted, meter, percent, ruled
from textual_ui.widgets.pages.page import Page
from textual_ui.widgets.report import Layout, Report
from trivia.questions import practice
from trivia.questions.packs import built_in


def _tally_row(name: str, sums: Tally, last: str, width: int) -> list[Text]:
    if not sums.played:
        return [Text(name, "dim"), Text("–", "dim")]
    share = sums.won / sums.played
    shown = Text.assemble(meter(share, width // 8), f" {percent(share):>4}")
    return [
        fitted(name, 18),
        *(Text(str(n)) for n in (sums.played, sums.won, sums.helped)),
        shown,
        Text(last),
    ]


def _record(name: str, figures: Sequence[int]) -> str:
    best = GAMES[name].description.best if figures and name in GAMES else None
    return best(figures) if best else ""


def _games(kept: Sequence[Score], width: int) -> Table:
    table = ruled(f"{'Game':18}", ">Played", ">Won", ">Helped", "Share won", "Best", gap=2)
    for name in ("race", *GAMES):
        sums = tally([score for score in kept if score.game == name])
        table.add_row(*_tally_row(RESUMABLE[name].title, sums, _record(name, sums.figures), width))
    return table


def _people(kept: Sequence[Score], names: Sequence[str]) -> dict[str, tuple[Tally, int]]:
    """Each one's games and known questions. Races and solitaires ask for no name, so they are left out."""
    named = [s for s in kept if s.game in GAMES and GAMES[s.game].description.asks_names]
    return {
        name: (tally(named, name), sum(part.known for part in practice.progress(built_in(), name).values()))
        for name in dict.fromkeys([*(person for score in named for person in score.people), *names])
    }


def _players(people: Mapping[str, tuple[Tally, int]], width: int) -> Table:
    table = ruled(f"{'Player':18}", ">Played", ">Won", ">Helped", "Share won", "Trivia known", gap=2)
    for name, (sums, known) in people.items():
        trivia = f"{known} of {len(built_in())}"
        if sums.played:
            table.add_row(*_tally_row(name, sums, trivia, width))
        elif known:
            table.add_row(fitted(name, 18), Text("–", "dim"), "", "", "", trivia)
    return table


def _leagues() -> Table:
    table = ruled(f"{'League':18}", ">Season", ">Day", "Your stables", wrap="Your stables", gap=2)
    for name in league_names():
        try:
            league = LeagueFile.open(name).league()
        except Mistake as mistake:
            table.add_row(fitted(name, 18), "", "", Text(str(mistake), "red"))
            continue
        yours = (
            f"{stable.name}, {ordinal(rank_of(league, stable))}" if stable.season.starts else stable.name
            for stable in league.stables
            if stable.bot is None
        )
        table.add_row(fitted(name, 18), str(league.season), str(league.day), Text("; ".join(yours)))
    return table


def _page(names: Sequence[str]) -> Layout:
    """Read the files once, and give what lays the statistics out for a width."""
    footnote = Text("Finished games in which a person played. A helped win sets no record.", "dim")
    try:
        kept = scores()
        people, leagues = _people(kept, names), _leagues()
    except Mistake as mistake:
        complaint = Group(Text(str(mistake), "red"), footnote)
        return lambda width: complaint

    def lay_out(width: int) -> RenderableType:
        tables = (_games(kept, width), _players(people, width), leagues)
        return Group(*(Group(table, "") for table in tables if table.row_count), footnote)

    return lay_out


class StatisticsScreen(Page[None]):
    DEFAULT_CSS = """
    StatisticsScreen VerticalScroll { align-horizontal: center; }
    StatisticsScreen Report { max-width: 84; }
    """
    heading = "Statistics"

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="page"):
            yield Report(_page(self.app.settings.names))
