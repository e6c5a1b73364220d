"""The orders that a stable is offered."""

from collections.abc import Iterator

from racing.league.bots import suggestions
from racing.league.decisions import check
from racing.league.horses.market import for_sale
from racing.league.model import League, Stage
from racing.league.off_season.allocation import least_bid
from racing.league.orders import Bid, Buy, Done, Enter, Order, Pick, PutInClaim, Sell, Withdraw
from racing.league.valuation import best_jockeys


def choices(league: League) -> list[Order]:
    """Legal orders for the stable whose go it is, a careful trainer's first.

    They leave out bets, higher bids, and every jockey but the best value for each race.
    """
    orders = dict.fromkeys([*suggestions(league)[:1], *_candidates(league), Done()])
    return [order for order in orders if not check(league, order)]


def _candidates(league: League) -> Iterator[Order]:
    offered = [horse.id for horse in for_sale(league)]
    if league.stage is Stage.ALLOCATION:
        yield from [Bid(least_bid(league))] if league.lot else map(Pick, offered)
    elif league.stage is Stage.ENTRIES:
        own = [horse.id for horse in league.string(league.waiting[0])]
        for race in range(len(league.fixtures)):
            jockey = best_jockeys(league, race)[0].id
            yield from (Enter(race, horse, jockey) for horse in own)
        yield from map(Withdraw, own)
        yield from map(Buy, offered)
        yield from map(Sell, own)
    elif league.stage is Stage.DECLARED:
        runners = [entry.horse for entry in league.entries]
        yield from map(PutInClaim, runners)
        yield from map(Withdraw, runners)
