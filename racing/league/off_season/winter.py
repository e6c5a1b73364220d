"""Between seasons: ageing, retirement, foals and the accounts."""

from itertools import cycle, islice

from attrs import evolve

from racing.league.changes import dice_for, lost_horses, report, with_arrival
from racing.league.events import Honoured, StableWintered, WinterPassed
from racing.league.history import StepResult
from racing.league.horses.breeding import FIRST_AGE, aged, foal, newcomer, parents
from racing.league.horses.market import FOR_SALE, STARTING_CASH, STRING, for_sale
from racing.league.model import HOUSE, League, Racehorse, Record, Stable
from racing.league.races.day import open_day
from racing.league.season.awards import is_famous
from racing.league.season.calendar import draw_calendar

LAST_AGE = 7
_GROWTH = {3: 20, 4: 0, 5: -15, 6: -25}
"""The quality gained in the winter after each age."""


def winter(league: League) -> StepResult:
    """Take a league from the end of one season to the first entries of the next."""
    departed = _departing(league)
    honoured = tuple(horse for horse in departed if is_famous(league, horse))
    spring = evolve(
        league,
        season=league.season + 1,
        day=1,
        crown=(),
        stables=tuple(map(_balanced, league.stables)),
        horses=tuple(_wintered(league, horse) for horse in league.horses if horse not in departed),
        jockeys=tuple(evolve(jockey, season=Record()) for jockey in league.jockeys),
    )
    for stable in range(len(league.stables)):
        spring = _with_foals(spring, stable, league, departed)
    spring = report(
        _restocked(spring, departed),
        WinterPassed(len(departed)),
        *(Honoured(horse.name) for horse in honoured),
        *(_changes(league, spring, stable) for stable in range(len(league.stables))),
    )
    spring = open_day(evolve(spring, calendar=draw_calendar(spring)))
    return StepResult(spring, departed=departed, honoured=honoured)


def _changes(autumn: League, spring: League, stable: int) -> StableWintered:
    cash = autumn.stables[stable].cash, spring.stables[stable].cash
    return StableWintered(
        stable, *cash, lost_horses(autumn, spring, stable), lost_horses(spring, autumn, stable)
    )


def _departing(league: League) -> tuple[Racehorse, ...]:
    """The horses that leave: all after seven, half after six, and the house's beyond its best few."""
    old = [h for h in league.horses if h.age + dice_for(league, "retire", h.id).roll(2) > LAST_AGE]
    for discipline in league.setup.disciplines:
        old += [h for h in for_sale(league) if h.discipline is discipline and h not in old][FOR_SALE - 1 :]
    return tuple(old)


def _balanced(stable: Stable) -> Stable:
    """The stable as it starts a season, with no points and its cash half way back to the usual."""
    cash = (stable.cash + STARTING_CASH) // 200 * 100
    return evolve(stable, cash=cash, points=0, season=Record())


def _wintered(league: League, horse: Racehorse) -> Racehorse:
    quality = horse.quality + _GROWTH[horse.age] + dice_for(league, "growth", horse.id).roll(31) - 16
    return evolve(aged(horse, horse.age + 1), quality=quality, fatigue=0, form=0, season=Record())


def _with_foals(league: League, stable: int, autumn: League, departed: tuple[Racehorse, ...]) -> League:
    """Fill a stable's empty boxes with foals of its own horses: the retired first, and the best first."""
    own = sorted(autumn.string(stable) or autumn.horses, key=lambda h: (h not in departed, -h.quality))
    taken = [horse.name for horse in departed]
    for horse in islice(cycle(own), max(0, STRING - len(league.string(stable)))):
        if pair := parents(horse, autumn.horses, dice_for(league, "mating", league.next_id)):
            young = foal(league, *pair, taken)
        else:
            young = newcomer(league, horse.discipline, FIRST_AGE, taken=taken)
        league = with_arrival(league, evolve(young, stable=stable))
    return league


def _restocked(league: League, departed: tuple[Racehorse, ...]) -> League:
    taken = [horse.name for horse in departed]
    for discipline in league.setup.disciplines:
        for _ in range(FOR_SALE - sum(horse.discipline is discipline for horse in league.string(HOUSE))):
            league = with_arrival(league, newcomer(league, discipline, FIRST_AGE, taken=taken))
    return league
