import json
from functools import cache
from random import Random

import pytest

from herd.corrals.description import CORRALS
from herd.corrals.game import Corrals, corrals_deck
from herd.doubles.description import HORSE_DOUBLES
from herd.solitaire.deal import Shuffle
from herd.solitaire.description import PLAYER, solitaire_score
from herd.solitaire.records import PersonalBests, record, subject
from herd.solitaire.search import Winnability
from tabletop.record import read_record, write_record
from tabletop.storage.scores import Score, keep_score, scores
from tests.support.commands import json_of

both = pytest.mark.parametrize("solitaire", [HORSE_DOUBLES, CORRALS], ids=lambda kind: kind.game.name)


def small_positions(solitaire):
    for seed in range(100):
        random = Random(seed)
        if solitaire is CORRALS:
            cards = random.sample(corrals_deck(), 8)
            yield Corrals(tuple(cards[3:]), tuple((card,) for card in cards[:3]))
        else:
            table = solitaire.dealt(seed)
            while not table.is_over and len(table.state.deck) > 2:
                slips = random.random() < 0.2
                table.play(
                    random.choice(table.game.choices(table.state))
                    if slips
                    else table.ask(solitaire.bots["good"])
                )
            if not table.is_over:
                yield table.state


@both
def test_the_solver_agrees_with_trying_everything(solitaire):
    game = solitaire.game

    @cache
    def can_win(state):
        if game.actor(state) < 0:
            return bool(game.outcome(state, [PLAYER]).winners)
        return any(can_win(game.apply(state, a)[0]) for a in game.choices(state))

    found = {(can_win(state), solitaire.solve(state).verdict) for state in small_positions(solitaire)}
    assert found == {(True, Winnability.WINNABLE), (False, Winnability.LOST)}


@both
@pytest.mark.parametrize("first", [0, 100, 2**63 - 1])
def test_a_winnable_deals_solution_replays_to_a_win(solitaire, first):
    table = solitaire.dealt(solitaire.find_deal(first, winnable=True))
    for action in solitaire.solve(table.state).line:
        table.play(action)
    assert table.outcome.winners == ["You"]


@both
def test_a_spent_budget_is_unsure_and_never_lost(solitaire):
    state = solitaire.dealt(solitaire.find_deal(1, winnable=True)).state
    assert solitaire.solve(state, 20).verdict == Winnability.UNSURE


@both
def test_following_hints_wins_and_the_mark_outlasts_undo_and_a_save(solitaire):
    table = solitaire.dealt(solitaire.find_deal(5, winnable=True))
    room = solitaire.room_for(table)
    assert not table.helped
    while not table.is_over:
        room.submit(0, room.hint()().action, room.step)
    assert table.outcome.winners and solitaire_score(table).helped
    table.rewind(1)
    assert read_record(table.game, json.loads(json.dumps(write_record(table)))).helped


@both
def test_a_shuffle_must_hold_each_card_once(solitaire):
    opening = solitaire.dealt(1).state_after(0)
    assert "each card once" in solitaire.game.check(opening, Shuffle((0,) * len(opening.deck)))


def test_helped_games_and_pictures_are_scored_apart():
    for seed, left in enumerate([0, 0, 12, 0]):
        keep_score(Score("g", subject(False, False), seed, () if left else ("You",), figure=left))
    keep_score(Score("g", subject(False, True), 0, (), figure=8, helped=True))
    assert record(scores("g"), pictures=False, helped=False) == PersonalBests(4, 3, 0, 2)
    assert record(scores("g"), pictures=False, helped=True) == PersonalBests(1, 0, 8, 0)
    assert record(scores("g"), pictures=True, helped=False) == PersonalBests(0, 0, None, 0)


@pytest.mark.parametrize(
    ("name", "key", "goal"), [("horse-doubles", "cards_left", 0), ("corrals", "stacks_left", 3)]
)
def test_auto_repeats_and_names_a_winner_only_for_a_win(name, key, goal):
    results = [json_of("play", name, "--auto", "--seed", seed) for seed in range(6)]
    assert results[0] == json_of("play", name, "--auto", "--seed", 0)
    assert any(result["winners"] for result in results)
    for result in results:
        assert bool(result["winners"]) == (result["players"][0][key] <= goal)


def test_a_deal_with_no_first_play_is_passed_over():
    assert HORSE_DOUBLES.dealt(4).is_over
    assert [HORSE_DOUBLES.find_deal(number, winnable=False) for number in (3, 4)] == [3, 5]
