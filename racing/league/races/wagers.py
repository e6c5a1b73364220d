"""People's bets, at fixed odds."""

import re

from attrs import evolve

from racing.betting import fixed
from racing.betting.bets import Bet, Finish, Form, Kind, kinds_offered, refusal
from racing.betting.form import simulated_form
from racing.betting.slips import slip_refusal
from racing.league.changes import credit, report
from racing.league.model import League, Wager
from racing.league.races.cards import race_card
from racing.rules.setup import RaceSetup
from tabletop.words import dollars


def kinds(league: League) -> tuple[Kind, ...]:
    return kinds_offered(len(league.field(league.race)), exotics=True, double=False)


def form_of(league: League) -> Form:
    """What the next race's prices come from. It loads the simulator."""
    return simulated_form(RaceSetup(race_card(league), league.setup.rulebook))


def check_slip(league: League, bets: tuple[Bet, ...]) -> str | None:
    return slip_refusal(
        bets,
        league.stables[league.waiting[0]].cash,
        lambda bet: refusal(bet, kinds(league), len(league.field(league.race))),
        lambda bet: fixed.odds(bet.kind, bet.posts, form_of(league)) is not None,
    )


def take_slip(league: League, bets: tuple[Bet, ...]) -> League:
    stable, league = league.waiting[0], evolve(league, waiting=league.waiting[1:])
    if not bets:
        return league
    league = credit(league, stable, -sum(bet.cents for bet in bets))
    return evolve(league, wagers=(*league.wagers, Wager(stable, bets)))


def settle_wagers(league: League, finish: Finish) -> League:
    for wager in league.wagers:
        staked = sum(bet.cents for bet in wager.bets)
        paid = sum(fixed.payout(bet, finish, form_of(league)) for bet in wager.bets)
        outcome = f"collects {dollars(paid)}" if paid else "loses it"
        news = f"{league.stables[wager.stable].name} bets {dollars(staked)} and {outcome}."
        league = report(credit(league, wager.stable, paid), news)
    return evolve(league, wagers=())


def tells_of_a_bet(news: str) -> bool:
    return bool(re.search(r" bets \$\S+ and (collects \S+|loses it)\.$", news))
