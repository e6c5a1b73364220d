"""The page of a race's chances."""

from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from racing.card import Card
from textual_ui.art.cloths import badge, runner
from textual_ui.reports.layout import bar, fitted, percent, ruled
from textual_ui.reports.programme import masthead

if TYPE_CHECKING:
    from racing.odds.chances import Odds


def odds_page(card: Card, odds: "Odds", width: int, betting: bool = True) -> RenderableType:
    names = min(max(cell_len(horse.name) for horse in card.horses) + 4, max(22, width // 4))
    exactas = (
        Text.assemble(badge(card, pair.first), "→", badge(card, pair.second), f" {percent(pair.chance)}  ")
        for pair in odds.exactas[: max(1, (width - 8) // 14)]
    )
    return Group(
        masthead(card),
        "",
        _chances(card, odds, names, width, betting),
        "",
        _spread(card, odds, names, width),
        "",
        *[Text.assemble(("Exactas ", "bold yellow"), *exactas), Text()] * betting,
        Text(
            f"{odds.races:,} races with journeymen up, seed {odds.seed}. ± is the 95% sampling error.", "dim"
        ),
    )


def _chances(card: Card, odds: "Odds", names: int, width: int, betting: bool) -> Table:
    room = min(100, width - names - 44 - 6 * betting)
    headings = (">Line", ">Win", ">Place", ">Show") if betting else (">Wins", ">First two", ">First three")
    table = ruled("Horse", *headings, *[" "] * (room > 3), gap=2)
    best = max(horse.win for horse in odds.horses) or 1
    for horse in odds.horses:
        figures = (
            (horse.win, horse.win_error),
            (horse.place, horse.place_error),
            (horse.show, horse.show_error),
        )
        table.add_row(
            fitted(runner(card, horse.post, "bold"), names),
            *[Text(horse.morning_line, "bold")] * betting,
            *(Text.assemble(f"{chance:.1%}", (f" ±{100 * error:.1f}", "dim")) for chance, error in figures),
            *[Text(bar(horse.win / best, room), "green")] * (room > 3),
        )
    return table


def _spread(card: Card, odds: "Odds", names: int, width: int) -> Table:
    """A histogram of finishing places for each horse, and how often it meets trouble."""
    traits = card.discipline.traits
    kinds = {
        "breaks": traits.stride,
        "falls": traits.obstacles,
        "distanced": traits.distancing and card.heats,
    }
    troubles = [kind for kind, possible in kinds.items() if possible]
    each = max(2, min(18, (width - names - 22) // len(card.horses)))
    places = "".join(f"{place if each > 2 else place % 10:^{each - 1}} " for place in card.posts)
    table = ruled("Finishing places", places, ">Mean", *(f">{kind.title()}" for kind in troubles), gap=2)
    tallest = max(max(horse.places) for horse in odds.horses) or 1
    for horse in odds.horses:
        table.add_row(
            fitted(runner(card, horse.post), names),
            Text().join(_column(share, tallest, each) for share in horse.places),
            f"{horse.mean_place:.1f}",
            *(percent(getattr(horse, kind)) for kind in troubles),
        )
    return table


def _column(share: float, tallest: float, width: int) -> Text:
    """One column of a histogram, with its figure if there is room."""
    figure = f" {percent(share):<4} " if width >= 12 else " "
    block = " ▁▂▃▄▅▆▇"[max(round(7 * share / tallest), share > 0.005)]
    return Text.assemble((block * (width - len(figure)), "blue"), (figure, "dim"))
