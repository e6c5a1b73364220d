"""How a race day is played."""

from enum import StrEnum

from attrs import field, frozen

from racing.card import Card
from racing.rules.house import Rulebook
from tabletop.inputs.checks import counting, each, named

MAX_PLAYERS = 6
MAX_RACES = 12


class Variant(StrEnum):
    AUCTION = "auction"
    STABLES = "stables"
    BETTING = "betting only"
    RACING = "racing only"


class Payout(StrEnum):
    FIXED = "fixed odds"
    TOTE = "tote"


@frozen
class DaySetup:
    players: tuple[str, ...] = field(validator=[counting(1, MAX_PLAYERS), each(named(80))])
    cards: tuple[Card, ...] = field(validator=counting(1, MAX_RACES))
    """The day's races in order, with their purses already scaled to the bankroll."""
    rulebook: Rulebook
    variant: Variant = Variant.AUCTION
    payout: Payout = Payout.FIXED
    exotics: bool = False
    """Whether exactas and trifectas are offered."""
