"""How horses find owners: open bidding lot by lot, or a deal."""

from attrs import evolve

from racing.auction import BID_STEP, in_turn
from racing.day.bank import pay
from racing.day.events import Applied, Sold
from racing.day.setup import Variant
from racing.day.state import HOUSE, Auction, Day, Phase, Reason
from tabletop.tuples import replaced
from tabletop.words import dollars

STEP = BID_STEP
MAX_HORSES = 2


def lot_in_hand(day: Day) -> Auction:
    assert day.auction is not None
    return day.auction


def least_bid(day: Day) -> int:
    return lot_in_hand(day).least_bid


def open_sale(day: Day) -> Day:
    """Offer the first lot. Until the sale is over, `owners` has a place for each lot."""
    cards = day.setup.cards if day.setup.variant is Variant.STABLES else (day.card,)
    lots = max(len(card.horses) for card in cards)
    return _offer(evolve(day, phase=Phase.AUCTION, owners=(HOUSE,) * lots), 1)


def _offer(day: Day, post: int) -> Day:
    seats = in_turn(len(day.seats), day.number + post - 1)
    bidders = tuple(seat for seat in seats if day.owners.count(seat) < MAX_HORSES)
    return evolve(day, auction=Auction(post, bidders=bidders).among_solvent(day.cash))


def refuse_bid(day: Day, cents: int) -> str | None:
    lot = lot_in_hand(day)
    uneven = f"bids go up in steps of {dollars(STEP)}." if cents % STEP else None
    return lot.refusal(cents, day.cash(lot.bidders[0])) or uneven


def bid(day: Day, cents: int) -> Applied:
    return _knock_down(evolve(day, auction=lot_in_hand(day).after_bid(cents, day.cash)))


def drop_out(day: Day) -> Applied:
    return _knock_down(evolve(day, auction=lot_in_hand(day).after_pass()))


def _knock_down(day: Day) -> Applied:
    """Sell each lot on which nobody is left to speak. After the last there is no auction."""
    sales = []
    while (lot := day.auction) and not lot.bidders:
        buyer = HOUSE if lot.leader is None else lot.leader
        sales.append(Sold(lot.post, buyer, lot.bid))
        owners = replaced(day.owners, lot.post - 1, buyer)
        day = pay(evolve(day, owners=owners, auction=None), buyer, HOUSE, lot.bid, Reason.HORSE)
        if lot.post < len(owners):
            day = _offer(day, lot.post + 1)
    return day, tuple(sales)


def deal(day: Day, order: tuple[int, ...]) -> Day:
    """Share out the horses equally, one post further out in each race. The house keeps the rest."""
    runners = len(day.card.horses)
    share = min(MAX_HORSES, max(1, runners // len(order)))
    owners = (order * share + (HOUSE,) * runners)[:runners]
    return evolve(day, owners=tuple(owners[(index - day.number) % runners] for index in range(runners)))
