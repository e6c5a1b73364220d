"""The one error that users see."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice


class Mistake(Exception):
    """Bad input or a refused action. The message names the cause, and is shown as it is."""


class MovedOn(Mistake):
    """A write was refused, because another window has changed what the caller last read."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Put the file, row or move in front of any mistake made inside."""
    try:
        yield
    except Mistake as mistake:
        where = str(place)  # a path that is too long must not push the cause off the screen
        raise Mistake(f"{where if len(where) <= 300 else f'{where[:60]}…{where[-60:]}'}: {mistake}") from None


def quoted(value: object) -> str:
    """A user's value as a message shows it: short, and with control codes spelled out."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or lists within lists
        return "something too big to show"
    return text if len(text) <= 50 else text[:49] + "…"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to end a message with, or nothing if no name is near."""
    from difflib import get_close_matches

    names = list(known)
    word = word[:100].lower()
    near = get_close_matches(word, names, n=1) or [name for name in names if len(word) > 2 and word in name]
    return f" Did you mean {near[0]!r}?" if near else ""


def misspelt(wanted: str, found: Iterable[str]) -> str:
    """A question to end a message with, if one of the first names found is near the one that is missing."""
    near = next((name for name in islice(found, 1000) if did_you_mean(name, [wanted])), None)
    return f" Is {quoted(near)} a misspelling?" if near else ""


def not_one_of(word: str, known: Iterable[str]) -> Mistake:
    """A Mistake to raise for an unknown word. It lists the known ones, and suggests the nearest."""
    names = list(known)
    return Mistake(f"{quoted(word)} is not one of {', '.join(names)}.{did_you_mean(word, names)}")
