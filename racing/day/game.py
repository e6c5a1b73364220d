"""A race day as a Game."""

from itertools import compress

from attrs import evolve

from racing.betting.bets import MIN_STAKE, Bet, Form, Kind, Outcome
from racing.betting.crowd import crowd_wave
from racing.day import auction, stewards, wagers
from racing.day.actions import Bid, Claim, Crowd, DayAction, Deal, Pass, Quote, Slip, Verdict
from racing.day.events import DayEvent, Drawn, Ruled, Settled, Wagered
from racing.day.flow import apply, race_in_hand, start
from racing.day.setup import DaySetup
from racing.day.state import HOUSE, Day, Phase, Reason
from racing.meeting import open_race
from racing.riders.levels import journeyman
from racing.rules.actions import Lot, Ride, Roll, Throw
from racing.rules.game import RACE, RaceTable
from racing.rules.setup import RaceSetup
from racing.rules.state import Due
from tabletop.dice import Dice
from tabletop.game import CHANCE, NOBODY, Game
from tabletop.table import Table

DayTable = Table[DaySetup, Day, DayAction, DayEvent]

_AWAITED = {
    Phase.QUOTING: "the morning line",
    Phase.DEALING: "the horses to be shared out",
    Phase.AUCTION: "a bid or a pass",
    Phase.CROWD: "the crowd's bets",
    Phase.BETTING: "a betting slip",
    Phase.RACING: "the race to be run",
    Phase.CLAIMS: "a claim of foul or a pass",
    Phase.INQUIRY: "the stewards' verdict",
    Phase.OVER: "nothing",
}


def winners(day: Day) -> tuple[int, ...]:
    """The richest seats: more than one in a tie."""
    most = max(map(day.cash, day.seats))
    return tuple(seat for seat in day.seats if day.cash(seat) == most)


def race_table(table: DayTable) -> RaceTable:
    """The race in hand on a table of its own, which throws the day's dice and copies each action to it."""
    day = table.state
    people = [
        post for post, seat in enumerate(day.owners, 1) if seat != HOUSE and table.seats[seat].is_person
    ]
    race = open_race(race_in_hand(day).setup, _race_seed(Dice.seeded(table.seed), day.number), people)
    for action in day.race_actions:
        race.play(action)

    def mirror() -> None:
        """A change with no new step is a mark of help, for the owner of the horse that is to move."""
        is_step = len(race.steps) > len(table.state.race_actions)
        table.play(race.steps[-1].action) if is_step else table.note_help()

    race.on_change = mirror
    return race


def _race_seed(dice: Dice, number: int) -> int:
    return dice.at("race", number).key


def actor(day: Day) -> int:
    match day.phase:
        case Phase.OVER:
            return NOBODY
        case Phase.AUCTION:
            return auction.lot_in_hand(day).bidders[0]
        case Phase.BETTING | Phase.CLAIMS:
            return day.waiting[0]
        case Phase.RACING if (race := race_in_hand(day)).due is Due.RIDE:
            owner = day.owners[race.mover - 1]
            return CHANCE if owner == HOUSE else owner
    return CHANCE


def choices(day: Day) -> tuple[DayAction, ...]:
    """Every claim and ride, but only the least bid, and the smallest bets to win."""
    match day.phase:
        case Phase.AUCTION:
            return Pass(), Bid(auction.least_bid(day))
        case Phase.BETTING:
            bets = (Bet(Kind.WIN, (post,), MIN_STAKE) for post in day.card.posts)
            return Slip(()), *(Slip((bet,)) for bet in bets if wagers.refuse_slip(day, (bet,)) is None)
        case Phase.CLAIMS:
            return Pass(), *map(Claim, stewards.accusable(day, day.waiting[0]))
    return tuple(RACE.choices(race_in_hand(day)))


def chance(day: Day, dice: Dice) -> DayAction:
    match day.phase:
        case Phase.QUOTING:
            return _quote(day.setup)
        case Phase.DEALING:
            return Deal(dice.at("deal", day.number).shuffled(day.seats))
        case Phase.CROWD:
            form, luck, wave = day.forms[day.number], dice.at("crowd", day.number), len(day.crowd)
            return Crowd(tuple(crowd_wave(form, luck, wagers.kinds(day), wave, wagers.next_form(day))))
        case Phase.INQUIRY:
            return stewards.verdict(day, dice.at("stewards", day.number))
    race, luck = race_in_hand(day), Dice.seeded(_race_seed(dice, day.number))
    return journeyman(race, luck) if race.due is Due.RIDE else RACE.chance(race, luck)


def _quote(setup: DaySetup) -> Quote:
    from racing.betting.form import simulated_form  # Numba is slow to load, and a saved game needs none

    return Quote(tuple(simulated_form(RaceSetup(card, setup.rulebook)) for card in setup.cards))


def check(day: Day, action: DayAction) -> str | None:
    match action, day.phase:
        case Quote(forms), Phase.QUOTING:
            return _check_forms(day, forms)
        case Deal(order), Phase.DEALING:
            return None if sorted(order) == list(day.seats) else "the deal must name each player once."
        case Bid(cents), Phase.AUCTION:
            return auction.refuse_bid(day, cents)
        case Pass(), Phase.AUCTION | Phase.CLAIMS:
            return None
        case Crowd(bets), Phase.CROWD:
            return wagers.refuse_crowd(day, bets)
        case Slip(bets), Phase.BETTING:
            return wagers.refuse_slip(day, bets)
        case Claim(post), Phase.CLAIMS:
            return stewards.refuse_claim(day, day.waiting[0], post)
        case Verdict(given_away), Phase.INQUIRY:
            return None if 0 <= given_away <= 1000 else "a chance is from 0 to 1,000 thousandths."
    if day.phase is Phase.RACING and isinstance(action, Throw | Roll | Ride | Lot):
        return RACE.check(race_in_hand(day), action)
    return f"the day is waiting for {_AWAITED[day.phase]}."


def _check_forms(day: Day, forms: tuple[Form, ...]) -> str | None:
    if [form.runners for form in forms] != [len(card.horses) for card in day.setup.cards]:
        return "the morning line does not match the programme."
    if all(form.outcomes and all(_is_possible(o, form.runners) for o in form.outcomes) for form in forms):
        return None
    return "the morning line holds a result that cannot happen."


def _is_possible(outcome: Outcome, runners: int) -> bool:
    numbers = (*outcome.posts, *outcome.places)
    paired = len(set(outcome.posts)) == len(outcome.posts) == len(outcome.places)
    return outcome.times > 0 and paired and all(1 <= number <= runners for number in numbers)


def view(day: Day, seat: int) -> Day:
    """Without the others' unsettled tickets, or the stakes that would give them away."""
    seen = [ticket.paid is not None or ticket.seat == seat for ticket in day.tickets]
    if all(seen):
        return day
    stake_seen = iter(seen)  # each ticket has one stake in the ledger, in the same order
    ledger = tuple(p for p in day.ledger if p.reason is not Reason.STAKE or next(stake_seen))
    return evolve(day, tickets=tuple(compress(day.tickets, seen)), ledger=ledger)


DAY: Game[DaySetup, Day, DayAction, DayEvent] = Game(
    name="race-day",
    setup_type=DaySetup,
    action_types=(Quote, Deal, Bid, Pass, Crowd, Slip, Claim, Verdict, Throw, Roll, Ride, Lot),
    seats=lambda setup: len(setup.players),
    start=start,
    actor=actor,
    choices=choices,
    chance=chance,
    check=check,
    apply=apply,
    view=view,
    reveals=lambda event: isinstance(event, Wagered | Drawn | Settled | Ruled),
)
