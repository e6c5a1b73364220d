"""The rules of Horse Doubles."""

from attrs import evolve, frozen

from herd.deck import HorseCard, full_deck
from herd.doubles.grid import SPACES, Marks, in_line, pairs, put, shifted, spaces, what_follows
from herd.solitaire.deal import (
    Cards,
    Shuffle,
    SolitaireSetup,
    order_hidden,
    shuffle_refusal,
    solitaire_outcome,
)
from tabletop.game import CHANCE, NOBODY, Game

Grid = tuple[HorseCard | None, ...]


@frozen
class Pair:
    first: int
    second: int


@frozen
class Place:
    """The top card of the deck goes to this space."""

    space: int


@frozen
class Shifted:
    before: Grid


DoublesAction = Shuffle | Pair | Place


@frozen
class Doubles:
    deck: Cards
    """The cards still to deal, the top one first. They are held picture side up, so that one is public."""
    grid: Grid = ()
    """The card in each space, or None. The tuple is empty until the deal."""
    filling: bool = False

    @property
    def marks(self) -> Marks:
        return tuple(card.marking if card else None for card in self.grid)


def doubles_deck() -> Cards:
    """The deck without the three horses marked Pastern, which could never all pair."""
    return tuple(card for card in full_deck() if card.marking != "Pastern")


def cards_left(state: Doubles) -> int:
    return len(state.deck) + sum(card is not None for card in state.grid)


def pairing_spaces(state: Doubles) -> list[int]:
    """Where the card being added would be in line with its own marking."""
    if not state.filling:
        return []
    marks, mark = state.marks, state.deck[0].marking
    alike = [place for place, other in enumerate(marks) if other == mark]
    return [space for space in spaces(marks) if any(in_line(space, place) for place in alike)]


def _choices(state: Doubles) -> list[DoublesAction]:
    if state.filling:
        return [Place(space) for space in spaces(state.marks)]
    return [Pair(*pair) for pair in pairs(state.marks)]


def _actor(state: Doubles) -> int:
    if not state.grid:
        return CHANCE
    return 0 if _choices(state) else NOBODY


def _check(state: Doubles, action: DoublesAction) -> str | None:
    if not state.grid:
        return shuffle_refusal(action, state.deck)
    match action:
        case Pair(first, second):
            return "fill every space first." if state.filling else _pair_refusal(state, first, second)
        case Place(space):
            if not state.filling:
                return "take every pair first."
            return None if space in spaces(state.marks) else "the new horse needs an empty space."
    return "the cards are already dealt."


def _pair_refusal(state: Doubles, first: int, second: int) -> str | None:
    one, other = (state.grid[space] if 0 <= space < SPACES else None for space in (first, second))
    if one is None or other is None or first == second:
        return "a pair takes two horses."
    if not in_line(first, second):
        return f"{one.name} and {other.name} are not in the same row or column."
    if one.marking != other.marking:
        return f"the markings differ: {one.marking} for {one.name}, {other.marking} for {other.name}."
    return None


def _played(state: Doubles, action: DoublesAction) -> Doubles:
    match action:
        case Shuffle():
            cards = action.done_to(state.deck)
            return Doubles(cards[SPACES:], (*cards, *[None] * SPACES)[:SPACES])
        case Pair(first, second):
            return evolve(state, grid=put(state.grid, None, first, second))
        case Place(space):
            return evolve(state, grid=put(state.grid, state.deck[0], space), deck=state.deck[1:])


def _apply(state: Doubles, action: DoublesAction) -> tuple[Doubles, tuple[Shifted, ...]]:
    state = _played(state, action)
    shifts, filling = what_follows(state.marks, state.filling, len(state.deck))
    grid = shifted(state.grid) if shifts else state.grid
    return Doubles(state.deck, grid, filling), () if grid == state.grid else (Shifted(state.grid),)


DOUBLES = Game[SolitaireSetup, Doubles, DoublesAction, Shifted](
    name="horse-doubles",
    setup_type=SolitaireSetup,
    action_types=(Shuffle, Pair, Place),
    seats=lambda setup: 1,
    start=lambda setup: Doubles(setup.deck),
    actor=_actor,
    choices=_choices,
    chance=lambda state, dice: Shuffle.of(state.deck, dice),
    check=_check,
    apply=_apply,
    outcome=lambda state, seats: solitaire_outcome(seats, not cards_left(state), cards_left(state), "card"),
    view=lambda state, seat: evolve(state, deck=state.deck[:1] + order_hidden(state.deck[1:])),
)
