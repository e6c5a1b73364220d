import json

import numpy as np
import pytest
from attrs import evolve, fields

from racecards import load_card
from racing import Card, Horse, load_rulebook, race_from_json, race_to_json, run_race
from racing.meeting import open_race
from racing.rules.setup import RaceSetup
from tabletop import Mistake

HORSE = Horse("Ajax", 7, (5, 6))
CARD = Card("Match", "thoroughbred", 30, [HORSE, evolve(HORSE, name="Bob")])
ODD = [object(), b"x", 1.5, float("nan"), {1: 2}, [None], 1j]


@pytest.mark.parametrize("call", [load_card, load_rulebook, race_from_json, race_to_json, run_race])
def test_a_first_argument_of_the_wrong_type_is_a_mistake(call):
    for value in [*ODD, None, 3, "no\0such", HORSE]:
        with pytest.raises(Mistake):
            call(value)


@pytest.mark.parametrize("name", ["seed", "rulebook", "riders"])
def test_a_wrong_option_of_a_race_is_named(name):
    for value in ODD:
        with pytest.raises(Mistake, match=f"^{name} must be"):
            run_race(CARD, **{name: value})


@pytest.mark.parametrize("sound", [HORSE, CARD], ids=["horse", "card"])
def test_a_wrong_field_is_named(sound):
    for field in fields(type(sound)):
        for value in (object(), {1: 2}, [None]):
            with pytest.raises(Mistake, match=field.name):
                evolve(sound, **{field.name: value})


@pytest.mark.parametrize("seed", [-1, 2**63, "7"])
def test_a_seed_that_could_not_be_read_back_is_refused(seed):
    with pytest.raises(Mistake, match="seed must be"):
        run_race(CARD, seed)


def test_an_unfinished_race_is_refused():
    with pytest.raises(Mistake, match="not over"):
        race_to_json(open_race(RaceSetup(CARD)))


def test_near_enough_types_give_a_race_that_reads_back():
    horse = Horse("Ajax", np.int64(7), np.array([5, 6]), apprentice=0, gait="pacer", year=1973.0)
    race = race_to_json(run_race(Card("Match", "harness", 30, [horse, HORSE]), seed=np.int64(3)))
    assert race_to_json(race_from_json(json.loads(json.dumps(race)))) == race
