"""Practice for one."""

from collections.abc import Sequence

from attrs import frozen

from tabletop.dice import Dice
from trivia.questions import memory, piles
from trivia.questions.packs import built_in
from trivia.questions.question import Category, Level, Question

GAP = 3
"""How many other questions come before a missed one is asked again."""


@frozen
class Mastery:
    """How much of one category a player knows."""

    known: int
    """How many questions were answered rightly the last time that they were asked."""
    missed: int
    total: int


def next_question(
    pool: Sequence[Question], player: str, category: Category | None, level: Level | None, dice: Dice
) -> tuple[Question, tuple[str, ...]]:
    """A missed question that is due, or else a new one, or else the one answered longest ago."""
    cards, answers = _cards(pool, category, level), memory.answers(player)
    due = [card for card in cards if (last := answers.get(card.key)) and not last.right and last.since >= GAP]
    new = [card for card in cards if card.key not in answers]
    if new and not due:
        card = piles.draw(new, memory.seen(), dice)
    else:
        card = piles.draw(due or cards, list(answers), dice)
    return card, piles.shuffled_options(card, dice)


def _cards(pool: Sequence[Question], category: Category | None, level: Level | None) -> list[Question]:
    """The questions to practise. What the pool lacks is made up as in the board game."""
    if not any(category in (None, card.category) for card in pool):
        pool = built_in()
    cards = [card for card in pool if category in (None, card.category)]
    if level is None:
        return cards
    sections = dict.fromkeys(card.category for card in cards)
    return [card for section in sections for card in piles.pile(cards, section, level)]


def progress(pool: Sequence[Question], player: str) -> dict[Category, Mastery]:
    answers, found = memory.answers(player), {}
    for category in Category:
        keys = {card.key for card in pool if card.category is category}
        results = [answers[key].right for key in keys & answers.keys()]
        found[category] = Mastery(results.count(True), results.count(False), len(keys))
    return found
