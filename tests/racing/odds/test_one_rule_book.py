"""The simulator and the game, given the same dice and riders, must run the same race."""

from random import Random

import pytest

from racing.chart.landmarks import spaces_run
from racing.discipline import Discipline
from racing.odds import loop
from racing.odds.simulate import rerun
from racing.riders.levels import journeyman, novice
from racing.rules.events import StrideTested
from racing.rules.game import RACE
from racing.rules.heats import result
from racing.rules.house import standard_rulebook
from racing.rules.setup import RaceSetup
from racing.rules.state import Due
from tabletop.dice import Dice
from tests.support.racing import random_card, random_rulebook

CARDS = 100


@pytest.mark.parametrize("batch", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
@pytest.mark.parametrize("discipline", Discipline)
def test_the_same_finish_from_the_gate_and_from_any_position(discipline, batch):
    for seed in range(batch * CARDS, (batch + 1) * CARDS):
        random = Random(seed)
        card = random_card(seed, discipline=discipline)
        setup = RaceSetup(card, random_rulebook(seed) if seed % 2 else standard_rulebook())
        novices = [post for post in card.posts if random.random() < 0.2]
        states, broke = [RACE.start(setup)], set()
        while (race := states[-1]).due is not Due.NOTHING:
            rider = (novice if race.mover in novices else journeyman) if race.due is Due.RIDE else RACE.chance
            race, events = RACE.apply(race, rider(race, Dice(seed).at(0)))
            states.append(race)
            broke |= {event.post for event in events if isinstance(event, StrideTested) and event.broke}

        places = {placing.post: placing.place for placing in result(race)}
        for state in (*random.sample(states, 2), race, states[0]):
            simulated = rerun(state, Dice(seed), 1, novices=novices)
            assert list(simulated.places[0]) == [places.get(post, 0) for post in card.posts], seed

        def posts_with(trouble, troubles=simulated.troubles[0]):
            return {post for post, bits in enumerate(troubles, 1) if bits & trouble}

        assert posts_with(loop.BROKE) == broke
        assert posts_with(loop.FELL) == set(race.heats[-1].fell)
        assert posts_with(loop.DISTANCED) == {post for heat in race.heats for post in heat.distanced}
        for post in race.heats[-1].lineup if race.heats[-1].at_wire else ():
            at_wire = spaces_run(setup, race.heats[-1].at_wire[post - 1])
            assert simulated.at_wire[0, post - 1] == pytest.approx(float(at_wire))
