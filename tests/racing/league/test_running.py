import pytest
from attrs import evolve

from racing.betting import fixed
from racing.betting.bets import Bet, Form, Kind, Placings
from racing.bots import BOTS
from racing.discipline import Discipline
from racing.league.changes import with_horses
from racing.league.events import BetsSettled
from racing.league.model import HOUSE, Stage
from racing.league.orders import Done, PlaceBets
from racing.league.races import wagers
from racing.league.rules import (
    apply,
    check,
    morning_line,
    open_table,
    race_card,
    settle,
    settle_typed,
    step,
    with_events,
)
from racing.league.season.classes import SWEEP_BONUS, SWEEP_POINTS
from tabletop import Mistake
from tabletop.room import Room
from tests.racing.league.seasons import at, until


def owners(league):
    return [league.horse(entry.horse).stable for entry in league.field(league.race)]


def test_a_watched_race_is_the_one_that_a_step_runs_and_is_settled_once():
    league = at(Stage.RACING)
    table = open_table(league, ride=False)
    with pytest.raises(Mistake, match="not over"):
        settle(league, table)
    Room(table, BOTS).run()
    progress = with_events(lambda now: settle(now, table), league)
    assert evolve(progress, table=None) == evolve(step(league), table=None)
    with pytest.raises(Mistake, match="not the league's next race"):
        settle(progress.league, table)


def test_people_ride_their_own_horses():
    league = at(Stage.RACING)
    riding = [seat.is_person for seat in open_table(league, ride=True).seats]
    assert any(riding)
    assert riding == [owner != HOUSE for owner in owners(league)]


def test_a_typed_result_pays_and_tires_and_those_left_out_did_not_finish():
    league = at(Stage.RACING)
    post = owners(league).index(0) + 1
    progress = settle_typed(league, (post,), 71.5)
    winner, stable = progress.league.horse(progress.race.runs[0].horse), progress.league.stables[0]
    assert [run.place for run in progress.race.runs] == [1] + [None] * 5
    assert (stable.cash - league.stables[0].cash, stable.points) == (3000_00, 4)
    assert (winner.career.wins, winner.fatigue > 35, progress.race.time) == (1, True, 71.5)


@pytest.mark.parametrize(
    ("posts", "time"),
    [((1, 1), None), ((7,), None), ((0,), None), ((), None), ((1,), 0), ((1,), float("nan"))],
)
def test_an_impossible_typed_result_is_refused(posts, time):
    with pytest.raises(Mistake):
        settle_typed(at(Stage.RACING), posts, time)


@pytest.mark.parametrize("discipline", Discipline)
def test_a_sharper_horse_has_a_better_card_and_a_shorter_price(discipline):
    league = at(Stage.RACING, disciplines=(discipline,))
    horse = league.horse(league.field(0)[2].horse)
    poor, good = (with_horses(league, evolve(horse, quality=quality)) for quality in (-200, 100))
    assert race_card(good).horse(3).class_ > race_card(poor).horse(3).class_
    assert morning_line(good)[2] == max(morning_line(good)) > morning_line(poor)[2]
    assert sum(morning_line(good)) == 1


def test_a_sweep_of_the_crown_earns_the_bonus():
    league = until(at(Stage.RACING), lambda each: each.race == 3)
    post = next(post for post, owner in enumerate(owners(league), 1) if owner != HOUSE)
    horse = league.horse(league.field(3)[post - 1].horse)
    plain, swept = (
        settle_typed(evolve(league, crown=legs), (post,)).league.stables[horse.stable]
        for legs in ((horse.id, 0), (horse.id, horse.id))
    )
    assert (swept.cash - plain.cash, swept.points - plain.points) == (SWEEP_BONUS, SWEEP_POINTS)


def test_bets_are_taken_and_paid_at_fixed_odds(monkeypatch):
    form = Form(6, tuple(Placings((post,), (1,), 1000) for post in range(1, 7)))
    monkeypatch.setattr(wagers, "simulated_form", lambda setup: form)
    league, bet = at(Stage.RACING, betting=True), Bet(Kind.WIN, (1,), 100_00)
    assert league.waiting == (0, 1)
    assert "only 3 bets" in check(league, PlaceBets((bet,) * 4))
    assert "no post 9" in check(league, PlaceBets((evolve(bet, posts=(9,)),)))
    backed, passed = (apply(apply(league, order), Done()) for order in (PlaceBets((bet,)), Done()))
    for winner, profit in ((1, 100_00 * fixed.odds(Kind.WIN, (1,), form)), (2, -100_00)):
        with_bet, without = (
            settle_typed(each, (winner,)).league.stables[0].cash for each in (backed, passed)
        )
        assert with_bet - without == profit
        news = settle_typed(backed, (winner,)).league.news
        assert [each for each in news if isinstance(each, BetsSettled)] == [
            BetsSettled(0, 100_00, 100_00 + profit)
        ]
