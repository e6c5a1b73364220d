import json

import pytest
from attrs import evolve

from racing.betting.bets import Bet
from racing.league.book.file import LeagueFile
from racing.league.orders import Done, Pick, PlaceBets
from railbird import leagues, new_league, open_league
from railbird.api import leagues as api
from tabletop.errors import Mistake
from tabletop.seats import Seat
from tests.support.commands import railbird
from tests.support.league_files import short_setup


def test_always_taking_the_first_choice_finishes_a_season():
    setup = short_setup()
    LeagueFile.create(evolve(setup, stables=(Seat("Ours"), setup.stables[1]), betting=True))
    league = open_league("spring")
    while not league.is_over:
        assert league.outcome is None
        league.play(league.choices()[0])
    summary = league.summary()
    assert league.view(0).stables[0].season.starts and league.choices() == []
    assert league.outcome.winners == [summary["stables"][0]["name"]]
    assert summary == json.loads(railbird("league", "show", "Spring", "--json").stdout)
    league.next_season()
    league.run(days=1)
    assert (league.summary()["season"], league.summary()["days_run"]) == (2, 1)


def test_a_league_starts_at_a_persons_pick_and_looking_changes_nothing():
    league = new_league("Ours", seed=1, stables=3, people=["Home Farm"])
    assert league.seat == 0 and isinstance(league.choices()[0], Pick) and leagues() == ["Ours"]
    bots = new_league("Theirs", stables=2)
    assert (bots.seat, bots.choices(), bots.is_over, bots.view().string(0)) == (None, [Done()], False, [])


def test_a_script_that_has_fallen_behind_is_refused_once():
    league = new_league("Ours", seed=1, stables=2, people=["Home Farm"])
    open_league("Ours").play(pick := league.choices()[0])
    with pytest.raises(Mistake, match="another window"):
        league.play(pick)
    league.play(league.choices()[0])
    assert len(league.view().string(0)) == 2


def test_wrong_arguments_are_mistakes():
    league = new_league("Ours", seed=1, stables=2, people=["Home Farm"])
    for wrong, cause in [
        (lambda: new_league(7), "name must be text"),
        (lambda: new_league("ours"), "already a league"),
        (lambda: new_league("A", stables=1), "2 to 12"),
        (lambda: new_league("A", seed=-1), "seed"),
        (lambda: new_league("A", people="Me"), "people must be a list"),
        (lambda: open_league("Nobody's"), "no league called"),
        (lambda: league.view(2), "no seat 2"),
        (lambda: league.run(days=0), "1 or more"),
        (lambda: league.play("pick"), "not an order"),
        (lambda: league.play(Pick("Kincsem")), "horse must be a whole number"),
        (lambda: league.play(PlaceBets([Bet("wim", [1], 200)])), "kind"),
        (lambda: league.play(PlaceBets([Bet("win", [1], 200)])), "waiting for a pick"),
        (league.next_season, "not over"),
    ]:
        with pytest.raises(Mistake, match=cause):
            wrong()


def test_every_public_name_has_a_docstring():
    assert all(getattr(api, name).__doc__ for name in api.__all__)
