"""Telling apart moves that have the same name, by where on the map they end."""

from collections.abc import Sequence

from tabletop.board import Space

_ACROSS = ("far left", "left", "middle", "right", "far right")
_DOWN = ("top", "upper", "middle", "lower", "bottom")
_WORDS_FOR = {1: (2,), 2: (1, 3), 3: (1, 2, 3), 4: (0, 1, 3, 4)}
"""Which of the five words suit so many columns or rows."""


def bearings(spaces: Sequence[Space]) -> list[str]:
    """Where each lies among the others: by column, by row or by corner, whichever tells most apart."""
    columns, rows = [space.x for space in spaces], [space.y for space in spaces]
    halves = zip(_halves(rows, "upper", "lower"), _halves(columns, "left", "right"), strict=True)
    corners = [" ".join(words) for words in halves]
    return max(_ranked(columns, _ACROSS), _ranked(rows, _DOWN), corners, key=lambda way: len(set(way)))


def _ranked(values: Sequence[int], words: Sequence[str]) -> list[str]:
    order = sorted(set(values))
    suited = _WORDS_FOR.get(len(order), range(len(words)))
    return [words[suited[order.index(value) * len(suited) // len(order)]] for value in values]


def _halves(values: Sequence[int], first: str, last: str) -> list[str]:
    return [first if 2 * value < min(values) + max(values) else last for value in values]
