from concurrent.futures import Future

import pytest

from racecards.library import load_card
from racing.day.actions import Pass
from racing.day.bots import BOTS
from racing.day.state import Phase
from racing.live_race import LiveRace
from racing.meeting import run_race
from racing.rules.actions import LaneDraw, Throw
from tabletop.errors import Mistake, MovedOn
from tabletop.game import CHANCE, NOBODY
from tabletop.record import write_action
from tabletop.room import Room
from tests.racing.day.days import bet, bid, idle_until, open_day, slip
from tests.support.racing import random_setup


def day_room(**options):
    return Room(open_day(players=3, **options), BOTS)


def test_only_the_seat_to_act_may_act():
    room = day_room()
    for seat in (1, 7, NOBODY, CHANCE):
        with pytest.raises(Mistake, match=r"not your turn|throw themselves"):
            room.submit(seat, Pass(), room.step)
    assert room.step == 1 and room.to_act == (0,) and room.choices(1) == []


def test_an_action_chosen_on_an_old_position_is_refused():
    room = day_room()
    seen = room.step
    for seat, action in enumerate([bid(500), bid(1000), Pass()]):
        room.submit(seat, action, room.step)
    for step in (seen, room.step + 1, -1):
        with pytest.raises(MovedOn):
            room.submit(0, bid(1500), step)


def test_nobody_chooses_the_dice_unless_they_are_real():
    table = open_day(variant="betting only")
    idle_until(table, Phase.RACING)
    room = Room(table, BOTS)
    assert "throw themselves" in room.refusal(CHANCE, Throw(6, 6))
    room.real_dice = True
    room.submit(CHANCE, Throw(6, 6), room.step)
    assert room.view(0).race.throw == Throw(6, 6)


def test_slips_may_be_handed_in_at_once_and_are_taken_in_turn():
    table = open_day(players=3, variant="betting only")
    room, slips = Room(table, BOTS), [slip(bet("win", 10 * n, n)) for n in (1, 2, 3)]
    opened = room.step
    assert room.to_act == (0, 1, 2)
    room.submit(2, slips[2], opened)
    with pytest.raises(Mistake, match="not your turn"):
        room.submit(2, slip(), opened)
    with pytest.raises(Mistake, match="5,000"):
        room.submit(1, slip(bet("win", 9000, 1)), opened)
    room.submit(0, slips[0], opened)
    assert room.to_act == (1,)
    room.submit(1, slips[1], opened)
    assert [step.action for step in table.steps[opened:]] == slips


def test_nothing_is_taken_back_past_a_secret():
    room = day_room(variant="betting only")
    room.submit(0, slip(), room.step)
    with pytest.raises(Mistake, match="cannot be taken back"):
        room.take_back(room.step - 1)


def test_listeners_hear_every_change_and_a_stand_in_counts_as_help():
    room, heard = day_room(), []
    room.listen(lambda history: heard.append((len(history.steps), set(history.helped_seats))))
    assert not room.advance() and room.advance(stand_in="careful")
    room.take_back(1)
    assert heard == [(1, set()), (2, {0}), (1, {0})]


def test_a_step_that_is_being_thought_out_elsewhere_is_waited_for():
    table = open_day(variant="racing only")
    room, jobs = Room(table, BOTS), []
    thought = room.think(lambda work: jobs.append(work) or Future())
    assert room.think(pytest.fail) is thought and not room.advance()
    thought.set_result(jobs[0]())
    assert room.advance() and room.step == 2


@pytest.mark.parametrize("seed", range(25))
def test_a_race_can_be_told_whole_from_its_updates(seed):
    setup = random_setup(seed)
    table = run_race(setup.card, seed, setup.rulebook)
    assert LiveRace.of(table).steps == table.steps


def test_a_run_off_too_and_renamed_actions_keep_their_stored_names():
    tables = (run_race(load_card("heat-racers-1"), seed) for seed in range(200))
    table, draw = next((t, s.action) for t in tables for s in t.steps if isinstance(s.action, LaneDraw))
    assert LiveRace.of(table).steps == table.steps and write_action(draw)["do"] == "Lot"
