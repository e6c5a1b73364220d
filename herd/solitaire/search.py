"""A beam search that widens until it wins, has seen everything, or has spent its budget.

The budget counts positions, not seconds, so an answer is the same on every machine.
"""

from collections.abc import Callable, Hashable, Iterable
from enum import StrEnum
from heapq import nlargest
from typing import Generic, TypeVar

from attrs import frozen

Position = TypeVar("Position", bound=Hashable)
Play = TypeVar("Play")

_FIRST_WIDTH, _WIDENING = 4, 4


class Winnability(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNSURE = "unsure"


@frozen
class Solution(Generic[Play]):
    verdict: Winnability
    line: tuple[Play, ...] = ()
    """The plays that win, or else the longest run of plays that was found."""


@frozen
class Puzzle(Generic[Position, Play]):
    plays: Callable[[Position], Iterable[tuple[Play, Position]]]
    is_won: Callable[[Position], bool]
    promise: Callable[[Position], float]
    """Ranks positions that are the same number of plays from the start: higher is better."""


def solve(puzzle: Puzzle[Position, Play], start: Position, budget: int) -> Solution[Play]:
    width, longest = _FIRST_WIDTH, tuple[Play, ...]()
    while budget > 0:
        answer, seen = sweep(puzzle, start, width, budget)
        if answer.verdict != Winnability.UNSURE:
            return answer
        width, budget, longest = width * _WIDENING, budget - seen, max(longest, answer.line, key=len)
    return Solution(Winnability.UNSURE, longest)


def sweep(
    puzzle: Puzzle[Position, Play], start: Position, width: int, budget: int
) -> tuple[Solution[Play], int]:
    """Search once at this width, and count the positions seen. Only a pass that drops none proves a loss."""
    beam: dict[Position, tuple[Play, ...]] = {start: ()}
    seen, dropped = 0, False
    while True:
        reached: dict[Position, tuple[Play, ...]] = {}
        for position, line in beam.items():
            if puzzle.is_won(position):
                return Solution(Winnability.WINNABLE, line), seen
            if seen + len(reached) >= budget:
                return Solution(Winnability.UNSURE, line), budget
            for play, after in puzzle.plays(position):
                if after not in reached:
                    reached[after] = (*line, play)
        if not reached:
            return Solution(
                Winnability.UNSURE if dropped else Winnability.LOST, next(iter(beam.values()))
            ), seen
        seen, beam = seen + len(reached), reached
        if len(reached) > width:
            dropped, beam = True, {kept: reached[kept] for kept in nlargest(width, reached, puzzle.promise)}
