"""Filling the stables, by a snake draft or an auction."""

from attrs import evolve

from racing.league.changes import dice_for, find_horse, report, transfer
from racing.league.horses.market import STRING, for_sale, refuse_cost, selling_price, sold
from racing.league.model import HOUSE, Allocation, League, Lot, Racehorse
from racing.league.races.day import open_day
from tabletop.words import dollars

BID_STEP = 500_00
LOTS_A_STABLE = 4
"""Only the best are auctioned. The rest are dealt."""


def open_allocation(league: League) -> League:
    if league.setup.filling is Allocation.AUCTION:
        return _offer(league, 0)
    return evolve(league, waiting=_snake(league))


def _snake(league: League) -> tuple[int, ...]:
    """Every pick that is needed to fill the stables."""
    order = dice_for(league, "draft").shuffled(range(len(league.stables)))
    rounds = ((turn, stable) for turn in range(STRING) for stable in order[:: -1 if turn % 2 else 1])
    return tuple(stable for turn, stable in rounds if turn >= len(league.string(stable)))


def check_pick(league: League, id: int) -> str | None:
    horse = find_horse(league, id)
    return None if horse and horse.stable == HOUSE else "that horse is not in the draft."


def pick(league: League, id: int) -> League:
    stable, horse = league.waiting[0], league.horse(id)
    league = report(transfer(league, horse, stable, 0), f"{league.stables[stable].name} picks {horse.name}.")
    league = evolve(league, waiting=league.waiting[1:])
    return league if league.waiting else open_day(league)


def catalogue(league: League) -> list[Racehorse]:
    """The auction's lots, in the order that they are offered."""
    best = sorted(league.horses, key=lambda horse: -horse.quality)[: LOTS_A_STABLE * len(league.stables)]
    return list(dice_for(league, "catalogue").shuffled(best))


def least_bid(league: League) -> int:
    """A lot opens at what the house would pay for it."""
    lot = _lot(league)
    return selling_price(league.horse(lot.horse)) if lot.leader is None else lot.bid + BID_STEP


def _lot(league: League) -> Lot:
    if league.lot is None:
        raise ValueError("No horse is under the hammer.")
    return league.lot


def check_bid(league: League, cents: int) -> str | None:
    if cents < least_bid(league):
        return f"the least bid is {dollars(least_bid(league))}."
    return "a bid is in whole dollars." if cents % 100 else refuse_cost(league, league.waiting[0], cents)


def bid(league: League, cents: int) -> League:
    lot = _lot(league)
    outbid = () if lot.leader is None else (lot.leader,)
    return _call(evolve(league, lot=Lot(lot.horse, cents, league.waiting[0])), (*league.waiting[1:], *outbid))


def drop_out(league: League) -> League:
    """A pass is final for the lot."""
    return _call(league, league.waiting[1:])


def _call(league: League, bidders: tuple[int, ...]) -> League:
    """Ask the next that can afford to bid, or bring the hammer down."""
    lot, least = _lot(league), least_bid(league)
    able = (s for s in bidders if league.stables[s].cash >= least and len(league.string(s)) < STRING)
    league = evolve(league, waiting=tuple(able))
    if league.waiting:
        return league
    if lot.leader is not None:
        league = sold(league, league.horse(lot.horse), lot.leader, lot.bid)
    return _offer(league, [horse.id for horse in catalogue(league)].index(lot.horse) + 1)


def _offer(league: League, number: int) -> League:
    lots, stables = catalogue(league), len(league.stables)
    if number == len(lots):
        return open_day(_dealt(evolve(league, lot=None)))
    order = tuple((number + seat) % stables for seat in range(stables))
    return _call(evolve(league, lot=Lot(lots[number].id)), order)


def _dealt(league: League) -> League:
    """Unsold lots are dealt last, or it would pay not to bid."""
    lots = catalogue(league)
    rest = sorted(dice_for(league, "deal").shuffled(for_sale(league)), key=lots.__contains__)
    for stable, horse in zip(_snake(league), rest, strict=False):
        league = transfer(league, horse, stable, 0)
    return league
