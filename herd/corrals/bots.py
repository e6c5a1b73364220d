"""The bot, which sees only the row, and the solver, which sees the deck too.

Moves go leftwards and cards are dealt on the right, so dealing never spoils a move. Both therefore search
the row as it would lie with the whole deck dealt.
"""

from collections.abc import Iterable, Iterator
from operator import and_

from herd.corrals.game import (
    GOAL,
    REACHES,
    Corrals,
    CorralsAction,
    Deal,
    Move,
)
from herd.deck import HorseCard
from herd.solitaire import search
from tabletop.dice import Dice

BUDGET = 50_000
_BOT_WIDTH = 2

_Row = tuple[int, ...]
"""The top cards. Each has one bit for its ranch and one for its breed type, so `&` finds a match."""


def _row(cards: Iterable[HorseCard]) -> _Row:
    bits: dict[str | None, int] = {}
    return tuple(
        bits.setdefault(card.ranch, 1 << len(bits)) | bits.setdefault(card.category, 1 << len(bits))
        for card in cards
    )


def _plays(row: _Row) -> Iterator[tuple[tuple[int, int], _Row]]:
    for reach in REACHES:
        for onto, card in enumerate(row[reach:]):
            if card & row[onto]:
                stack = onto + reach
                yield (stack, onto), (*row[:onto], card, *row[onto + 1 : stack], *row[stack + 1 :])


def _promise(row: _Row) -> int:
    """Rate a row by its moves, and by the horses that match the last, which nothing can cover."""
    misses = [*map(and_, row, row[1:]), *map(and_, row, row[3:]), *map(row[-1].__and__, row)]
    return -misses.count(0)


_PUZZLE = search.Puzzle[_Row, tuple[int, int]](_plays, lambda row: len(row) <= GOAL, _promise)


def bot(view: Corrals, dice: Dice) -> CorralsAction:
    """Deals every card, and then looks ahead along a few lines."""
    if view.deck:
        return Deal()
    answer, _ = search.sweep(_PUZZLE, _row(stack[0] for stack in view.row), _BOT_WIDTH, BUDGET)
    return Move(*answer.line[0])


def solve(state: Corrals, budget: int = BUDGET) -> search.Solution[CorralsAction]:
    answer = search.solve(_PUZZLE, _row([*(stack[0] for stack in state.row), *state.deck]), budget)
    return search.Solution(answer.verdict, tuple(_with_deals(answer.line, len(state.row), len(state.deck))))


def _with_deals(line: Iterable[tuple[int, int]], stacks: int, deck: int) -> Iterator[CorralsAction]:
    """The moves, with each card dealt only when it is needed."""
    for stack, onto in line:
        needed = max(0, stack + 1 - stacks)
        yield from [Deal()] * needed
        yield Move(stack, onto)
        stacks, deck = stacks + needed - 1, deck - needed
    yield from [Deal()] * deck
