"""Who may run in a race, how well it would run, and entering it."""

from math import log2

from attrs import evolve

from racing.league.horses.market import refuse_cost, refuse_unowned
from racing.league.model import HOUSE, Entry, Fixture, Jockey, League, RaceClass, Racehorse
from racing.league.orders import Enter
from racing.league.season.classes import ALLOWANCE_WINS, CLAIMING_RATING

TOO_TIRED = 60
_FATIGUE_A_POINT = 6
_POINTS_A_DOUBLING = 8
"""What a race of twice, or half, a horse's best distance costs it; and the most that distance can."""


def sharpness(horse: Racehorse, fixture: Fixture) -> int:
    """The horse's rating for this race today, after distance, fatigue and form."""
    unsuited = _POINTS_A_DOUBLING * min(1, abs(log2(fixture.spaces / horse.best_distance)))
    return round(horse.rating - unsuited - horse.fatigue / _FATIGUE_A_POINT + horse.form)


def refusal(league: League, horse: Racehorse, race: int) -> str | None:
    """Why the horse is not eligible for one of the day's races, in a few words."""
    fixture = league.fixtures[race]
    if horse.discipline is not fixture.discipline:
        return f"{fixture.discipline.label.lower()} only"
    return "too tired" if horse.fatigue >= TOO_TIRED else _against_conditions(horse, fixture.race_class)


def _against_conditions(horse: Racehorse, race_class: RaceClass) -> str | None:
    match race_class:
        case RaceClass.MAIDEN if horse.career.wins:
            return "not a maiden"
        case RaceClass.CLAIMING if horse.rating > CLAIMING_RATING:
            return f"rated over {CLAIMING_RATING}"
        case RaceClass.ALLOWANCE if horse.season.wins > ALLOWANCE_WINS:
            return "too many wins"
        case RaceClass.CHAMPIONSHIP if not horse.season.starts and horse.stable != HOUSE:
            return "has not run this season"
    return None


def eligible(league: League, stable: int, race: int) -> list[Racehorse]:
    return [horse for horse in league.string(stable) if refusal(league, horse, race) is None]


def free_jockeys(league: League, race: int) -> list[Jockey]:
    """The jockeys with no ride in the race yet, best first."""
    booked = {entry.jockey for entry in league.field(race)}
    return [jockey for jockey in league.jockeys if jockey.id not in booked]


def runner_of(league: League, stable: int, race: int) -> Racehorse | None:
    runners = (league.horse(entry.horse) for entry in league.field(race))
    return next((horse for horse in runners if horse.stable == stable), None)


def check_entry(league: League, order: Enter) -> str | None:
    if not 0 <= order.race < len(league.fixtures):
        return "there is no such race today."
    if reason := refuse_unowned(league, order.horse):
        return reason
    league = withdraw(league, order.horse)
    horse, fixture = league.horse(order.horse), league.fixtures[order.race]
    if reason := refusal(league, horse, order.race):
        return f"{horse.name} cannot run in the {fixture.name}: {reason}."
    if other := runner_of(league, horse.stable, order.race):
        return f"a stable has one runner in a race, and yours is {other.name}."
    if all(jockey.id != order.jockey for jockey in free_jockeys(league, order.race)):
        return "that jockey is not free for this race."
    return refuse_cost(league, horse.stable, fixture.fee + league.jockey(order.jockey).fee)


def check_withdrawal(league: League, id: int) -> str | None:
    entered = any(entry.horse == id for entry in league.entries)
    return refuse_unowned(league, id) or (None if entered else "that horse is not entered today.")


def enter(league: League, order: Enter) -> League:
    entry = Entry(order.race, order.horse, order.jockey)
    return evolve(league, entries=(*withdraw(league, order.horse).entries, entry))


def withdraw(league: League, id: int) -> League:
    return evolve(league, entries=tuple(entry for entry in league.entries if entry.horse != id))
