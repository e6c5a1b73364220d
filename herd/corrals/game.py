"""The rules of Corrals."""

from attrs import evolve, frozen

from herd.deck import HorseCard, full_deck
from herd.solitaire.deal import (
    Cards,
    Shuffle,
    SolitaireSetup,
    order_hidden,
    shuffle_refusal,
    solitaire_outcome,
)
from tabletop.game import CHANCE, NOBODY, Game

GOAL = 3
REACHES = (1, 3)


@frozen
class Deal:
    """The next card goes to the right end of the row."""


@frozen
class Move:
    """Put one stack onto another. Stacks are counted from 0 at the left."""

    stack: int
    onto: int


CorralsAction = Shuffle | Deal | Move


@frozen
class Corrals:
    deck: Cards
    """The cards still to deal, the top one first."""
    row: tuple[Cards, ...] = ()
    """The stacks, each with its top card first. Empty until the shuffle, which also lays the first card."""


def corrals_deck() -> Cards:
    return tuple(card for card in full_deck() if not card.is_mustang)


def matches(one: HorseCard, other: HorseCard) -> bool:
    return one.category == other.category or one.ranch == other.ranch


def is_won(state: Corrals) -> bool:
    return not state.deck and len(state.row) <= GOAL


def moves(state: Corrals) -> list[Move]:
    return [
        Move(at, at - reach)
        for at, stack in enumerate(state.row)
        for reach in REACHES
        if at >= reach and matches(stack[0], state.row[at - reach][0])
    ]


def _choices(state: Corrals) -> list[CorralsAction]:
    return [*moves(state), Deal()] if state.deck else [*moves(state)]


def _actor(state: Corrals) -> int:
    if not state.row:
        return CHANCE
    return NOBODY if is_won(state) or not _choices(state) else 0


def _check(state: Corrals, action: CorralsAction) -> str | None:
    if not state.row:
        return shuffle_refusal(action, state.deck)
    match action:
        case Deal():
            return None if state.deck else "the deck is empty."
        case Move(stack, onto):
            if not 0 <= onto < stack < len(state.row) or stack - onto not in REACHES:
                return "a stack moves onto the one just before it, or onto the third before it."
            one, other = state.row[stack][0], state.row[onto][0]
            if not matches(one, other):
                return f"{one.name} and {other.name} share neither a breed type nor a ranch."
            return None
    return "the deck is already shuffled."


def _played(state: Corrals, action: CorralsAction) -> Corrals:
    match action:
        case Shuffle():
            return _played(Corrals(action.done_to(state.deck)), Deal())
        case Deal():
            return Corrals(state.deck[1:], (*state.row, state.deck[:1]))
        case Move(stack, onto):
            row = list(state.row)
            row[onto] = row.pop(stack) + row[onto]
            return evolve(state, row=tuple(row))


CORRALS_GAME = Game[SolitaireSetup, Corrals, CorralsAction, None](
    name="corrals",
    setup_type=SolitaireSetup,
    action_types=(Shuffle, Deal, Move),
    seats=lambda setup: 1,
    start=lambda setup: Corrals(setup.deck),
    actor=_actor,
    choices=_choices,
    chance=lambda state, dice: Shuffle.of(state.deck, dice),
    check=_check,
    apply=lambda state, action: (_played(state, action), ()),
    outcome=lambda state, seats: solitaire_outcome(seats, is_won(state), len(state.row), "stack"),
    view=lambda state, seat: evolve(state, deck=order_hidden(state.deck)),
)
