"""What a seat may see, and what it is told."""

import pytest
from attrs import evolve

from herd.trail.narration import told
from herd.trail.progress import mustangers, progress
from herd.trail.setup import Kind
from herd.trail.standard import standard_setup
from tests.support.trail import ADVENTURE, GATE, MUSTANG, OAK, PINE, RANCH, Ride, position, small_setup


@pytest.mark.parametrize("kind", Kind)
def test_a_seat_sees_every_herd_and_the_top_of_each_stack(kind):
    ride = Ride(small_setup(kind))
    view = ride.game.view(ride.state, 0)
    assert view.herds == ride.state.herds
    assert [stack[0] for stack in view.stacks] == [stack[0] for stack in ride.state.stacks]


@pytest.mark.parametrize("kind", Kind)
def test_the_order_of_the_adventures_and_of_the_buried_horses_is_secret(kind):
    ride = Ride(small_setup(kind))
    stacks = tuple((stack[0], *stack[:0:-1]) for stack in ride.state.stacks)
    other = evolve(ride.state, stacks=stacks, adventures=ride.state.adventures[::-1])
    assert other != ride.state
    assert all(
        ride.game.view(other, seat) == ride.game.view(ride.state, seat) for seat in range(len(other.herds))
    )


@pytest.mark.parametrize("spot", [MUSTANG, ADVENTURE])
def test_a_move_that_turns_up_a_card_cannot_be_undone(spot):
    ride = position(Kind.ESCAPE, (RANCH, ""), (OAK, "")).roll(1)
    ride.events.clear()
    assert any(map(ride.game.reveals, ride.go(spot).events))


@pytest.mark.parametrize(
    ("kind", "herd", "have", "need"),
    [
        (Kind.ESCAPE, "Dusty Raven Cocoa Mesa Gus Ghost", 7, 9),
        (Kind.DANGER, "Sage Dusty Gus Ghost", 6, 9),
        (Kind.ROUNDUP, "Paloma Duchess Velvet", 2, 8),
        (Kind.REVENGE, "Mesa Tulip Juniper Samson Pearl", 2, 3),
    ],
)
def test_progress_counts_as_the_valley_does(kind, herd, have, need):
    seats = [(OAK, herd), (PINE, "")][: 1 if kind is Kind.DANGER else 2]
    shown = progress(position(kind, *seats).state, 0)
    assert (shown.have, shown.need) == (have, need)


def test_the_mustangers_set_out_from_start_and_only_come_nearer():
    state = Ride(standard_setup(Kind.DANGER, ["Ann"])).state
    country = state.setup.country
    to_valley = country.board.distances(country.valley)
    gaps = [to_valley[mustangers(evolve(state, round=turn))] for turn in range(1, 23)]
    assert mustangers(state) == country.start
    assert gaps == sorted(gaps, reverse=True)
    assert gaps[-1] <= 4


def test_the_log_names_who_did_what():
    ride = position(Kind.ESCAPE, (GATE, "Ghost"), (MUSTANG, "Tulip Gus"))
    before = ride.state
    ride.events.clear()
    lines = [told(before, event) for event in ride.raid("Ghost", "Tulip").step(MUSTANG).take("Gus").events]
    for words in ("Ghost Tulip Ben", "Ann Dusty", "Ann Gus Ben"):
        assert any(all(word in line for word in words.split()) for line in lines), lines
