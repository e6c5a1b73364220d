"""Which card comes up, what can be seen of it, and how the computer answers."""

from collections import Counter

import pytest

from tabletop.dice import Dice
from tabletop.room import Room
from tabletop.seats import Seat, bot_seats
from tabletop.table import Table
from tests.support.rooms import undo
from trivia.bots import BOTS
from trivia.events import Answered
from trivia.game import horse_sense
from trivia.questions import memory, piles, practice
from trivia.questions.packs import built_in
from trivia.questions.question import Category, Level, Question
from trivia.setup import Player, Variation
from trivia.standard import standard_setup

POOL = [Question(c, Level.EASY, f"{c} {n}?", "Hay", ("Sand", "Tin")) for c in Category for n in range(5)]


def answers_in(players, seed, pool=POOL, seen=()):
    setup = standard_setup(players, Variation.HARD)
    table = Table(horse_sense(pool, seen), setup, bot_seats(len(players), ["rider"]), seed)
    Room(table, BOTS).run()
    return [event for step in table.steps for event in step.events if isinstance(event, Answered)]


def test_no_question_repeats_until_its_pile_has_been_seen_across_games():
    players, asked = [Player(name, Level.EASY, 90) for name in "AB"], []
    for seed in range(3):
        for answered in answers_in(players, seed, seen=memory.seen()):
            memory.note(answered.question, "A", None)
            asked.append(answered.question)
    for category in Category:
        pile = [card for card in asked if card.category is category]
        assert len(pile) > 5
        assert all(len(set(pile[at : at + 5])) == 5 for at in range(len(pile) - 4))


def test_each_player_is_asked_at_their_own_level_and_answers_with_their_own_accuracy():
    players = [Player("Child", Level.EASY, 45), Player("Adult", Level.HARD, 85)]
    answers = [answered for seed in range(20) for answered in answers_in(players, seed, built_in())]
    for seat, player in enumerate(players):
        own = [answered for answered in answers if answered.seat == seat]
        assert {answered.question.level for answered in own} == {player.level}
        assert 100 * sum(answered.right for answered in own) / len(own) == pytest.approx(
            player.accuracy, abs=8
        )


def test_the_answer_is_in_each_place_about_equally():
    places = Counter(piles.shuffled_options(POOL[0], Dice.seeded(seed)).index("Hay") for seed in range(900))
    assert [places[place] for place in range(3)] == pytest.approx([300] * 3, abs=45)


def test_no_view_holds_the_answer_and_undo_stops_at_a_card():
    setup = standard_setup([Player(name, Level.EASY) for name in "AB"])
    table = Table(horse_sense(POOL), setup, [Seat("A"), Seat("B")], 1)
    while not table.state.asking:
        Room(table, BOTS).advance() or table.play(table.ask(BOTS["expert"]))
    assert "answer=" in repr(table.state)
    assert "answer=" not in repr([table.view(0), table.view(1), *(step.events for step in table.steps)])
    assert not undo(table)
    table.play(table.game.choices(table.state)[0])
    assert not undo(table)


def test_a_pack_that_lacks_a_pile_is_made_up():
    assert piles.pile(POOL[:5], Category.CARE, Level.HARD) == POOL[:5]
    assert set(piles.pile(POOL[:5], Category.BREEDS, Level.HARD)) < set(built_in())


def test_practice_brings_a_missed_question_back_and_counts_by_category():
    asked = []
    for turn in range(practice.GAP + 2):
        card, _ = practice.next_question(POOL, "Ann", Category.CARE, None, Dice.seeded(turn))
        if turn == practice.GAP + 1:
            assert practice.progress(POOL, "ann")[Category.CARE] == practice.Mastery(practice.GAP, 1, 5)
        memory.note(card, "Ann", turn > 0)
        asked.append(card)
    assert asked[-1] == asked[0] and len(set(asked)) == practice.GAP + 1
    assert practice.progress(POOL, "Ann")[Category.CARE].missed == 0
    assert practice.progress(POOL, "Bob")[Category.CARE] == practice.Mastery(0, 0, 5)
