"""A league's steps, each a pure function from one moment to the next. `LeagueRoom` takes and stores them."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

from attrs import evolve

from racing.bots import BOTS
from racing.league.bots import orders_for, pencilled, suggestions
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
from racing.league.views import view
from tabletop.errors import Mistake, quoted
from tabletop.room import Room

__all__ = [
    "apply",
    "as_go_of",
    "carry_out",
    "check",
    "days_run",
    "morning_line",
    "needs_bots",
    "needs_person",
    "new_league",
    "open_table",
    "pencilled",
    "race_card",
    "refusal",
    "settle",
    "settle_typed",
    "step",
    "suggestions",
    "to_act",
    "with_events",
]

_NEWS_KEPT = 12


def needs_person(league: League) -> bool:
    """Whether it is a person's go."""
    return bool(league.waiting) and league.stables[league.waiting[0]].bot is None


def needs_bots(league: League) -> bool:
    """Whether bots must have their go before there is anything to show."""
    return not (needs_person(league) or league.stage in (Stage.RACING, Stage.SEASON_OVER))


def to_act(league: League) -> tuple[int, ...]:
    """The stables that may give an order now: the next, or all that have yet to bet."""
    return league.waiting if league.stage is Stage.RACING else league.waiting[:1]


def as_go_of(league: League, stable: int) -> League:
    """The league with this stable, which is one of those to act, first in the queue."""
    place = league.waiting.index(stable)
    return evolve(league, waiting=(stable, *league.waiting[:place], *league.waiting[place + 1 :]))


def refusal(league: League, stable: int, order: object) -> str | None:
    """Why this stable may not give this order now, or None if it may."""
    if not isinstance(order, Order):
        return f"{quoted(order)} is not an order that a stable can give."
    if league.season_is_over:
        return "the season is over."
    return check(as_go_of(league, stable), order) if stable in to_act(league) else "it is not your turn."


def carry_out(league: League, stable: int, orders: Sequence[Order]) -> StepResult:
    """Carry out one stable's orders in turn, or raise a Mistake."""
    return with_events(partial(_carry_out, stable=stable, orders=orders), league)


def _carry_out(league: League, stable: int, orders: Sequence[Order]) -> StepResult:
    for order in orders:
        if reason := refusal(league, stable, order):
            raise Mistake(reason)
        league = apply(as_go_of(league, stable), order)
    return StepResult(league)


def with_events(take: Callable[[League], StepResult], league: League) -> StepResult:
    """Take a step, list all that happened in it, and keep only the latest news in the league.

    `step` and `carry_out` do this themselves.
    """
    result = take(evolve(league, news=()))
    news = result.league.news
    return evolve(
        result,
        league=evolve(result.league, news=(*league.news, *news)[-_NEWS_KEPT:]),
        events=(*filter(None, [result.race]), *news, *result.awards),
    )


def step(league: League, stand_in: str | None = None) -> StepResult:
    """Take the bots' goes up to the next person or race; or run one race; or go through the winter.

    With a `stand_in`, that kind of bot acts for people too.
    """
    return with_events(partial(_step, stand_in=stand_in), league)


def _step(league: League, stand_in: str | None) -> StepResult:
    if league.season_is_over:
        return winter(league)
    if not league.waiting:
        table = open_table(league, ride=False)
        Room(table, BOTS).run()
        return settle(league, table)
    if needs_person(league) and not stand_in:
        raise Mistake(f"the league is waiting for {league.stables[league.waiting[0]].name}.")
    while league.waiting and (bot := league.stables[league.waiting[0]].bot or stand_in):
        league = reduce(apply, orders_for(view(league, league.waiting[0]), bot), league)
    return StepResult(league)
