"""Builders for race days. Their form is made up, so most tests need no simulator."""

from itertools import permutations
from random import Random

from racing.betting.bets import Bet, Form, Kind, Placings
from racing.day.actions import Bid, Pass, Quote, Slip
from racing.day.game import DAY
from racing.day.programme import scaled
from racing.day.setup import DaySetup, Payout, Variant
from racing.day.state import Phase
from racing.riders.levels import journeyman
from racing.rules.house import standard_rulebook
from tabletop.game import CHANCE
from tabletop.seats import Seat
from tabletop.table import Table
from tests.support.racing import card, horse

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
SHORT_RACES = (card(4, spaces=20), card(3, "harness", 20), card(7, "quarter-horse", 16))


def procession(runners=4):
    """A dash that always finishes in post order."""
    return card([horse(20 - 4 * n, name=f"Horse {n + 1}") for n in range(runners)], "quarter-horse", 20)


def level_form(runners):
    """Every order is as likely as any other."""
    orders = permutations(range(1, runners + 1), min(3, runners))
    return Form(runners, tuple(Placings(posts, (1, 2, 3)[: len(posts)], 10_000) for posts in orders))


def people(setup):
    return [Seat(name) for name in setup.players]


def open_day(players=2, cards=None, variant="auction", payout="fixed odds", exotics=False, seed=1):
    cards = scaled(cards or [procession()] * 2)
    setup = DaySetup(NAMES[:players], cards, standard_rulebook(), Variant(variant), Payout(payout), exotics)
    table = Table(DAY, setup, people(setup), seed)
    table.play(Quote(tuple(level_form(len(each.horses)) for each in cards)))
    return table


def random_day(seed):
    random = Random(f"day {seed}")
    cards = scaled(random.sample(SHORT_RACES, random.randint(1, 3)))
    variant, payout = list(Variant)[seed % 4], list(Payout)[seed // 4 % 2]
    return DaySetup(NAMES[: random.randint(1, 6)], cards, standard_rulebook(), variant, payout, seed % 3 == 0)


def bid(dollars):
    return Bid(100 * dollars)


def bet(kind, dollars, *posts):
    return Bet(Kind(kind), posts, 100 * dollars)


def slip(*bets):
    return Slip(bets)


def play(table, *actions):
    return [event for action in actions for event in table.play(action).events]


def cash(table):
    return [table.state.cash(seat) / 100 for seat in table.state.seats]


def idle_until(table, phase, number=None, rider=journeyman):
    """Pass, bet nothing and ride, until the day is in this phase."""
    while (day := table.state).phase is not phase or number not in (None, day.number):
        if table.actor == CHANCE:
            table.throw()
        elif day.phase is Phase.RACING:
            table.play(rider(day.race, table.bot_dice()))
        else:
            table.play(slip() if day.phase is Phase.BETTING else Pass())
    return day
