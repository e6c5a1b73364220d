import pytest
from attrs import evolve

from racing.rules.actions import LaneDraw, Throw
from racing.rules.course import cell_at
from racing.rules.game import RACE
from racing.rules.heats import result
from racing.rules.state import Due, Runner
from tabletop.dice import Dice
from tests.support.racing import at_gate, card, horse, house, places, play, straight_on, where


def meeting(discipline="thoroughbred", runners=4, **rules):
    return at_gate(card([horse(9)] * runners, discipline, 20, heats=True), house(**rules))


def heat(race, *order, behind=None):
    """Run a heat in which the winner stops on 30, and each other horse one space further back or `behind`."""
    assert sorted(order) == sorted(race.lineup)
    gaps = {post: gap for gap, post in enumerate(order)} | (behind or {})
    cells = {post: cell_at(race.setup.course, (post, 20 - gap)) for post, gap in gaps.items()}
    runners = tuple(Runner(cells[post]) if post in cells else Runner() for post in race.setup.card.posts)
    race, number = evolve(race, runners=runners), len(race.heats)
    while len(race.heats) == number:
        race = straight_on(play(race, Throw(1, 1, 1 if len(runners) > 6 else None)))
    return race


def final_order(race):
    assert race.due is Due.NOTHING
    assert [place for _, place in places(result(race))] == list(range(1, len(race.runners) + 1))
    return [placing.post for placing in result(race)]


@pytest.mark.parametrize("discipline", ["thoroughbred", "harness"])
def test_the_first_to_win_two_heats_wins(discipline):
    assert final_order(heat(heat(meeting(discipline), 3, 1, 4, 2), 3, 2, 1, 4)) == [3, 2, 1, 4]


def test_a_new_heat_lines_up_in_finishing_order_and_moves_in_post_order():
    race = heat(meeting(), 3, 1, 4, 2)
    assert [where(race, post) for post in (3, 1, 4, 2)] == [(1, 0), (2, 0), (3, 0), (4, 0)]
    assert (race.heat, race.turn) == (2, 0)
    assert play(race, Throw(2, 1)).waiting == (2, 3, 4, 1)


def test_fifteen_spaces_behind_is_distanced_but_the_horse_completes_the_heat():
    race = heat(meeting(), 1, 2, 3, 4, behind={3: 14, 4: 15})
    assert (race.heats[0].distanced, len(race.heats[0].finish), race.lineup) == ((4,), 4, (1, 2, 3))


def test_the_house_sets_the_distance_and_a_finished_horse_can_be_distanced():
    assert heat(meeting(distanced_at=3), 1, 2, 3, 4).heats[0].distanced == (4,)


def test_a_winner_that_distances_the_field_wins_at_once():
    assert final_order(heat(meeting(), 2, 1, 3, 4, behind={1: 15, 3: 16, 4: 17})) == [2, 1, 3, 4]


def test_a_heat_winner_is_never_distanced():
    race = heat(heat(meeting(), 1, 2, 3, 4), 2, 3, 4, 1, behind={4: 16, 1: 18})
    assert race.heats[1].distanced == (4,)


def test_two_thoroughbred_winners_run_off_in_lanes_drawn_by_lot():
    race = heat(heat(meeting(), 1, 2, 3, 4, behind={4: 15}), 2, 3, 1)
    assert {RACE.chance(race, Dice.seeded(seed)) for seed in range(20)} == {
        LaneDraw((1, 2)),
        LaneDraw((2, 1)),
    }
    assert "between posts [1, 2]" in RACE.check(race, LaneDraw((2, 3)))
    race = play(race, LaneDraw((2, 1)))
    assert (where(race, 2), where(race, 1), race.setup.course.lanes) == ((1, 0), (2, 0), 6)
    assert final_order(heat(race, 1, 2)) == [1, 2, 3, 4]


def test_without_a_run_off_everyone_runs_on_and_heats_won_come_before_places():
    race = meeting(run_off=False)
    for order in [(1, 2, 3, 4), (2, 1, 3, 4), (3, 1, 2, 4), (2, 4, 3, 1)]:
        race = heat(race, *order)
    assert final_order(race) == [2, 3, 1, 4]


@pytest.mark.parametrize("run_off", [True, False])
def test_harness_has_no_distancing_and_three_winners_run_off(run_off):
    race = heat(meeting("harness", run_off=run_off), 1, 2, 3, 4, behind={4: 19})
    race = heat(heat(race, 2, 1, 3, 4), 3, 4, 1, 2)
    assert (race.due, race.lineup) == (Due.THROW, (3, 1, 2))
    assert final_order(heat(race, 2, 1, 3)) == [2, 1, 3, 4]


def test_a_later_heat_keeps_the_dice_and_lanes_of_the_full_field():
    race = heat(meeting(runners=8, distanced_at=2), 7, 2, 1, 3, 4, 5, 6, 8)
    assert (race.lineup, race.setup.course.lanes) == ((7, 2), 8)
    assert play(race, Throw(1, 1, first=3)).waiting == (7, 2)


def test_running_in_a_later_heat_comes_before_the_place_in_an_earlier_one():
    field = [horse(9), horse(9), horse(9, 30), horse(9)]
    race = heat(at_gate(card(field, spaces=20, heats=True)), 1, 2, 3, 4, behind={3: 15, 4: 14})
    assert places(race.heats[0].finish)[2:] == [(3, 3), (4, 4)]
    assert final_order(heat(race, 1, 2, 4)) == [1, 2, 4, 3]
