"""The bot, which sees only the top of the deck, and the solver, which sees all of it."""

from collections.abc import Iterator

from herd.doubles.game import Doubles, DoublesAction, Pair, Place
from herd.doubles.grid import Marks, in_line, loners, pairs, put, shifted, spaces, what_follows
from herd.solitaire import search
from tabletop.dice import Dice

BUDGET = 20_000

_Position = tuple[Marks, bool, tuple[str, ...]]
"""The grid, whether it is being filled, and the deck. Horses with one marking are all alike here."""


def bot(view: Doubles, dice: Dice) -> DoublesAction:
    marks = view.marks
    if view.filling:
        return Place(max(spaces(marks), key=lambda space: _worth(put(marks, view.deck[0].marking, space))))
    return Pair(*min(pairs(marks), key=lambda pair: len(loners(put(marks, None, *pair)))))


def _worth(marks: Marks) -> tuple[int, int]:
    """Rate a grid: few horses without a partner is best, and then many of them in line with a space."""
    alone, empty = loners(marks), spaces(marks)
    waiting = [at for at, mark in enumerate(marks) if mark in alone]
    return -len(alone), sum(any(in_line(at, space) for space in empty) for at in waiting)


def _settled(marks: Marks, filling: bool, deck: tuple[str, ...]) -> _Position:
    shifts, filling = what_follows(marks, filling, len(deck))
    return shifted(marks) if shifts else marks, filling, deck


def _plays(position: _Position) -> Iterator[tuple[DoublesAction, _Position]]:
    marks, filling, deck = position
    if filling:
        for space in spaces(marks):
            yield Place(space), _settled(put(marks, deck[0], space), True, deck[1:])
        return
    found = pairs(marks)
    for pair in found:
        # Nothing shifts until all pairs have gone, so the order of the markings cannot matter.
        if marks[pair[0]] == marks[found[0][0]]:
            yield Pair(*pair), _settled(put(marks, None, *pair), False, deck)


_PUZZLE = search.Puzzle[_Position, DoublesAction](
    _plays,
    is_won=lambda position: not position[2] and not any(position[0]),
    promise=lambda position: -len(loners(position[0])),
)


def solve(state: Doubles, budget: int = BUDGET) -> search.Solution[DoublesAction]:
    start = state.marks, state.filling, tuple(card.marking for card in state.deck)
    return search.solve(_PUZZLE, start, budget)
