"""The league as its users drive it: orders from people, and steps for everything else."""

from functools import reduce

from racing.league.bots import CAREFUL, orders_for, pencilled
from racing.league.decisions import apply, check
from racing.league.founding import new_league
from racing.league.history import StepResult
from racing.league.model import League, Stage
from racing.league.off_season.winter import winter
from racing.league.orders import Order
from racing.league.races.cards import race_card
from racing.league.races.line import morning_line
from racing.league.races.running import open_table, settle, settle_typed
from racing.league.season.calendar import days_run
from racing.riders.bots import BOTS
from tabletop.errors import Mistake
from tabletop.room import Room

__all__ = [
    "apply",
    "carry_out",
    "check",
    "days_run",
    "morning_line",
    "needs_computer",
    "needs_person",
    "new_league",
    "open_table",
    "pencilled",
    "race_card",
    "settle",
    "settle_typed",
    "step",
    "suggestions",
]


def needs_person(league: League) -> bool:
    return bool(league.waiting) and league.stables[league.waiting[0]].bot is None


def needs_computer(league: League) -> bool:
    """Whether computer stables must have their go before there is anything to show."""
    return not (needs_person(league) or league.stage in (Stage.RACING, Stage.SEASON_OVER))


def carry_out(orders: list[Order], league: League) -> StepResult:
    return StepResult(reduce(apply, orders, league))


def suggestions(league: League) -> list[Order]:
    """What a careful trainer would do with the rest of this go."""
    return orders_for(league, CAREFUL) if league.waiting else []


def step(league: League, automatic: bool = False) -> StepResult:
    """The computer stables' goes up to the next person or race; or one race; or the winter.

    With `automatic`, a careful trainer acts for people too.
    """
    if league.season_is_over:
        return winter(league)
    if not league.waiting:
        table = open_table(league, ride=False)
        Room(table, BOTS).run()
        return settle(league, table)
    if needs_person(league) and not automatic:
        raise Mistake(f"the league is waiting for {league.stables[league.waiting[0]].name}.")
    while league.waiting and (automatic or not needs_person(league)):
        league = reduce(apply, orders_for(league, league.stables[league.waiting[0]].bot or CAREFUL), league)
    return StepResult(league)
