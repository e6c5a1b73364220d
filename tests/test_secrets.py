"""No view or event gives a secret away, in any game.

Each game is played twice, alike but for one secret and the seed. Until the rules show that secret, all
that the other seats are given must be the same.
"""

from random import Random

import pytest
from attrs import evolve

from herd.solitaire.deal import Shuffle as DeckShuffle
from herd.trail.actions import Shuffle as TrailShuffle
from racing.day.actions import Slip
from racing.day.events import Settled
from tabletop.game import NOBODY
from tabletop.room import Room
from tabletop.table import Table
from tests.test_every_game import GAMES, random_step
from trivia.actions import DrawQuestion
from trivia.events import Answered

FOLLOWED = 6
"""Steps after a secret. Too few to deal the bottom of a deck."""


def _bottom_swapped(cards):
    return (*cards[:-2], *cards[:-3:-1])


def other_secret(action):
    """An action that differs from this one only in what nobody else may know."""
    match action:
        case Slip(bets) if bets:
            return Slip(())
        case DeckShuffle(order):
            return DeckShuffle(_bottom_swapped(order))
        case TrailShuffle(horses, adventures):
            return TrailShuffle(_bottom_swapped(horses), _bottom_swapped(adventures))
        case DrawQuestion(card):
            wrong = (card.answer, *card.wrong[1:])
            return evolve(
                action, question=evolve(card, answer=card.wrong[0], wrong=wrong, explanation="Other.")
            )
    return None


def tables_that_differ_by_a_secret(game, make_setup, make_seats):
    """Pairs of tables, with the step at which they part and the seat that knows why."""
    for seed in (0, 1, 2):
        random, setup = Random(seed), make_setup(seed)
        table = Table(game, setup, make_seats(setup), seed)
        while not table.is_over and len(table.steps) < 150:
            random_step(table, random)
        for index, step in enumerate(table.steps):
            if (other := other_secret(step.action)) or index == 0:
                twin = table.copy()
                twin.seed += 1
                twin.rewind(index)
                twin.play(other or step.action)
                for later in table.steps[index + 1 : index + FOLLOWED]:
                    if any(isinstance(event, Settled | Answered) for event in later.events):
                        break
                    twin.play(later.action)
                yield table, twin, index, step.actor if other else None


def leaks(game, make_setup, make_seats):
    for table, twin, since, knower in tables_that_differ_by_a_secret(game, make_setup, make_seats):
        for seat in {NOBODY, *range(len(table.seats))} - {knower}:
            seen, seen_in_twin = (Room(each, {}).updates(seat, since) for each in (table, twin))
            if seen[: len(seen_in_twin)] != seen_in_twin:
                yield seat, since


@pytest.mark.parametrize(("game", "make_setup", "make_seats"), GAMES, ids=[row[0].name for row in GAMES])
def test_no_view_or_event_leaks_a_secret(game, make_setup, make_seats):
    assert list(leaks(game, make_setup, make_seats)) == []
    careless = evolve(game, view=lambda state, seat: state)
    assert any(leaks(careless, make_setup, make_seats)) == (game.name != "race")  # which has no secrets
