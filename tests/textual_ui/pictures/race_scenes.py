"""Classic races, the card room and the race day."""

import re
from functools import cache, partial

from attrs import evolve

from racecards.library import LibraryCard, find_card, house_programme
from racing.card import MAX_FIELD
from racing.day.accounts import open_cash
from racing.day.bots import BOTS
from racing.day.game import DAY
from racing.day.programme import scaled
from racing.day.setup import DaySetup, Payout, Variant
from racing.day.state import Phase
from racing.discipline import Discipline
from racing.generator.horses import invent_card
from racing.live_race import LiveRace
from racing.meeting import rider_seats, run_race
from racing.rules.events import HeatEnded
from racing.rules.house import standard_rulebook
from racing.rules.setup import RaceSetup
from tabletop.dice import Dice
from tabletop.words import dollars
from tests.textual_ui.pictures.scene import FAMILY, Scene, played_until, reading, with_save
from textual_ui.games import new_game
from textual_ui.racing.choosing.browser import BrowserScreen
from textual_ui.racing.choosing.dream import DreamScreen
from textual_ui.racing.choosing.odds import OddsScreen
from textual_ui.racing.choosing.paddock import PaddockScreen
from textual_ui.racing.day.card_picker import CardPicker
from textual_ui.racing.day.screen import DayScreen
from textual_ui.racing.day.settlement import SettlementScreen
from textual_ui.racing.editor.screen import EditorScreen
from textual_ui.racing.first_ride.farewell import FarewellScreen
from textual_ui.racing.first_ride.screen import FirstRideScreen
from textual_ui.racing.first_ride.stakes import open_stakes
from textual_ui.racing.race.screen import RaceScreen
from textual_ui.racing.result.coach import CoachScreen
from textual_ui.racing.result.screen import HeatScreen, ResultScreen

BELMONT = find_card("belmont-1973")
BIG = invent_card("The Fourteen Runner Handicap", Discipline.THOROUGHBRED, 100, Dice.seeded(1), MAX_FIELD)
BIG_TROT = invent_card("The Fourteen Sulky Trot", Discipline.HARNESS, 80, Dice.seeded(2), MAX_FIELD)
_NO_CHANCES = {"live_chances": False}


@cache
def _run(card):
    return run_race(card, 7)


def _ridden(card, *posts):
    table = _run(card).copy()
    table.seats = rider_seats(card, posts)
    return table


def _at_a_choice(card, post, turn):
    table = _ridden(card, post)
    table.rewind(
        next(
            count
            for count, step in enumerate(table.steps)
            if step.actor == post - 1
            and step.state.turn >= turn
            and len(table.game.choices(table.state_after(count))) > 3
        )
    )
    return RaceScreen(LiveRace.of(table))


def _watched(card, share):
    table = _ridden(card)
    table.rewind(round(share * len(table.steps)))
    screen = RaceScreen(LiveRace.of(table))
    screen.director.paused = True
    return screen


def _own_dice():
    table = _ridden(BIG, 1)
    table.rewind(0)
    return RaceScreen(LiveRace.of(table, real_dice=True))


def _first_heat():
    table = _run(find_card("little-brown-jug-1965").card)
    assert any(isinstance(event, HeatEnded) for step in table.steps for event in step.events)
    return HeatScreen(table, 1)


def _first_choice():
    screen = FirstRideScreen()
    screen.director.live.room.run()
    screen.director.live.catch_up()
    screen.director.playback.seek(len(screen.director.live.steps))
    return screen


def _farewell():
    room = open_stakes().room
    while not room.is_over:
        room.advance() or room.submit(room.actor, room.choices(room.actor)[0], room.step)
    return FarewellScreen(room.view(0), FirstRideScreen)


def _spaces_on_offer(screen):
    """The rider's own line of the running order, a mark on every space, and the words for the chosen one."""
    choice = screen.director.choice
    name = choice.race.setup.card.horse(choice.race.mover).name
    patterns = rf"▸ ?\d+ .*{name[:8]}", rf"^(?:[^○◆]*[○◆]){{{len(choice.rides)}}}", r"to lane \d"
    return map(re.compile, patterns)


def _names(card, letters=12):
    return reading(*(horse.name[:letters] for horse in card.horses))


