"""What each stable may see of a league."""

from attrs import evolve

from racing.league.changes import credit
from racing.league.model import League


def view(league: League, stable: int) -> League:
    """The league without other stables' unsettled claims and bets, whose stakes go back in their cash."""
    if not (league.wagers or league.claims):
        return league
    for wager in league.wagers:
        if wager.stable != stable:
            league = credit(league, wager.stable, sum(bet.cents for bet in wager.bets))
    return evolve(
        league,
        wagers=tuple(wager for wager in league.wagers if wager.stable == stable),
        claims=tuple(claim for claim in league.claims if claim.stable == stable),
    )
