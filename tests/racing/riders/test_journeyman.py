import pytest

from racing.meeting import rider_seats, run_race
from racing.riders.ground import LENGTH, ground_to_go
from racing.riders.levels import JOURNEYMAN, journeyman
from racing.rules.course import cell_at
from racing.rules.game import RACE
from racing.rules.heats import result
from racing.rules.setup import RaceSetup
from tabletop.dice import Dice
from tabletop.room import Room
from tabletop.seats import Seat
from tabletop.table import Table
from tests.support.racing import ODD, TEST_RIDERS, at_gate, card, horse, moving, random_setup


def stop(race):
    return journeyman(race, Dice(0)).path[-1]


def test_the_way_home_is_longer_from_an_outer_lane_of_a_bend():
    course = at_gate(card()).setup.course
    to_go = ground_to_go(course)
    assert to_go[cell_at(course, (1, 0))] == 80 * LENGTH
    assert to_go[cell_at(course, (6, 6))] > to_go[cell_at(course, (1, 6))] + 3 * LENGTH


def test_it_makes_for_the_rail_before_a_bend():
    assert stop(moving(9, (3, 0))) == (1, 9)


def test_it_steers_round_a_horse_in_the_way():
    assert stop(moving(8, (1, 66), (1, 68)))[1] >= 74


def test_it_slips_through_in_a_bend():
    assert stop(moving(7, (1, 10), (1, 11))) == (1, 17)


def test_it_keeps_out_of_a_lane_that_is_blocked_in_the_bend():
    assert stop(moving(12, (2, 2), (1, 8))) == (2, 14)


def test_it_never_pulls_up_short_of_the_line():
    assert stop(moving(6, (1, 75))) == (1, 81)


def test_it_beats_odd_riders_on_equal_horses_from_the_outside_post():
    setup = RaceSetup(card([horse(8)] * 4))
    seats = [*rider_seats(setup.card, level=ODD)[:3], Seat("Journeyman", JOURNEYMAN)]
    winners = []
    for seed in range(10):
        table = Table(RACE, setup, seats, seed)
        Room(table, TEST_RIDERS).run()
        winners.append(result(table.state)[0].post)
    assert winners.count(4) >= 7


@pytest.mark.parametrize("seed", range(12))
def test_it_rides_any_card_legally_under_any_rules(seed):
    setup = random_setup(seed)
    assert run_race(setup.card, seed, setup.rulebook).is_over
