"""The three levels of rider, and the two that ride by rules of thumb. The champion needs the simulator."""

from racing.riders import heuristics
from racing.riders.ground import ground_to_go
from racing.rules.actions import Ride
from racing.rules.game import RaceHistory, ride_along
from racing.rules.paths import new_runs
from racing.rules.state import Race
from tabletop.dice import Dice

NOVICE, JOURNEYMAN, CHAMPION = "novice", "journeyman", "champion"


def novice(race: Race, dice: Dice) -> Ride:
    """Ride straight ahead, steering only to get round a horse that is in the way."""
    course, runs = race.setup.course, new_runs()
    return ride_along(course, runs, *heuristics.novice_choice(course, race.traffic, race.leg, runs))


def journeyman(race: Race, dice: Dice) -> Ride:
    """Ride by rules of thumb: save ground, and keep out of next turn's traffic."""
    course, terms, runs = race.setup.course, race.setup.terms, new_runs()
    to_go = ground_to_go(course)
    run, cell = heuristics.journeyman_choice(
        course, terms, to_go, race.traffic, race.mover - 1, race.turn, race.leg, runs
    )
    return ride_along(course, runs, run, cell)


def novice_posts(table: RaceHistory) -> list[int]:
    return [post for post, seat in enumerate(table.seats, 1) if seat.bot == NOVICE]
