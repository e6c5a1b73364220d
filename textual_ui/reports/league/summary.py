"""A league as the commands' JSON has it."""

from collections.abc import Sequence
from typing import Any

from racing.league.history import RaceRun
from racing.league.model import League, Racehorse
from racing.league.season.calendar import days_run
from racing.league.season.rankings import ranked_stables
from tabletop.words import in_dollars


def position(league: League) -> dict[str, Any]:
    return {"season": league.season, "days_run": days_run(league), "finished": league.season_is_over}


def summary(league: League, races: Sequence[RaceRun]) -> dict[str, Any]:
    stables = [
        {
            "name": stable.name,
            "points": stable.points,
            "cash": in_dollars(stable.cash),
            "horses": list(map(_horse, league.string(index))),
        }
        for index, stable in ranked_stables(league)
    ]
    return position(league) | {"stables": stables, "races": list(map(_race, races))}


def _horse(horse: Racehorse) -> dict[str, str]:
    return {"name": horse.name, "sex": "female" if horse.is_female else "male"}


def _race(race: RaceRun) -> dict[str, Any]:
    finish = [run.name for run in race.runs if run.place]
    return {
        "day": race.day,
        "name": race.fixture.name,
        "discipline": race.fixture.discipline.value,
        "finish": finish,
    }
