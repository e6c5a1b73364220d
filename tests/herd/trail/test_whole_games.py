"""The real board, and games from the deal to the valley."""

from collections import Counter
from random import Random

import pytest
from attrs import evolve

from herd.trail.actions import Die, Move
from herd.trail.bots import BOTS
from herd.trail.game import TRAIL_GAMES
from herd.trail.setup import Kind, Spot
from herd.trail.standard import standard_country, standard_setup
from tabletop.room import Room
from tabletop.seats import bot_seats
from tabletop.table import Table
from tests.support.trail import PASS_1, PASS_2, PASS_3, Ride, cards, small_setup

COUNTRY = standard_country()


def test_the_board_has_every_kind_of_spot_with_and_without_danger():
    spots = Counter((spot, COUNTRY.is_dangerous(space)) for space, spot in enumerate(COUNTRY.spots))
    ordinary = (Spot.PLAIN, Spot.MUSTANG, Spot.RANCH, Spot.ADVENTURE)
    assert all(spots[spot, False] and spots[spot, True] for spot in ordinary)
    assert [COUNTRY.spots.count(spot) for spot in (Spot.START, Spot.PASS, Spot.VALLEY)] == [1, 3, 1]


def test_the_trails_join_up_and_have_loops():
    board = COUNTRY.board
    assert len(board.distances(COUNTRY.start)) == len(board.spaces)
    assert sum(map(len, board.links)) // 2 > len(board.spaces)


def test_the_only_way_into_the_valley_is_through_all_three_spots_of_the_pass():
    ways_out = COUNTRY.board.walks(COUNTRY.valley, 3)
    assert [[COUNTRY.spot(space) for space in path] for path in ways_out] == [
        [Spot.PASS] * n for n in (1, 2, 3)
    ]


@pytest.mark.parametrize("roll", range(1, 7))
def test_the_board_always_offers_a_path(roll):
    ride = Ride(standard_setup(Kind.DANGER, ["Ann"])).roll(roll)
    for space, spot in enumerate(COUNTRY.spots):
        if spot not in (Spot.PASS, Spot.VALLEY):
            ride.state = evolve(ride.state, spaces=(space,))
            assert {len(move.path) for move in ride.choices(Move)} == {roll}, space


@pytest.mark.parametrize("kind", Kind)
def test_random_play_never_loses_a_card_or_stops_where_it_may_not(kind):
    setup = small_setup(kind, 4, trading=kind.is_ranchers)
    table = Table(TRAIL_GAMES[kind], setup, bot_seats(len(setup.players), ["any"]), 5)
    random, piles = Random(5), set()
    room = Room(table, {"any": lambda view, _: random.choice(table.game.choices(view))})
    while len(table.steps) < 300 and room.advance():
        piles.add(tuple(sorted(card for pile in table.state.herds + table.state.stacks for card in pile)))
        assert not set(table.state.spaces) & {PASS_1, PASS_2, PASS_3}
    assert piles == {tuple(range(55)) if kind is not Kind.ROUNDUP else setup.cards}


@pytest.mark.parametrize("gentle", [False, True])
@pytest.mark.parametrize("bot", BOTS)
def test_a_roundup_stays_winnable_when_each_rancher_hoards_what_the_other_needs(bot, gentle):
    hoards = (
        cards("Paloma Duchess Colette Samson Natasha Tulip Velvet Bramble"),
        cards("Dandy Megan Altyn Ringlet Bonita Magnolia Liberty Smoky"),
    )
    ride = Ride(standard_setup(Kind.ROUNDUP, ["Ann", "Ben"], gentle=gentle)).play(Die(6)).play(Die(1))
    stuck = evolve(ride.state, herds=hoards, stacks=((),))
    table = Table(evolve(ride.game, start=lambda setup: stuck), stuck.setup, bot_seats(2, [bot]), 1)
    while table.state.round < 300 and Room(table, BOTS).advance():
        pass
    assert table.state.winner is not None
