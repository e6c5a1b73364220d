"""Checking one player's whole slip of bets on a race."""

from collections.abc import Callable, Sequence

from racing.betting.bets import MAX_BETS, Bet, Kind, describe
from tabletop.words import dollars


def slip_refusal(
    bets: Sequence[Bet], cash: int, refuse_bet: Callable[[Bet], str | None], has_odds: Callable[[Bet], bool]
) -> str | None:
    """Why a player with this cash may not hand in these bets, or None if they may.

    `has_odds` is asked only about a bet that `refuse_bet` has passed.
    """
    doubles = sum(bet.kind is Kind.DOUBLE for bet in bets)
    if len(bets) - doubles > MAX_BETS:
        return f"you may make only {MAX_BETS} bets on a race."
    if doubles > 1:
        return "you may make only one Daily Double."
    for bet in bets:
        if reason := refuse_bet(bet):
            return reason
        if not has_odds(bet):
            return f"there are no odds for {describe(bet)}."
    staked = sum(bet.cents for bet in bets)
    return f"that comes to {dollars(staked)}, and you have only {dollars(cash)}." if staked > cash else None
