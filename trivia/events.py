"""What happens in Horse Sense."""

from attrs import frozen

from trivia.questions.question import Category, Question
from trivia.setup import Wild


@frozen
class Rolled:
    seat: int
    face: int


@frozen
class Walked:
    seat: int
    path: tuple[int, ...]


@frozen
class Bumped:
    """A player was sent back to the barn, by a rival or a wild card."""

    seat: int


@frozen
class Challenged:
    seat: int
    rival: int
    category: Category


@frozen
class Asked:
    seat: int
    category: Category


@frozen
class Answered:
    seat: int
    question: Question
    options: tuple[str, ...]
    chosen: int
    right: bool


@frozen
class WildDrawn:
    seat: int
    wild: Wild


@frozen
class Kept:
    """In the hard game, a player gave the first of a section's two right answers."""

    seat: int
    category: Category


@frozen
class Gained:
    seat: int
    category: Category
    rival: int | None = None
    """Whose piece it was, if it did not come from the pile."""


@frozen
class Returned:
    """A piece of this player's went back to its pile."""

    seat: int
    category: Category


@frozen
class NoPiece:
    """A piece should have changed hands, and there was none to do so."""


@frozen
class Missed:
    seat: int


@frozen
class Won:
    seat: int


HorseSenseEvent = (
    Rolled
    | Walked
    | Bumped
    | Challenged
    | Asked
    | Answered
    | WildDrawn
    | Kept
    | Gained
    | Returned
    | NoPiece
    | Missed
    | Won
)
