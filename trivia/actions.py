"""What players, and chance, can do in Horse Sense."""

from attrs import frozen

from trivia.questions.question import Category, Question


@frozen
class Roll:
    """A player picks up the die."""


@frozen
class Die:
    """Chance: the face that the die shows."""

    face: int


@frozen
class Move:
    path: tuple[int, ...]


@frozen
class DrawQuestion:
    """Chance: the question drawn. The card is kept whole in the record, so a save needs no pack."""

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
    """A player chooses not to challenge."""


@frozen
class Piece:
    """Pick a piece of this seat's ribbon: a rival's to take, or one's own to give up."""

    seat: int
    category: Category


HorseSenseAction = Roll | Die | Move | DrawQuestion | DrawWild | Answer | Challenge | Decline | Piece
