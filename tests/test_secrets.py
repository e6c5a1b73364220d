"""No view or event gives a secret away, in any game.

Each game is played twice, alike but for one secret and the seed. Until the rules show that secret, all
that the other seats are given must be the same.
"""

from random import Random

import pytest
from attrs import evolve

from herd.solitaire.deal import Shuffle as DeckShuffle
from herd.trail.actions import Shuffle as TrailShuffle
from racing.betting.bets import Bet, Kind
from racing.day.actions import Slip
from racing.day.events import Settled
from racing.league.book.file import LeagueFile
from racing.league.history import StepResult
from racing.league.horses.claims import claimable
from racing.league.model import Stage
from racing.league.orders import Done, PlaceBets, PutInClaim
from racing.league.room import LeagueRoom
from tabletop.game import NOBODY
from tabletop.room import Room
from tabletop.table import Table
from tests.racing.league.seasons import small, until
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


@pytest.mark.parametrize("stage", [Stage.DECLARED, Stage.RACING])
def test_nor_in_a_league(stage, home, monkeypatch):
    league = until(
        small(2, 2, days=15, betting=True), lambda now: now.stage is stage and len(now.waiting) == 2
    )
    knower, other = league.waiting
    if stage is Stage.RACING:
        secret = [PlaceBets((Bet(Kind.SHOW, (1,), 100_00),))]
    else:
        secret = [PutInClaim(claimable(league, knower)[0][0].id), Done()]
    rooms = []
    for orders in (secret, [Done()]):
        monkeypatch.setenv("RAILBIRD_HOME", str(home / str(len(rooms))))
        (file := LeagueFile.create(league.setup)).change(lambda _: StepResult(league))
        rooms.append(LeagueRoom(file))
        rooms[-1].submit_all(knower, orders, 0)
    for seat, is_alike in ((other, True), (NOBODY, True), (knower, False)):
        assert (rooms[0].updates(seat, 0) == rooms[1].updates(seat, 0)) == is_alike
