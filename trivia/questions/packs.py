"""Question packs: the built-in ones, and the user's own from spreadsheets."""

from collections.abc import Callable, Collection
from contextlib import suppress
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TypeVar

from tabletop.errors import Mistake, not_one_of, quoted, within
from tabletop.inputs.checks import CONTROL_CODES
from tabletop.inputs.files import files_in, made_folder, read_text, user_folder, write_text
from tabletop.inputs.sheets import Row, bare_word, one_line, read_sheet
from trivia.questions.question import TRUE_FALSE, Category, Level, Question

MAX_QUESTIONS = 5_000
MAX_NAME = 60
BUILT_IN, EVERY_PACK = "", "*"

E = TypeVar("E", bound=StrEnum)

_WRONG = ("wrong1", "wrong2", "wrong3")
_COLUMNS = {
    "category": ["category", "section"],
    "level": ["level", "difficulty"],
    "question": ["question"],
    "answer": ["answer", "right answer", "correct answer"],
    **{column: [column, f"wrong answer {column[-1]}"] for column in _WRONG},
    "explanation": ["explanation"],
}
_REQUIRED = ("category", "level", "question", "answer", "wrong1")


@cache
def built_in() -> tuple[Question, ...]:
    paths = sorted(Path(__file__).parent.glob("*.csv"))
    return tuple(card for path in paths for card in read_pack(path))


def read_pack(path: Path) -> tuple[Question, ...]:
    cards: dict[str, tuple[int, Question]] = {}
    with within(path):
        rows = read_sheet(path, _COLUMNS, _REQUIRED).rows
        if len(rows) > MAX_QUESTIONS:
            raise Mistake(f"there are {len(rows):,} questions; the limit is {MAX_QUESTIONS:,}.")
        for row in rows:
            card = _question(row)
            if card.key in cards:
                raise Mistake(f"row {row.line}: the same question is in row {cards[card.key][0]}.")
            cards[card.key] = row.line, card
    return tuple(card for _, card in cards.values())


def _question(row: Row) -> Question:
    category, level = row.need("category", _one_of(Category)), row.need("level", _one_of(Level))
    words = row.need("question", one_line)
    options = [row.need("answer", one_line), *(one_line(row[column]) for column in _WRONG if row[column])]
    if {option.capitalize() for option in options} <= set(TRUE_FALSE):  # spreadsheets write TRUE and FALSE
        options = [option.capitalize() for option in options]
    with row.at("wrong1"):
        if len(options) == 1:
            raise Mistake("the cell is empty. A question needs at least one wrong answer.")
    with row.at():
        return Question(category, level, words, options[0], tuple(options[1:]), one_line(row["explanation"]))


def _one_of(kind: type[E]) -> Callable[[str], E]:
    def meaning(cell: str) -> E:
        try:
            return kind(bare_word(cell))
        except ValueError:
            raise not_one_of(cell, map(str, kind)) from None

    return meaning


def _folder() -> Path:
    return user_folder() / "packs"


def own_packs() -> dict[str, Path]:
    """The files of the user's packs, by name, in alphabetical order."""
    paths = sorted(files_in(_folder()), key=lambda path: path.name.casefold())
    return {
        path.stem: path
        for path in paths
        if path.suffix.lower() == ".csv" and _is_name(path.stem) and path.is_file()
    }


def pool(pack: str) -> tuple[Question, ...]:
    """The questions of one of the user's packs, or of BUILT_IN, or of EVERY_PACK with the built-in ones."""
    if pack == BUILT_IN:
        return built_in()
    packs = own_packs()
    if pack == EVERY_PACK:
        return (*built_in(), *(card for path in packs.values() for card in read_pack(path)))
    if pack not in packs:
        raise Mistake(f"the pack {quoted(pack)} is no longer in {_folder()}.")
    return read_pack(packs[pack])


def pack_that_asked(keys: Collection[str], likeliest: str) -> str:
    """The pack that these questions came from, for a game that did not note it. Any may ask built-in ones."""
    own = set(keys) - {card.key for card in built_in()}
    if keys and not own:
        return BUILT_IN
    for pack in (likeliest, *own_packs(), EVERY_PACK):
        with suppress(Mistake):
            if own <= {card.key for card in pool(pack)}:
                return pack
    return BUILT_IN


def _is_name(name: str) -> bool:
    """Whether this can name a pack. It must begin as a word does, unlike lock files and hidden copies."""
    return (
        name[:1].isalnum() and len(name) <= MAX_NAME and not CONTROL_CODES.search(name) and "\n" not in name
    )


def add_pack(path: Path, replace: bool = False) -> str:
    """Check a sheet and copy it to the user's folder. The pack is named after the file."""
    read_pack(path)
    with within(path):
        if not _is_name(path.stem):
            raise Mistake(
                f"rename the file: a pack's name begins with a letter or digit, "
                f"and has up to {MAX_NAME} plain characters."
            )
        name = next((name for name in own_packs() if name.casefold() == path.stem.casefold()), path.stem)
        if name in own_packs() and not replace:
            raise Mistake(
                f"you already have a pack called {quoted(name)}. "
                "Rename the file, or replace the pack with `railbird pack add --force`."
            )
        content = read_text(path)
    write_text(own_packs().get(name, made_folder(_folder()) / f"{name}.csv"), content)
    return name
