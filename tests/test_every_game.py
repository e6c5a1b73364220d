"""Random play, checked at every step. To add a game, add one line to GAMES."""

import json
from random import Random

import pytest
from attrs import evolve

from herd.corrals.game import CORRALS_GAME, corrals_deck
from herd.doubles.game import DOUBLES, doubles_deck
from herd.solitaire.deal import SolitaireSetup
from herd.solitaire.description import PLAYER
from herd.trail.game import TRAIL_GAMES
from herd.trail.setup import Country, Kind
from herd.trail.standard import standard_setup
from racing.day.game import DAY
from racing.meeting import rider_seats
from racing.rules.game import RACE
from tabletop import Mistake
from tabletop.board import Board
from tabletop.game import CHANCE
from tabletop.record import read_record, write_record
from tabletop.seats import Seat
from tabletop.table import Table
from tests.racing.day.days import people, random_day
from tests.support.racing import random_setup
from tests.support.rooms import undo
from trivia import standard as farm
from trivia.game import horse_sense
from trivia.questions.packs import built_in
from trivia.questions.question import Level
from trivia.setup import Player, Variation

# On the real board, players who move at random lose horses as fast as they find them.
RICH_COUNTRY = Country(Board(("S-M-R-M-R-P-P-P-V", "  | | | |", "  R-A-m-A")))
SMALL_FARM = Board(("C-X-R-U-A", "|       |", "A-B-R-C-B"))


def trail_row(kind):
    def make_setup(seed):
        names = "ABCD"[: 1 if kind is Kind.DANGER else 2 + seed % 3]
        setup = standard_setup(kind, names, trading=seed % 4 == 1, gentle=seed % 4 == 3)
        return setup if kind is Kind.DANGER else evolve(setup, country=RICH_COUNTRY)

    return TRAIL_GAMES[kind], make_setup, players_seats


def sense_setup(seed):
    variation = list(Variation)[seed % 3]
    names = "ABCD" if variation is Variation.QUICK else "AB"
    return evolve(
        farm.standard_setup([Player(name, Level.EASY) for name in names], variation), board=SMALL_FARM
    )


def players_seats(setup):
    return [Seat(player.name) for player in setup.players]


# The game; a set-up for a seed; the seats for a set-up, with people in all of them.
GAMES = [
    (RACE, random_setup, lambda setup: rider_seats(setup.card, setup.card.posts)),
    (DAY, random_day, people),
    (DOUBLES, lambda seed: SolitaireSetup(doubles_deck()), lambda setup: [PLAYER]),
    (CORRALS_GAME, lambda seed: SolitaireSetup(corrals_deck()), lambda setup: [PLAYER]),
    *map(trail_row, Kind),
    (horse_sense(built_in()), sense_setup, players_seats),
]
MOST_STEPS = 20_000


def random_step(table, random):
    if table.actor == CHANCE:
        table.throw()
        return
    assert table.waits_for_person
    choices = table.game.choices(table.state)
    assert choices and len(set(choices)) == len(choices)
    assert choices == table.game.choices(table.view(table.actor))
    for choice in random.sample(choices, min(3, len(choices))):
        assert table.game.check(table.state, choice) is None
    table.play(random.choice(choices))


def try_a_stray_action(table, random):
    """`check` answers for any action, and one that it refuses changes nothing."""
    stray, before = random.choice(table.steps), len(table.steps)
    reason = table.game.check(table.state, stray.action)
    if (stray.actor == CHANCE) != (table.actor == CHANCE):
        assert reason
    if reason is not None:
        with pytest.raises(Mistake) as caught:
            table.play(stray.action)
        assert (str(caught.value), len(table.steps)) == (reason, before)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("game", "make_setup", "make_seats"), GAMES, ids=[row[0].name for row in GAMES])
def test_random_play(game, make_setup, make_seats, seed):
    random, setup = Random(seed), make_setup(seed)
    table = Table(game, setup, make_seats(setup), seed)
    while not table.is_over:
        assert len(table.steps) < MOST_STEPS
        if table.steps:
            try_a_stray_action(table, random)
        random_step(table, random)
    steps = list(table.steps)
    with pytest.raises(Mistake, match="the game is over"):
        table.play(steps[-1].action)

    loaded = read_record(game, json.loads(json.dumps(write_record(table))))
    assert (loaded.setup, loaded.seats, loaded.seed, loaded.steps) == (setup, table.seats, seed, steps)

    for _ in range(10):
        undo(loaded)
    for step in steps[len(loaded.steps) :]:
        assert (loaded.throw() if step.actor == CHANCE else loaded.play(step.action)) == step
