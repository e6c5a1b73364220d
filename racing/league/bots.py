"""The bots that run stables. Each gives the orders for one whole go."""

from collections.abc import Callable
from functools import reduce

from racing.auction import BID_STEP
from racing.league.changes import dice_for
from racing.league.decisions import apply, check
from racing.league.horses.claims import claimable
from racing.league.horses.market import MAX_STRING, STRING, asking_price, for_sale, spare_cash
from racing.league.model import League, Racehorse, Stage
from racing.league.off_season.allocation import least_bid
from racing.league.orders import Bid, Buy, Done, Enter, Order, Pick, PutInClaim, Sell
from racing.league.races.entries import eligible, free_jockeys
from racing.league.valuation import best_jockeys, promise, worth_of_entry

CAREFUL, RANDOM = "careful", "random"
_RESERVE = 20_000_00
"""Kept back from the market, for fees and upkeep."""
_UPGRADE = 4
"""The points of rating that make a change of horse worth its cost."""

Entries = Callable[[League], list[Order]]


def orders_for(league: League, kind: str) -> list[Order]:
    """A bot's orders for the stable whose go it is. The kinds of bot differ only in how they enter."""
    match league.stage:
        case Stage.ALLOCATION:
            return [_bid(league, league.horse(league.lot.horse)) if league.lot else _pick(league)]
        case Stage.ENTRIES:
            trades = _trades(league)
            return [*trades, *BOTS[kind](reduce(apply, trades, league)), Done()]
        case Stage.DECLARED:
            return [*_claims(league), Done()]
    return [Done()]


def suggestions(league: League) -> list[Order]:
    """What a careful trainer would do with the rest of this go."""
    return orders_for(league, CAREFUL) if league.waiting else []


def pencilled(league: League) -> list[Order]:
    """A careful trainer's entries or claim. They can all be taken back: it does not trade, or end the go."""
    stages = {Stage.ENTRIES: _careful_entries, Stage.DECLARED: _claims}
    return stages[league.stage](league) if league.waiting and league.stage in stages else []


def _pick(league: League) -> Order:
    return Pick(max(for_sale(league), key=lambda horse: promise(league, horse, league.waiting[0])).id)


def _bid(league: League, horse: Racehorse) -> Order:
    """A bid half way to the stable's own fancy for the horse, or a pass if that is too low."""
    stable, least = league.waiting[0], least_bid(league)
    fancy = 85 + dice_for(league, "fancy", stable, horse.id).roll(40) - 5 * len(league.string(stable))
    limit = min(asking_price(horse) * fancy // 100, spare_cash(league, stable) - _RESERVE)
    return Bid(least + (limit - least) // 2 // BID_STEP * BID_STEP) if least <= limit else Done()


def _wanted(league: League, offers: list[tuple[Racehorse, int]]) -> Racehorse | None:
    """The best horse that the stable can afford, if it is short or that one clearly beats its worst."""
    stable = league.waiting[0]
    string = league.string(stable)
    budget = spare_cash(league, stable) - _RESERVE * len(string) // STRING
    affordable = [horse for horse, price in offers if price <= budget]
    best = max(affordable, key=lambda horse: promise(league, horse, stable), default=None)
    if best is None or len(string) < STRING:
        return best
    worst = min(promise(league, horse, stable) for horse in string)
    return best if promise(league, best, stable) >= worst + _UPGRADE else None


def _trades(league: League) -> list[Order]:
    """The stable's sale and purchase, if any. It shops every third day, and keeps a box free for a claim."""
    stable = league.waiting[0]
    string = league.string(stable)
    if len(string) >= STRING and (league.day + stable) % 3:
        return []
    horse = _wanted(league, [(horse, asking_price(horse)) for horse in for_sale(league)])
    if horse is None:
        return []
    if len(string) < MAX_STRING - 1:
        return [Buy(horse.id)]
    return [Sell(min(string, key=lambda each: promise(league, each, stable)).id), Buy(horse.id)]


def _claims(league: League) -> list[Order]:
    bargains = [(h, price) for h, price in claimable(league, league.waiting[0]) if asking_price(h) >= price]
    horse = _wanted(league, bargains)
    return [PutInClaim(horse.id)] if horse and not check(league, PutInClaim(horse.id)) else []


def _entered(
    league: League, wishes: list[tuple[int, int]], jockeys: Callable[[int], list[int]]
) -> list[Order]:
    """Entries for each wished race and horse that are still free, with the first jockey that is allowed."""
    orders: list[Order] = []
    for race, horse in wishes:
        if all(entry.horse != horse for entry in league.entries):
            first, *others = jockeys(race)
            cheapest = min(others, key=lambda id: league.jockey(id).fee)
            tries = (Enter(race, horse, jockey) for jockey in (first, cheapest))
            if order := next((each for each in tries if not check(league, each)), None):
                league = apply(league, order)
                orders.append(order)
    return orders


def _options(league: League) -> list[tuple[int, int]]:
    races = range(len(league.fixtures))
    return [(race, horse.id) for race in races for horse in eligible(league, league.waiting[0], race)]


def _careful_entries(league: League) -> list[Order]:
    worth = {
        (r, id): worth_of_entry(league, league.horse(id), league.fixtures[r]) for r, id in _options(league)
    }
    wishes = sorted((option for option in worth if worth[option] > 0), key=lambda option: -worth[option])
    return _entered(league, wishes, lambda race: [jockey.id for jockey in best_jockeys(league, race)])


def _random_entries(league: League) -> list[Order]:
    """Any eligible horse in every race that it can, with any jockey."""
    dice = dice_for(league, "random entries", league.waiting[0])
    wishes = list(dice.shuffled(_options(league)))
    return _entered(
        league, wishes, lambda r: [each.id for each in dice.at("up", r).shuffled(free_jockeys(league, r))]
    )


BOTS: dict[str, Entries] = {CAREFUL: _careful_entries, RANDOM: _random_entries}
