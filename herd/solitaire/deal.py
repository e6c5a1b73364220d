"""The set-up and the shuffle of a solitaire. The table's seed is the deal's number."""

from collections.abc import Iterable, Sequence

from attrs import field, frozen

from herd.deck import HorseCard
from tabletop.dice import Dice
from tabletop.game import Outcome
from tabletop.inputs.checks import counting
from tabletop.seats import Seat

Cards = tuple[HorseCard, ...]


@frozen
class SolitaireSetup:
    deck: Cards = field(validator=counting(1, 55))
    pictures: bool = False
    """Whether this is the picture-side-up challenge. It changes what is shown, and no rule."""


@frozen
class Shuffle:
    order: tuple[int, ...]
    """Places in the set-up's deck, the top card first."""

    @classmethod
    def of(cls, deck: Cards, dice: Dice) -> "Shuffle":
        return cls(dice.at("shuffle").shuffled(range(len(deck))))

    def done_to(self, deck: Cards) -> Cards:
        return tuple(deck[place] for place in self.order)


def shuffle_refusal(action: object, deck: Cards) -> str | None:
    """Why the action cannot open a game."""
    if not isinstance(action, Shuffle):
        return "the deck must be shuffled first."
    return None if sorted(action.order) == list(range(len(deck))) else "a shuffle must hold each card once."


def solitaire_outcome(seats: Sequence[Seat], won: bool, left: int, unit: str) -> Outcome:
    """The end of a solitaire. Its figure is how many cards or stacks are `left`, of which fewer is better."""
    names, details = (seats[0].name,), ({f"{unit}s_left": left},)
    return Outcome(names=names, winning_seats=(0,) * won, figure=left, details=details)


def order_hidden(cards: Iterable[HorseCard]) -> Cards:
    """The cards sorted by name, so that a view shows which they are but not how they lie."""
    return tuple(sorted(cards, key=lambda card: card.name))
