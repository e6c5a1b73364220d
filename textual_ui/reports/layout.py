"""The house style for tables and text on a page."""

from collections.abc import Mapping, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

GAP = 2
"""Cells between the columns of a `tabulated` table."""


def ruled(*headings: str, stretch: str = "", wrap: str = "", gap: int = 1) -> Table:
    """A table with a rule under its headings. A heading that starts with > is set to the right.

    The `stretch` column is cut short when there is too little room, and the `wrap` column folds.
    """
    table = Table(
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=(0, gap - 1, 0, 0),
        pad_edge=False,
        header_style="bold yellow",
        border_style="dim",
    )
    for heading in headings:
        name = heading.removeprefix(">")
        table.add_column(
            Text(name),
            justify="right" if heading.startswith(">") else "left",
            no_wrap=not name or name not in (stretch, wrap),
        )
    return table


def line(*parts: str | Text | tuple[str, str]) -> Text:
    """Text that is cut short, never folded."""
    return Text.assemble(*parts, no_wrap=True, overflow="ellipsis")


def fitted(text: Text | str, width: int) -> Text:
    """The text cut short or padded to exactly this many cells."""
    text = Text(text) if isinstance(text, str) else text.copy()
    text.truncate(max(1, width), overflow="ellipsis", pad=True)
    return text


def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def bar(share: float, width: int) -> str:
    return ("▆" * round(max(0.0, min(1.0, share)) * width)).ljust(width)


def meter(share: float, width: int, colour: str = "green") -> Text:
    """A bar that also shows how far there is to go."""
    done = bar(share, width).rstrip()
    return Text.assemble((done, colour), ("·" * (width - len(done)), "dim"))


def percent(chance: float) -> str:
    """A chance as a whole percentage, but never 0% or 100% of something that is not."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def tabulated(columns: Mapping[str, Sequence[Text]]) -> Table:
    table = ruled(*columns, gap=GAP)
    for cells in zip(*columns.values(), strict=True):
        table.add_row(*cells)
    return table
