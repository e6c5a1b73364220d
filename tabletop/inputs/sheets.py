"""Users' spreadsheets, read as they are really saved."""

import csv
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TypeVar

from attrs import frozen

from tabletop.errors import Mistake, misspelt, quoted, within
from tabletop.inputs.checks import tidied
from tabletop.inputs.files import read_text

MAX_ROWS = 100_000
MAX_LINES = 300_000
MAX_LINE = 100_000
MAX_COLUMNS = 1_000
MAX_CELL = 10_000
HEADER_WITHIN = 30
"""The header must be among this many rows that are not empty."""

T = TypeVar("T")
Columns = Mapping[str, Sequence[str]]
"""Each wanted column with the headings it may have, best first. A heading goes to the first that wants it."""
RawRow = tuple[int, list[str]]


@frozen
class Row:
    """One row of a spreadsheet, with its cells under the names of the wanted columns."""

    line: int
    """Where the row begins in the file, from 1."""
    cells: Mapping[str, str]
    headings: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        """The cell without its padding; empty if the sheet has no such column."""
        return self.cells.get(column, "")

    def at(self, column: str = "") -> AbstractContextManager[None]:
        """Put this row, and the column as the file heads it, in front of any mistake made inside."""
        heading = f", column {quoted(self.headings.get(column, column))}" if column else ""
        return within(f"row {self.line}{heading}")

    def read(self, column: str, meaning: Callable[[str], T]) -> T | None:
        """The cell as `meaning` parses it, or None if it is empty."""
        return self.need(column, meaning) if self[column] else None

    def need(self, column: str, meaning: Callable[[str], T]) -> T:
        """The cell as `meaning` parses it. An empty or bad one is a Mistake that names its row and column."""
        with self.at(column):
            if not self[column]:
                raise Mistake("the cell is empty.")
            return meaning(self[column])


@frozen
class Sheet:
    """The rows under a spreadsheet's header."""

    headings: Mapping[str, str]
    """The wanted columns that were found, each with its heading in the file."""
    rows: tuple[Row, ...]


def read_sheet(path: Path, columns: Columns, required: Sequence[str]) -> Sheet:
    """Read the wanted columns of a CSV file, finding its separator and header. Others are passed over.

    Call it `within(path)`, and read its rows there too, so that mistakes name the file.
    """
    content, separators = _with_separators(read_text(path))
    lines = _lines(content)
    separator, (start, header) = _find_header(lines, separators, columns, required)
    with within(f"row {start}"):
        places = _places(header, columns)
        _check_header(header, places, columns, required)
    headings = {column: header[place] for column, place in places.items()}
    rows: list[Row] = []
    for line, cells in _records(lines, separator):
        if line > start and cells != header:  # printed pages repeat the header
            _check_row(line, cells, header, len(rows))
            found = {column: cells[place] for column, place in places.items() if place < len(cells)}
            rows.append(Row(line, found, headings))
    if not rows:
        raise Mistake(f"there are no rows under the header in row {start}.")
    return Sheet(headings, tuple(rows))


def one_line(cell: str) -> str:
    """The cell with each run of spaces and line breaks made one space."""
    return " ".join(cell.split())


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """A parser for cells with a whole number in this range, which may be written as 7.0 or 7,00."""

    def meaning(cell: str) -> int:
        found = re.fullmatch(r"'?\+?(\d{1,18})(?:[.,]0{0,2})?", cell)
        if not found or not least <= int(found[1]) <= most:
            raise Mistake(f"expected a whole number from {least} to {most}, not {quoted(cell)}.")
        return int(found[1])

    return meaning


@lru_cache(maxsize=4096)  # the search for the header asks for the same headings in every row
def bare_word(cell: str) -> str:
    """A heading or a choice without the letter case, spaces and punctuation that people vary."""
    return re.sub(r"[\W_]+", "", re.sub(r"(?<=\d)[.,]0+$", "", cell.casefold())) or cell


