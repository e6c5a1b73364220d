"""What players, and chance, can do in Horse Sense."""

from attrs import frozen

from trivia.questions.question import Category, Question


@frozen
class Roll:
    """A player picks up the die."""


@frozen
class Die:
    """Chance."""

    face: int


@frozen
class Move:
    path: tuple[int, ...]


@frozen
class DrawQuestion:
    """Chance. The card is kept whole in the record, so a save needs no pack."""

    question: Question
    options: tuple[str, ...]


@frozen
class DrawWild:
    """Chance: an index into the set-up's wild cards."""

    wild: int


@frozen
class Answer:
    option: int


@frozen
class Challenge:
    seat: int
    category: Category


@frozen
class Decline:
    """No challenge."""


@frozen
class Piece:
    """Take, or give up, this piece of this player's ribbon. Off their own pile, the seat is one's own."""

    seat: int
    category: Category


HorseSenseAction = Roll | Die | Move | DrawQuestion | DrawWild | Answer | Challenge | Decline | Piece
