"""The four-by-four grid, numbered row by row from the top left, and the printed timing of its shifts."""

from itertools import combinations
from typing import TypeVar

T = TypeVar("T")

SIDE = 4
SPACES = SIDE * SIDE

Marks = tuple[str | None, ...]
"""The marking in each space, or None where it is empty."""


def in_line(first: int, second: int) -> bool:
    return first // SIDE == second // SIDE or first % SIDE == second % SIDE


_IN_LINE = [two for two in combinations(range(SPACES), 2) if in_line(*two)]


def pairs(marks: Marks) -> list[tuple[int, int]]:
    return [(a, b) for a, b in _IN_LINE if marks[a] == marks[b] and marks[a]]


def spaces(marks: Marks) -> list[int]:
    return [space for space, mark in enumerate(marks) if mark is None]


def put(cells: tuple[T | None, ...], cell: T | None, *places: int) -> tuple[T | None, ...]:
    changed = list(cells)
    for place in places:
        changed[place] = cell
    return tuple(changed)


def shifted(cells: tuple[T | None, ...]) -> tuple[T | None, ...]:
    """The grid with each column's cards moved up to close its gaps."""
    moved: list[T | None] = [None] * SPACES
    for column in range(SIDE):
        for row, cell in enumerate(filter(None, cells[column::SIDE])):
            moved[row * SIDE + column] = cell
    return tuple(moved)


def what_follows(marks: Marks, filling: bool, deck: int) -> tuple[bool, bool]:
    """After a play, with `deck` cards to come: whether the cards shift up, and whether a card is added next.

    Every space is filled before a pair goes, and every pair goes before the cards shift.
    """
    can_fill = deck > 0 and None in marks
    if filling and can_fill:
        return False, True
    if pairs(marks):
        return False, False
    return True, can_fill and not pairs(shifted(marks))


def loners(marks: Marks) -> list[str]:
    """The markings that stay when pairs are taken in reading order."""
    left = list(marks)
    for first, second in pairs(marks):
        if left[first] and left[second]:
            left[first] = left[second] = None
    return [mark for mark in left if mark]
