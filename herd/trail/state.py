"""A game on the trail at one moment."""

from enum import Enum, auto

from attrs import frozen

from herd.trail.actions import Offer
from herd.trail.setup import TrailSetup


class Phase(Enum):
    SHUFFLE = auto()
    START = auto()
    """Roll, or first Raid or Offer."""
    DIE = auto()
    MOVE = auto()
    GIVE_UP = auto()
    TAKE = auto()
    ANSWER = auto()
    OVER = auto()


@frozen
class Trail:
    setup: TrailSetup
    phase: Phase
    spaces: tuple[int, ...]
    """Where each player's piece stands."""
    herds: tuple[tuple[int, ...], ...]
    stacks: tuple[tuple[int, ...], ...] = ()
    """The Mustang and Ranch stacks, or the ranchers' one, top first. Only a top card may be seen."""
    turn: int = 0
    """The seat whose turn it is."""
    round: int = 1
    die: int = 0
    offer: Offer | None = None
    winner: int | None = None
    adventures: tuple[int, ...] = ()
    """The face-down deck, top first, as indexes into the set-up's adventures."""
    first: int = 0
    """The seat that begins each round."""
    resting: tuple[int, ...] = ()
    """A seat is here once for each turn that it must miss."""

    # The roll for who goes first.
    contenders: tuple[int, ...] = ()
    faces: tuple[int, ...] = ()

    # This turn so far.
    rolls: int = 0
    raided: bool = False
    offered: bool = False
    landed: tuple[int, ...] = ()
    owing: tuple[int, ...] = ()
    """Who must still give up a horse, in order."""
    taking: tuple[int | None, ...] = ()
    """Whom the player has still to take a horse from, in order. None is anybody."""
    then: Phase | None = None
    """What follows `owing` and `taking`: a MOVE of `die` spots, START to roll again, or None to end."""

    @property
    def herd(self) -> tuple[int, ...]:
        """The herd of the player whose turn it is."""
        return self.herds[self.turn]

    def owner(self, card: int) -> int:
        return next(seat for seat, herd in enumerate(self.herds) if card in herd)

    def seats_from(self, seat: int) -> list[int]:
        """Every seat in the order of play, beginning with this one."""
        return [*range(seat, len(self.herds)), *range(seat)]
