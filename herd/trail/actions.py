"""What players, and chance, can do on the trail. A card is its index in the set-up's deck."""

from attrs import frozen


@frozen
class Shuffle:
    """Chance: the order of the horse cards and of the adventure cards, the top first."""

    horses: tuple[int, ...]
    adventures: tuple[int, ...]


@frozen
class Die:
    """Chance: the face that the die shows."""

    face: int


@frozen
class Roll:
    """A player is done with raids and trades, and picks up the die."""


@frozen
class Move:
    path: tuple[int, ...]


@frozen
class Raid:
    bachelor: int
    mare: int


@frozen
class GiveUp:
    card: int


@frozen
class Take:
    card: int


@frozen
class Offer:
    give: int
    want: int


@frozen
class Answer:
    accept: bool


TrailAction = Shuffle | Die | Roll | Move | Raid | GiveUp | Take | Offer | Answer
