"""What chance does: it rolls the die, draws the cards, and answers for the bots."""

from collections.abc import Sequence

from tabletop.dice import Dice
from trivia.actions import Answer, Die, DrawQuestion, DrawWild, HorseSenseAction
from trivia.questions import piles
from trivia.questions.question import Question
from trivia.state import Asking, HorseSense, Quiz

WILD_ONE_IN = 8


def chance(pool: Sequence[Question], seen: Sequence[str], state: HorseSense, dice: Dice) -> HorseSenseAction:
    cards = len(state.asked) + len(state.wilds_drawn)
    if state.asking:
        accuracy = state.setup.players[state.asking.seat].accuracy or 0
        return _bot_answer(state.asking, accuracy, dice.at("answer", cards))
    if state.quiz:
        return _card(pool, seen, state, state.quiz, dice.at("card", cards))
    return Die(dice.at("die", state.rolls).roll())


def _bot_answer(asking: Asking, accuracy: int, dice: Dice) -> Answer:
    assert asking.card
    words = asking.card.answer if dice.roll(100) <= accuracy else dice.at("wrong").pick(asking.card.wrong)
    return Answer(asking.options.index(words))


def _card(
    pool: Sequence[Question], seen: Sequence[str], state: HorseSense, quiz: Quiz, dice: Dice
) -> HorseSenseAction:
    wilds = wilds_in_pile(state, quiz)
    if wilds and dice.roll(WILD_ONE_IN) == 1:
        return DrawWild(piles.freshest(wilds, state.wilds_drawn, int, dice.at("wild")))
    pile = piles.pile(pool, quiz.category, state.setup.players[quiz.seat].level)
    card = piles.draw(pile, (*seen, *state.asked), dice)
    return DrawQuestion(card, piles.shuffled_options(card, dice))


def wilds_in_pile(state: HorseSense, quiz: Quiz) -> list[int]:
    return [index for index, wild in enumerate(state.setup.wilds) if wild.category is quiz.category]
