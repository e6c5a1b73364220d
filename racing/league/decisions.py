"""Which orders each stage takes, and what they do."""

from attrs import evolve

from racing.league.horses import claims, market
from racing.league.model import League, Stage
from racing.league.off_season import allocation
from racing.league.orders import Bid, Buy, Done, Enter, Order, Pick, PlaceBets, PutInClaim, Sell, Withdraw
from racing.league.races import entries, wagers
from racing.league.races.day import carry_on
from tabletop.errors import Mistake

_AWAITED = {
    Stage.ALLOCATION: "a pick",
    Stage.ENTRIES: "the day's entries",
    Stage.DECLARED: "claims",
    Stage.RACING: "bets",
}


def check(league: League, order: Order) -> str | None:
    """Why the stable whose go it is cannot give this order, if it cannot."""
    if not league.waiting:
        return "no stable has a decision to make."
    match order, league.stage:
        case Pick(horse), Stage.ALLOCATION if league.lot is None:
            return allocation.check_pick(league, horse)
        case Bid(cents), Stage.ALLOCATION if league.lot:
            return allocation.check_bid(league, cents)
        case Enter() as entry, Stage.ENTRIES:
            return entries.check_entry(league, entry)
        case Withdraw(horse), Stage.ENTRIES:
            return entries.check_withdrawal(league, horse)
        case Buy(horse), Stage.ENTRIES:
            return market.check_buy(league, horse)
        case Sell(horse), Stage.ENTRIES:
            return market.check_sell(league, horse)
        case PutInClaim(horse), Stage.DECLARED:
            return claims.check_claim(league, horse)
        case Withdraw(horse), Stage.DECLARED:
            return claims.check_withdrawal(league, horse)
        case PlaceBets(bets), Stage.RACING:
            return wagers.check_slip(league, bets)
        case Done(), stage if stage is not Stage.ALLOCATION or league.lot:
            return None
    return f"the league is waiting for {'a bid' if league.lot else _AWAITED[league.stage]}."


def apply(league: League, order: Order) -> League:
    """Carry out the order, or raise a Mistake."""
    if reason := check(league, order):
        raise Mistake(reason)
    match order:
        case Pick(horse):
            return allocation.pick(league, horse)
        case Bid(cents):
            return allocation.bid(league, cents)
        case Enter():
            return entries.enter(league, order)
        case Withdraw(horse):
            return (entries.withdraw if league.stage is Stage.ENTRIES else claims.withdraw)(league, horse)
        case Buy(horse):
            return market.buy(league, horse)
        case Sell(horse):
            return market.sell(league, horse)
        case PutInClaim(horse):
            return claims.put_in(league, horse)
        case PlaceBets(bets):
            return wagers.take_slip(league, bets)
        case Done() if league.lot:
            return allocation.drop_out(league)
        case Done():
            return carry_on(evolve(league, waiting=league.waiting[1:]))