@cache
def _day(full, phase, number):
    """Six players and fourteen runners on the tote, or the usual day for four."""
    names = FAMILY if full else FAMILY[:4]
    cards = (BIG, evolve(BIG_TROT, spaces=40)) if full else house_programme(own=False)[:2]
    terms = (Variant.AUCTION, Payout.TOTE, True) if full else ()
    setup = DaySetup(names, scaled(cards), standard_rulebook(), *terms)

    def is_there(table):
        day = table.state
        last_lot = not (full and day.auction) or day.auction.post == MAX_FIELD
        return day.phase is phase and len(day.reports) == number and last_lot

    return played_until(DAY, setup, names, BOTS, is_there)


def _day_at(phase, number=0, full=True):
    return lambda: DayScreen(*with_save(_day(full, phase, number)))


def _lot_and_money(screen):
    day = screen.shown
    cash = (dollars(open_cash(day, seat) // 100 * 100) for seat in day.seats)
    return re.compile(rf"{day.card.horse(day.auction.post).name[:12]}.*for sale"), "Pass", *cash


def _field_and_bets(screen):
    return *_names(BIG)(screen), re.compile(r"(\$1,000 .* to win.* returns.*\s+.*){3}")


_THREE_BETS = ("enter", *("enter", "enter", "down") * 3)

SCENES = {
    "first-ride": Scene(_first_choice, is_main=True),
    "first-ride-farewell": Scene(_farewell),
    "classic-races": Scene(BrowserScreen, has_titles=True, is_main=True),
    "paddock": Scene(partial(PaddockScreen, BELMONT), needs=_names(BELMONT.card), is_main=True),
    "paddock-full": Scene(partial(PaddockScreen, LibraryCard("", BIG, True)), needs=_names(BIG)),
    "odds": Scene(lambda: OddsScreen(RaceSetup(BELMONT.card, standard_rulebook())), is_main=True),
    "odds-full": Scene(lambda: OddsScreen(RaceSetup(BIG, standard_rulebook())), needs=_names(BIG, 8)),
    "race": Scene(partial(_watched, BELMONT.card, 0.5), needs=_names(BELMONT.card, 8), is_main=True),
    "race-riding": Scene(partial(_at_a_choice, BELMONT.card, 2, 3), needs=_spaces_on_offer, is_main=True),
    "race-riding-full": Scene(partial(_at_a_choice, BIG, MAX_FIELD, 4), needs=_spaces_on_offer),
    "race-own-dice": Scene(_own_dice, needs=reading("first post", "[1]", "[0]"), settings=_NO_CHANCES),
    "heat": Scene(_first_heat),
    "result": Scene(lambda: ResultScreen(_ridden(BELMONT.card, 2)), is_main=True),
    "result-full": Scene(lambda: ResultScreen(_ridden(BIG, 3, 9)), settings=_NO_CHANCES),
    "coach": Scene(lambda: CoachScreen(_ridden(find_card("railbird-1").card, *range(1, 7)))),
    "dream-race": Scene(DreamScreen, ("enter", "down", "enter"), has_titles=True, is_main=True),
    "dream-race-full": Scene(DreamScreen, ("ctrl+r",) * 9, has_titles=True),
    "editor": Scene(partial(EditorScreen, BELMONT), is_main=True),
    "editor-new": Scene(EditorScreen),
    "editor-full": Scene(partial(EditorScreen, LibraryCard("", BIG_TROT, True)), needs=_names(BIG_TROT, 6)),
    "day-setup": Scene(partial(new_game, "race-day", 6), is_main=True),
    "day-programme": Scene(CardPicker),
    "day-auction": Scene(_day_at(Phase.AUCTION, 1, full=False), needs=_lot_and_money, is_main=True),
    "day-auction-full": Scene(_day_at(Phase.AUCTION, 1), needs=_lot_and_money),
    "day-bid": Scene(_day_at(Phase.AUCTION, 1), ("end", "up", "enter"), reading("How many dollars")),
    "day-curtain": Scene(_day_at(Phase.BETTING), needs=reading("Pass the keyboard")),
    "day-slip": Scene(_day_at(Phase.BETTING, full=False), _THREE_BETS[:4], is_main=True),
    "day-slip-full": Scene(_day_at(Phase.BETTING), _THREE_BETS, _field_and_bets),
    "day-exacta": Scene(_day_at(Phase.BETTING), ("enter", "e"), _names(BIG)),
    "day-claim": Scene(_day_at(Phase.CLAIMS, 1), needs=reading("No claim", "A failed claim costs")),
    "day-settlement": Scene(lambda: SettlementScreen(_day(True, Phase.OVER, 2).state, 0), is_main=True),
    "day-end": Scene(lambda: SettlementScreen(_day(True, Phase.OVER, 2).state, None)),
}
