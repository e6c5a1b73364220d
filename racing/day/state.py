"""A race day at one moment. Seats and races count from 0, and posts from 1."""

from enum import Enum, StrEnum, auto

from attrs import frozen

from racing.auction import Bidding
from racing.betting.bets import Bet, Form
from racing.card import Card
from racing.day.setup import DaySetup
from racing.rules.actions import RaceAction
from racing.rules.state import Placing, Race

HOUSE = -1
"""The owner of unsold horses, and the other side of every payment that is not between players."""


class Phase(Enum):
    QUOTING = auto()
    DEALING = auto()
    AUCTION = auto()
    CROWD = auto()
    BETTING = auto()
    RACING = auto()
    CLAIMS = auto()
    INQUIRY = auto()
    OVER = auto()


class Reason(StrEnum):
    BANKROLL = "bankroll"
    HORSE = "horse"
    STAKE = "stake"
    PURSE = "purse"
    WINNINGS = "winnings"
    REFUND = "refund"
    FORFEIT = "forfeit"
    DAMAGES = "damages"
    ALLOWANCE = "allowance"


@frozen
class Payment:
    race: int
    payer: int
    payee: int
    cents: int
    reason: Reason


@frozen
class Auction(Bidding):
    """The bidding for the lot in hand."""

    post: int
    """The lot: a horse in this race or, with whole stables, this post in every race."""


@frozen
class Ticket:
    seat: int
    race: int
    bet: Bet
    paid: int | None = None
    """Cents returned, stake included, once it is settled."""


@frozen
class Inquiry:
    accuser: int
    post: int
    given_away: int | None = None
    upheld: bool | None = None


@frozen
class RaceReport:
    """A race that has been run. Its tickets are no longer secret."""

    owners: tuple[int, ...]
    finish: tuple[Placing, ...]
    prices: tuple[tuple[Bet, int], ...]
    """Each winning $2 bet, and the cents that it returns."""
    inquiries: tuple[Inquiry, ...] = ()


@frozen
class Day:
    setup: DaySetup
    phase: Phase
    number: int = 0
    """The race in hand."""
    forms: tuple[Form, ...] = ()
    ledger: tuple[Payment, ...] = ()
    owners: tuple[int, ...] = ()
    """By post, for the race in hand: a seat, or HOUSE."""
    auction: Auction | None = None
    waiting: tuple[int, ...] = ()
    """The seats that have yet to bet, or to claim, the next first."""
    crowd: tuple[tuple[Bet, ...], ...] = ()
    """The waves of public money on the race in hand."""
    tickets: tuple[Ticket, ...] = ()
    race: Race | None = None
    race_actions: tuple[RaceAction, ...] = ()
    reports: tuple[RaceReport, ...] = ()
    stables: tuple[int, ...] = ()
    """With whole stables, once they are sold: the owner of each post in every race."""
    double_pool: tuple[Bet, ...] = ()
    """The crowd's Daily Doubles, kept from the first race until the second is run."""

    @property
    def card(self) -> Card:
        return self.setup.cards[self.number]

    @property
    def seats(self) -> range:
        return range(len(self.setup.players))

    def cash(self, seat: int, through_race: int | None = None) -> int:
        ledger = (p for p in self.ledger if through_race is None or p.race <= through_race)
        return sum(p.cents * ((p.payee == seat) - (p.payer == seat)) for p in ledger)
