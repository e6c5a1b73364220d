"""Fitting a table's columns, kept by heading, to the width of the page."""

from rich.cells import cell_len
from rich.text import Text

from textual_ui.reports.layout import GAP, fitted

Columns = dict[str, list[Text]]


def width_of(heading: str, cells: list[Text]) -> int:
    return max([cell_len(heading.removeprefix(">")), *(cell.cell_len for cell in cells)])


def room_for(columns: Columns, width: int, *headings: str) -> int:
    """What the other columns leave for these."""
    taken = sum(width_of(heading, cells) for heading, cells in columns.items() if heading not in headings)
    return width - taken - GAP * (len(columns) - 1)


def cut(columns: Columns, heading: str, most: int) -> None:
    columns[heading] = [fitted(cell, most) if cell.cell_len > most else cell for cell in columns[heading]]
