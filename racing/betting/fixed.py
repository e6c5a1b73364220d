"""The programme's fixed odds."""

from fractions import Fraction
from functools import lru_cache
from math import isqrt, prod

from racing.betting.bets import Bet, Finish, Form, Kind, Posts, is_void, is_winner, legs
from racing.odds.ladder import price

_ERRORS = 3
"""Standard errors allowed for. Two would leave a few of a race's many selections overpriced."""


def odds(kind: Kind, posts: Posts, form: Form, next_form: Form | None = None) -> Fraction | None:
    """A bet's odds to 1, never in the bettor's favour, or None if it is too certain to be offered."""
    return _quote(tuple(legs(kind, posts, form, next_form)), 99 if kind.picks == 1 else 999)


def payout(
    bet: Bet, finish: Finish, form: Form, next_finish: Finish = (), next_form: Form | None = None
) -> int:
    """Cents returned, stake included. A dead heat pays in full, since the odds count it as a win."""
    if is_void(bet.kind, finish, next_finish):
        return bet.cents
    if not is_winner(bet, finish, next_finish):
        return 0
    return int(bet.cents * (1 + (odds(bet.kind, bet.posts, form, next_form) or 0)))


@lru_cache(maxsize=16_384)
def _quote(tallies: tuple[tuple[int, int], ...], longest: int) -> Fraction | None:
    return price(prod(_highest_chance(*tally) for tally in tallies), longest)


def _highest_chance(hits: int, races: int) -> Fraction:
    """The top of Wilson's interval, rounded up."""
    square = _ERRORS**2
    spread = isqrt(square * (4 * hits * (races - hits) // (races or 1) + square)) + 1
    return Fraction(2 * hits + square + spread, 2 * (races + square))


def quote(bet: Bet, form: Form, next_form: Form | None = None) -> tuple[int, int] | None:
    """The least and the most that the bet would return, which at fixed odds are the same."""
    price = odds(bet.kind, bet.posts, form, next_form)
    return None if price is None else (int(bet.cents * (price + 1)),) * 2
