"""The result chart."""

from collections.abc import Mapping

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from racing.card import Card
from racing.chart.chart import AtCall, Chart, HeatChart, Line
from racing.chart.clock import race_time
from racing.chart.margins import abbreviated, spoken
from tabletop.words import counted, dollars, listed, ordinal
from textual_ui.art.cloths import runner
from textual_ui.reports.history import then_and_now
from textual_ui.reports.layout import dotted, fitted, line, ruled
from textual_ui.reports.programme import masthead, rider


def chart_page(chart: Chart, width: int) -> RenderableType:
    return Group(masthead(chart.card), "", verdict(chart), chart_tables(chart, width))


def chart_tables(chart: Chart, width: int) -> RenderableType:
    card = chart.card
    parts: list[RenderableType] = []
    if card.heats:
        parts += ["", _summary(chart)]
    for number, heat in enumerate(chart.heats, 1):
        parts += ["", Text(f"{ordinal(number)} heat", "bold reverse")] if card.heats else [""]
        parts.append(heat_page(card, heat, width, None if card.heats else chart.prizes))
    if card.result:
        parts += ["", then_and_now(chart, card.result, width)]
    key = "At each call: position, and lengths ahead of the next. Margin: behind the one in front."
    return Group(*parts, "", Text(f"{key} Seed {chart.seed}.", "dim"))


def verdict(chart: Chart) -> Text:
    if not chart.winners:
        return Text("Every horse fell: no result, and no purse.", "bold red")
    return Text(
        f"{listed(chart.winners)} {'wins' if len(chart.winners) == 1 else 'dead-heat'}.", "bold green"
    )


def how_won(chart: Chart) -> list[Text]:
    """The margin and the time of a race that had one winner and a runner-up, or the heats that it took."""
    heat = chart.heats[-1]
    if len(chart.winners) != 1 or heat.time is None:
        return []
    if chart.card.heats:
        return [Text(f"It took {counted(len(chart.heats), 'heat')}.")]
    gaps = [entry.margin.gap for entry in heat.lines[1:] if entry.margin]
    return [Text(f"{f'By {spoken(gaps[0])}' if gaps else 'Alone'}, in {race_time(chart.card, heat.time)}.")]


def your_rides(chart: Chart, owners: Mapping[int, str]) -> list[Text]:
    """How each person got on. `owners` has a name for each ridden post, or an empty one for "you"."""
    places = {placing.post: ordinal(placing.place) for placing in chart.result}
    rides: dict[str, list[str]] = {}
    for post, owner in owners.items():
        who = f"{owner} was" if owner else "You were"
        rides.setdefault(who, []).append(f"{places.get(post, 'unplaced')} on {chart.card.horse(post).name}")
    return [Text(f"{who} {listed(theirs)}.", "bold") for who, theirs in rides.items()]


def heat_page(
    card: Card, heat: HeatChart, width: int, prizes: dict[int, int] | None = None
) -> RenderableType:
    """Trip notes stand beside the running lines where there is room, and under them where there is not."""
    paid = prizes if card.purse else None
    names = min(max(cell_len(horse.name) for horse in card.horses) + 4, max(24, width // 4))
    room = width - names - 7 * len(heat.calls) - (27 if paid else 16)
    longest = max(cell_len(rider(horse)) for horse in card.horses)
    riders = min(max(5, longest), 20, room - 2) if longest and room - 2 >= min(longest, 9) else 0
    headings = [">Fin", "Horse", *["Rider"] * (riders >= 5), *heat.calls, "Margin", *[">Prize"] * bool(paid)]
    beside = room - riders >= 45
    table = ruled(*headings, *["Trip"] * beside, wrap="Trip", gap=2)
    notes = Table.grid(padding=(0, 2))
    notes.add_column(no_wrap=True)
    for entry in heat.lines:
        name = fitted(runner(card, entry.post, "bold" if entry.place == 1 else ""), names)
        cells = [Text(str(entry.place or "fell"), "bold"), name]
        cells += [fitted(rider(card.horse(entry.post)), riders)] * (riders >= 5)
        cells += [*map(_at_call, entry.calls), Text(_margin(entry))]
        cells += [Text(_prize(paid, entry.post))] if paid else []
        table.add_row(*cells, *[Text(entry.note, "italic")] * beside)
        notes.add_row(name, Text(entry.note, "italic"))
    return Group(table, _times(card, heat), Group() if beside else Group("", notes))


def _at_call(call: AtCall | None) -> Text:
    if call is None:
        return Text("–", "dim")
    lead = abbreviated(call.lead)
    return Text.assemble((str(call.position), "bold" if call.position == 1 else ""), (f" {lead}", "dim"))


def _margin(entry: Line) -> str:
    return entry.margin.gap if entry.margin else ""


def _prize(prizes: dict[int, int], post: int) -> str:
    return dollars(prizes[post]) if prizes.get(post) else ""


def _times(card: Card, heat: HeatChart) -> Text:
    if heat.time is None:
        return Text()
    fractions = dotted(*(f"{call} in {race_time(card, seconds)}" for call, seconds in heat.fractions))
    return Text.assemble(("Time ", "dim"), (race_time(card, heat.time), "bold"), (f"   {fractions}", "dim"))


def _summary(chart: Chart) -> Table:
    heats = [f">Heat {number}" for number in range(1, len(chart.heats) + 1)]
    table = ruled(">Fin", "Horse", *heats, *[">Prize"] * bool(chart.card.purse), stretch="Horse", gap=2)
    for placing in chart.result:
        places = [{entry.post: entry.place for entry in heat.lines}.get(placing.post) for heat in chart.heats]
        table.add_row(
            Text(str(placing.place), "bold"),
            line(runner(chart.card, placing.post, "bold" if placing.place == 1 else "")),
            *(Text(str(place or "–"), "bold green" if place == 1 else "") for place in places),
            *[_prize(chart.prizes, placing.post)] * bool(chart.card.purse),
        )
    return table
