import pytest

from racing.rules.actions import LaneDraw, Ride, Roll, Throw
from racing.rules.game import RACE
from tests.support.racing import at_gate, card, horse, house, placed, play


@pytest.mark.parametrize(
    ("runners", "throw", "order"),
    [
        (6, Throw(4, 1), (4, 5, 6, 1, 2, 3)),
        (3, Throw(3, 1), (3, 1, 2)),
        (3, Throw(5, 1), (1, 2, 3)),
        (8, Throw(2, 1, first=7), (7, 8, 1, 2, 3, 4, 5, 6)),
    ],
)
def test_the_moving_order(runners, throw, order):
    assert play(at_gate(card(runners)), throw).waiting == order


def test_horses_that_are_out_are_skipped():
    assert play(placed(card(), {2: (1, 1), 5: (2, 1)}), Throw(3, 1)).waiting == (5, 2)


@pytest.mark.parametrize(
    ("discipline", "bonus", "allowance"),
    [
        ("thoroughbred", 3, 2),
        ("quarter-horse", 1, 0),
        ("appaloosa", 1, 0),
        ("harness", 2, 0),
        ("steeplechase", 3, 2),
    ],
)
def test_a_count_is_block_white_die_bonus_and_allowance(discipline, bonus, allowance):
    field = [horse(6, bonus=8), horse(6, bonus=7), horse(6, bonus=8, apprentice=True)]
    race = play(at_gate(card(field, discipline)), Throw(3, 4))
    assert [race.count(post) for post in (1, 2, 3)] == [10, 10 + bonus, 10 + allowance]


def counts_by_turn(race_card, rulebook=None):
    races = (placed(race_card, {1: (1, 0)}, rulebook, turn=turn) for turn in range(5))
    return [play(race, Throw(1, 1)).count(1) for race in races]


@pytest.mark.parametrize(("restart", "counts"), [(False, [10, 8, 4, 4, 4]), (True, [10, 8, 4, 10, 8])])
def test_a_row_that_is_used_up(restart, counts):
    assert counts_by_turn(card([horse(9, 7, 3), horse(*[1] * 8)], restart_rows=restart)) == counts


@pytest.mark.parametrize(
    ("when", "counts"), [("first turn", [8, 6, 6, 6, 6]), ("every turn", [8] * 5), ("never", [6] * 5)]
)
def test_when_the_allowance_is_given(when, counts):
    assert counts_by_turn(card([horse(5, apprentice=True), horse()]), house(allowance=when)) == counts


@pytest.mark.parametrize(
    ("runners", "action", "reason"),
    [
        (6, Throw(0, 1), "the red die must show 1 to 6, not 0"),
        (6, Throw(1, 7), "the white die must show 1 to 6, not 7"),
        (6, Throw(1, 1, 1), "only a field over six"),
        (7, Throw(1, 1), "needs `first`"),
        (7, Throw(1, 1, 8), "1 to 7, not 8"),
        (6, Roll(1), "waiting for the turn's dice"),
        (6, Ride(()), "waiting for the turn's dice"),
        (6, LaneDraw((1, 2)), "waiting for the turn's dice"),
    ],
)
def test_impossible_dice_and_actions_out_of_turn_are_refused(runners, action, reason):
    assert reason in RACE.check(at_gate(card(runners)), action)
