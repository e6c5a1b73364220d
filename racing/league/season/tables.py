"""Any season's tables, added up from its races."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby
from typing import TypeVar

from attrs import frozen

from racing.league.history import RaceRun, Run, with_run
from racing.league.model import League, Record
from racing.league.season.rankings import mark

Key = TypeVar("Key", bound=Hashable)


@frozen
class SeasonLine:
    stable: int
    points: int
    record: Record
    cash: int | None
    """None for a past season whose closing cash was not kept."""


@frozen
class Season:
    """Each table has its leader first."""

    number: int
    stables: list[SeasonLine]
    jockeys: list[tuple[str, Record]]
    horses: list[tuple[Run, Record]]
    """Each with its last run of the season."""


def seasons(league: League, races: Iterable[RaceRun]) -> list[Season]:
    """Every season that has had a race, the first first. The races must be in the order run."""
    return [_season(league, list(run)) for _, run in groupby(races, lambda race: race.season)]


def _season(league: League, races: list[RaceRun]) -> Season:
    last, runs = races[-1], [run for race in races for run in race.runs]
    cash = [stable.cash for stable in league.stables] if last.season == league.season else last.closing_cash
    owned = _records(runs, lambda run: run.stable)
    stables = [
        SeasonLine(stable, points, owned[stable], cash[stable] if cash else None)
        for stable, points in enumerate(last.points)
    ]
    latest = {run.horse: run for run in runs}
    horses = [(latest[horse], record) for horse, record in _records(runs, lambda run: run.horse).items()]
    jockeys = _records(runs, lambda run: run.jockey).items()
    return Season(
        last.season,
        sorted(stables, key=lambda each: mark(each.points, each.record), reverse=True),
        sorted(jockeys, key=lambda each: (-each[1].wins, -each[1].earnings)),
        sorted(horses, key=lambda each: (-each[1].earnings, -each[1].wins)),
    )


def _records(runs: Sequence[Run], key: Callable[[Run], Key]) -> defaultdict[Key, Record]:
    records: defaultdict[Key, Record] = defaultdict(Record)
    for run in runs:
        records[key(run)] = with_run(records[key(run)], run)
    return records
