"""A trivia card."""

from enum import StrEnum
from functools import cached_property
from hashlib import sha256

from attrs import field, frozen

from tabletop.errors import Mistake, quoted
from tabletop.inputs.checks import counting, each, named, text

TRUE_FALSE = ("True", "False")


class Category(StrEnum):
    CARE = "care"
    RIDING = "riding"
    ANATOMY = "anatomy"
    BREEDS = "breeds"


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@frozen
class Question:
    category: Category
    level: Level
    question: str = field(validator=named(300))
    answer: str = field(validator=named(120))
    wrong: tuple[str, ...] = field(validator=[counting(1, 3), each(named(120))])
    explanation: str = field(default="", validator=text(300))

    def __attrs_post_init__(self) -> None:
        folded = [option.casefold() for option in self.options]
        for option in self.options:
            if folded.count(option.casefold()) > 1:
                raise Mistake(f"{quoted(option)} is given twice among the answers.")

    @property
    def options(self) -> tuple[str, ...]:
        return (self.answer, *self.wrong)

    @property
    def is_true_or_false(self) -> bool:
        return set(self.options) == set(TRUE_FALSE)

    @cached_property
    def key(self) -> str:
        """What the user's history knows the card by. It does not tell which option is right."""
        words = [self.question.casefold(), *sorted(option.casefold() for option in self.options)]
        return sha256("\n".join(words).encode()).hexdigest()[:16]