def _with_separators(content: str) -> tuple[str, str]:
    if declared := re.match(r'\s*"?sep=(.)"?[,;\t ]*$', content, re.IGNORECASE | re.MULTILINE):
        return "\n" * declared[0].count("\n") + content[declared.end() :], declared[1].strip('"') or ","
    return content, ",;\t|"


def _lines(content: str) -> list[str]:
    content = content.rstrip(",;\t| \n")  # a spreadsheet may save a million empty rows
    if content.count("\n") >= MAX_LINES:
        raise Mistake(f"the sheet is over the limit of {MAX_LINES:,} lines.")
    lines = content.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise Mistake(f"row {number}: the line is over the limit of {MAX_LINE:,} characters.")
    return [f"{tidied(line)}\n" for line in lines]


def _records(lines: list[str], separator: str) -> Iterator[RawRow]:
    """The rows that are not empty, without their empty last cells."""
    # Only a quotation mark left open can carry a row on into the spare line.
    reader = csv.reader([*lines, "\n"], delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for record in reader:
            if start <= len(lines) < reader.line_num:
                raise Mistake(f"row {start}: a quotation mark is opened and never closed.")
            cells = [cell.strip().strip("\ufeff\u200b") for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield start, cells
            start = reader.line_num + 1
    except csv.Error:
        raise _too_long(start) from None


def _too_long(line: int) -> Mistake:
    return Mistake(f"row {line}: a cell is over the limit of {MAX_CELL:,} characters. Is a quote left open?")


def _find_header(
    lines: list[str], separators: str, columns: Columns, required: Sequence[str]
) -> tuple[str, RawRow]:
    """The separator and row that give most of the wanted columns."""
    candidates: list[tuple[str, RawRow]] = []
    for separator in separators:
        with suppress(Mistake):  # a wrong separator can upset the quotes
            for record in islice(_records(lines, separator), HEADER_WITHIN):
                candidates.append((separator, record))
    if not candidates:
        next(_records(lines, separators[0]), None)
        raise Mistake("the sheet has only empty cells.")

    def merit(candidate: tuple[str, RawRow]) -> tuple[int, int, bool]:
        cells = candidate[1][1]
        places = _places(cells[:MAX_COLUMNS], columns)
        return sum(column in places for column in required), len(places), len(cells) > 1

    return max(candidates, key=merit)


def _places(header: list[str], columns: Columns) -> dict[str, int]:
    free: dict[str, int] = {}
    for spelled in (header, [re.sub(r"\(.*", "", cell) for cell in header]):  # "Margin (lengths)"
        for place, cell in enumerate(spelled):
            free.setdefault(bare_word(cell), place)
    places: dict[str, int] = {}
    for column, names in columns.items():
        for name in map(bare_word, names):
            if name in free and free[name] not in places.values():
                places[column] = free[name]
                break
    return places


def _check_header(
    header: list[str], places: dict[str, int], columns: Columns, required: Sequence[str]
) -> None:
    if len(header) > MAX_COLUMNS:
        raise Mistake(f"there are {len(header):,} columns; the limit is {MAX_COLUMNS:,}.")
    for column in required:
        if column not in places:
            hint = misspelt(column, header) or f" The sheet needs a header row with {', '.join(required)}."
            raise Mistake(f"there is no column headed {quoted(columns[column][0])}.{hint}")
    words = [bare_word(cell) for cell in header]
    for place in places.values():
        if words.count(words[place]) > 1:
            raise Mistake(f"two columns are headed {quoted(header[place])}.")


def _check_row(line: int, cells: list[str], header: list[str], rows_before: int) -> None:
    if rows_before >= MAX_ROWS:
        raise Mistake(f"the sheet is over the limit of {MAX_ROWS:,} rows.")
    if max(map(len, cells)) > MAX_CELL:
        raise _too_long(line)
    if len(cells) > len(header):
        raise Mistake(
            f"row {line}, column {len(cells)}: {quoted(cells[-1])} has no heading. "
            "Give the column one or, if a cell has a comma in it, put that cell in quotes."
        )
