"""The three levels of computer rider, as bots for a race's table."""

from racing.riders import heuristics
from racing.riders.ground import ground_to_go
from racing.rules.actions import RaceAction, Ride
from racing.rules.game import RaceHistory, ride_along
from racing.rules.paths import new_runs
from racing.rules.state import Race
from tabletop.dice import Dice
from tabletop.game import Bot

NOVICE, JOURNEYMAN, CHAMPION = "novice", "journeyman", "champion"


def novice(race: Race, dice: Dice) -> Ride:
    course, runs = race.setup.course, new_runs()
    return ride_along(course, runs, *heuristics.plainest(course, race.traffic, race.leg, runs))


def journeyman(race: Race, dice: Dice) -> Ride:
    course, terms, runs = race.setup.course, race.setup.terms, new_runs()
    to_go = ground_to_go(course)
    run, cell = heuristics.shrewdest(
        course, terms, to_go, race.traffic, race.mover - 1, race.turn, race.leg, runs
    )
    return ride_along(course, runs, run, cell)


def champion(race: Race, dice: Dice) -> Ride:
    from racing.odds.options import champion_ride  # Numba is slow to load, and only a champion needs it

    return champion_ride(race, dice, journeyman(race, dice))


BOTS: dict[str, Bot[Race, RaceAction]] = {NOVICE: novice, JOURNEYMAN: journeyman, CHAMPION: champion}


def novice_posts(table: RaceHistory) -> list[int]:
    return [post for post, seat in enumerate(table.seats, 1) if seat.bot == NOVICE]
