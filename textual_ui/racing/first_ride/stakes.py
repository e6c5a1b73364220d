"""The race that teaches. Its rules are the usual ones: the card, the dice and the rivals make the lesson.

Old Dobbin dawdles in front on the second turn, and the two leaders tire in the bend, where only a slip
gets by them. A rider who takes the advice wins by a length.
"""

from attrs import evolve

from racing.card import Card
from racing.discipline import Discipline
from racing.horse import Horse
from racing.live_race import LiveRace
from racing.meeting import rider_seats
from racing.riders.levels import NOVICE, novice
from racing.rules.actions import Ride, Throw
from racing.rules.course import position_of
from racing.rules.game import RACE, reachable
from racing.rules.house import amended
from racing.rules.setup import RaceSetup
from racing.rules.state import Race
from tabletop.dice import Dice
from tabletop.room import Room
from tabletop.seats import Seat
from tabletop.table import Table

YOU = 4
CARD = Card(
    "Sugar Lump Stakes",
    Discipline.THOROUGHBRED,
    60,
    (
        Horse("Firecracker", 11, (7, 8, 6, 4, 2, 8, 7), coat="bay"),
        Horse("Moonbeam", 12, (6, 9, 6, 4, 2, 7, 5), coat="grey"),
        Horse("Old Dobbin", 9, (6, 3, 2, 6, 7, 5, 4), coat="black"),
        Horse("Buttercup", 7, (5, 7, 6, 6, 8, 4, 5), "You", coat="chestnut"),
    ),
)
_THROWS = (Throw(1, 3), Throw(1, 2), Throw(5, 5), Throw(6, 2), Throw(1, 1), Throw(4, 3), Throw(6, 4))


def _dawdler(race: Race, dice: Dice) -> Ride:
    if race.turn != 2:
        return novice(race, dice)
    lane, _ = position_of(race.setup.course, race.runner(YOU).cell)
    return next(ride for ride in reachable(race).values() if ride.path[-1][0] == lane)


RIVALS = {NOVICE: novice, "dawdler": _dawdler}


def open_stakes() -> LiveRace:
    game = evolve(RACE, chance=lambda race, dice: _THROWS[race.turn % len(_THROWS)])
    riders = (NOVICE, NOVICE, "dawdler", None)
    seats = [Seat(seat.name, rider) for seat, rider in zip(rider_seats(CARD), riders, strict=True)]
    setup = RaceSetup(CARD, amended({"board": {"lanes": len(seats)}}))
    return LiveRace(Room(Table(game, setup, seats, seed=0), RIVALS), setup, seats, seed=0)
