"""The order of the day: what each action does, and what comes next."""

from attrs import evolve

from racing.betting.bets import MIN_STAKE, Bet
from racing.betting.crowd import WAVES
from racing.day import auction, bank, stewards, wagers
from racing.day.actions import Bid, Crowd, DayAction, Deal, FoulClaim, Pass, Quote, Slip, Verdict
from racing.day.events import (
    Applied,
    BidMade,
    CrowdBet,
    DayEvent,
    Drawn,
    DroppedOut,
    FoulClaimed,
    Settled,
    Wagered,
)
from racing.day.settlement import settle
from racing.day.setup import DaySetup, Payout, Variant
from racing.day.state import HOUSE, Day, Phase, Reason
from racing.rules.actions import RaceAction, Ride
from racing.rules.game import RACE
from racing.rules.heats import result
from racing.rules.setup import RaceSetup
from racing.rules.state import Due, Race


def start(setup: DaySetup) -> Day:
    return bank.top_up(Day(setup, Phase.QUOTING), bank.BANKROLL, Reason.BANKROLL)


def race_in_hand(day: Day) -> Race:
    assert day.race is not None
    return day.race


def bidder(day: Day) -> int:
    """The seat that is to bid or pass."""
    return auction.lot_in_hand(day).bidders[0]


def apply(day: Day, action: DayAction) -> Applied:
    match action:
        case Quote(forms):
            return _open_race(evolve(day, forms=forms)), ()
        case Deal(order):
            return _go_to_post(auction.deal(day, order)), (Drawn(),)
        case Bid(cents):
            return _after_bidding(BidMade(bidder(day), cents), *auction.bid(day, cents))
        case Pass() if day.phase is Phase.AUCTION:
            return _after_bidding(DroppedOut(bidder(day)), *auction.drop_out(day))
        case Pass():
            return _next_claim(evolve(day, waiting=day.waiting[1:])), ()
        case Crowd(bets):
            return _after_wave(day, bets), (CrowdBet(),)
        case Slip(bets):
            return _next_slip(wagers.take_slip(day, bets)), (Wagered(day.waiting[0]),)
        case FoulClaim(post):
            return stewards.lodge(day, post), (FoulClaimed(day.waiting[0], post),)
        case Verdict():
            day, events = stewards.rule(day, action)
            return _next_claim(day), events
    return _run(day, action)


def _open_race(day: Day) -> Day:
    day = bank.top_up(evolve(day, crowd=(), race=None, race_actions=()), bank.ALLOWANCE, Reason.ALLOWANCE)
    runners, variant = len(day.card.horses), day.setup.variant
    day = evolve(day, owners=day.stables[:runners] or (HOUSE,) * runners)
    if variant is Variant.RACING:
        return evolve(day, phase=Phase.DEALING)
    return _open_betting(day) if variant is Variant.BETTING or day.stables else auction.open_sale(day)


def _after_bidding(said: DayEvent, day: Day, sales: tuple[DayEvent, ...]) -> Applied:
    events = (said, *sales)
    if day.auction:
        return day, events
    if day.setup.variant is Variant.STABLES:
        day = evolve(day, stables=day.owners, owners=day.owners[: len(day.card.horses)])
    return _open_betting(day), events


def _open_betting(day: Day) -> Day:
    return evolve(day, phase=Phase.CROWD) if day.setup.payout is Payout.TOTE else _open_window(day)


def _after_wave(day: Day, bets: tuple[Bet, ...]) -> Day:
    day = evolve(day, crowd=(*day.crowd, bets))
    if len(day.crowd) == WAVES:
        return _go_to_post(day)
    return _open_window(day) if len(day.crowd) == WAVES - 1 else day


def _open_window(day: Day) -> Day:
    waiting = tuple(seat for seat in day.seats if day.cash(seat) >= MIN_STAKE)
    return _next_slip(evolve(day, phase=Phase.BETTING, waiting=waiting))


def _next_slip(day: Day) -> Day:
    if day.waiting:
        return day
    return evolve(day, phase=Phase.CROWD) if day.setup.payout is Payout.TOTE else _go_to_post(day)


def _go_to_post(day: Day) -> Day:
    return evolve(day, phase=Phase.RACING, race=RACE.start(RaceSetup(day.card, day.setup.rulebook)))


def _run(day: Day, action: RaceAction) -> Applied:
    race, happened = RACE.apply(race_in_hand(day), action)
    day = evolve(day, race=race, race_actions=(*day.race_actions, action))
    events: tuple[DayEvent, ...] = happened if isinstance(action, Ride) else (Drawn(), *happened)
    if race.due is not Due.NOTHING:
        return day, events
    claimants = () if day.setup.variant is Variant.RACING else tuple(day.seats)
    return _next_claim(evolve(settle(day, result(race)), waiting=claimants)), (*events, Settled(day.number))


def _next_claim(day: Day) -> Day:
    if waiting := tuple(seat for seat in day.waiting if stewards.accusable(day, seat)):
        return evolve(day, phase=Phase.CLAIMS, waiting=waiting)
    if day.number + 1 == len(day.setup.cards):
        return evolve(day, phase=Phase.OVER, waiting=())
    return _open_race(evolve(day, number=day.number + 1, waiting=()))
