"""Small pieces of English that every game needs."""

from collections.abc import Callable, Sequence
from itertools import chain, count


def ordinal(number: int) -> str:
    """A number as a place: "1st", "12th", "23rd"."""
    suffix = "th" if 10 <= number % 100 <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def counted(number: int, thing: str, things: str = "") -> str:
    """A number with its noun: "1 horse", "1,200 horses". `things` is an irregular plural."""
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"


def listed(names: Sequence[str]) -> str:
    """Names as a phrase: "A, B and C"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def shortened(words: str, longest: int) -> str:
    """The words cut to `longest` characters, ending in … if any were lost."""
    return words if len(words) <= longest else words[: longest - 1] + "…"


def dollars(cents: int) -> str:
    """Cents as money to show: "$1,200", "-$2.50"."""
    whole, rest = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${whole:,}{f'.{rest:02}' if rest else ''}"


def in_dollars(cents: int) -> int | float:
    """Cents as a number of dollars, for JSON or a spreadsheet: whole if it can be."""
    return cents / 100 if cents % 100 else cents // 100


def first_free(name: str, is_taken: Callable[[str], bool]) -> str:
    """The name or, if that is taken, the first free one of name-2, name-3 and so on."""
    names = chain([name], (f"{name}-{number}" for number in count(2)))
    return next(name for name in names if not is_taken(name))
