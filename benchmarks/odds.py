"""The simulator's speed and the riders' strength. Install the `bench` extra first, for OpenSpiel.

With an argument, runs only that part: speed, riders or champions.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from time import perf_counter

import numpy as np

from benchmarks.tools import run_parts, timed
from racing.bots import BOTS, champion
from racing.card import Card
from racing.discipline import Discipline
from racing.horse import Horse
from racing.meeting import open_race
from racing.odds.chances import margin_of_error, work_out_odds
from racing.odds.live import live_chances
from racing.odds.simulate import rerun
from racing.rules.actions import Ride
from racing.rules.game import RACE, reachable, start
from racing.rules.heats import result
from racing.rules.setup import RaceSetup
from racing.rules.state import Due, Race
from tabletop.dice import Dice
from tabletop.room import Room
from tabletop.seats import Seat
from tabletop.table import Table

EQUALS = tuple(Horse(f"Equal {post}", 7, (9,)) for post in range(1, 7))
MILE = RaceSetup(Card("Mile", Discipline.THOROUGHBRED, 80, EQUALS))
FOUR_MILES = RaceSetup(Card("Four miles", Discipline.THOROUGHBRED, 320, EQUALS))


def our_moves_a_second() -> float:
    begun = perf_counter()
    return int(rerun(start(MILE), Dice(1), 50_000).moves.sum()) / (perf_counter() - begun)


def peer_moves_a_second() -> float:
    """Players' moves only, as with ours: the throws of the die are not counted."""
    import pyspiel

    game = pyspiel.load_game("maedn")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(game.num_players())]
    states = [game.new_initial_state() for _ in range(2000)]
    seconds = timed(lambda: [pyspiel.evaluate_bots(state, bots, seed) for seed, state in enumerate(states)])
    return sum(move.player >= 0 for state in states for move in state.full_history()) / seconds


def spin(rounds: int) -> int:
    return sum(number * number % 7 for number in range(rounds))


def speed() -> None:
    rerun(start(MILE), Dice(0), 1)
    ours, peer = map(
        median, zip(*((our_moves_a_second(), peer_moves_a_second()) for _ in range(5)), strict=True)
    )
    print(f"moves a second: {ours:,.0f}; maedn {peer:,.0f}; {ours / peer:.1f}x (target 2x)")
    gains, plain_gains = [], []
    with ProcessPoolExecutor(2) as pool:
        for _ in range(7):
            one, two = (
                timed(partial(work_out_odds, MILE, 200_000, 1, threads=threads)) for threads in (1, 2)
            )
            gains.append(one / two)
            alone = timed(lambda: pool.submit(spin, 10_000_000).result())
            plain_gains.append(alone / timed(lambda: list(pool.map(spin, [5_000_000] * 2))))
    gain, plain = median(gains), median(plain_gains)
    print(f"two cores: {gain:.2f}x; a plain loop {plain:.2f}x; {gain / plain:.0%} of its gain (target 85%)")
    live = [timed(lambda: live_chances(start(MILE))) for _ in range(20)]
    print(f"live chances: median {median(live) * 1000:.0f} ms, worst {max(live) * 1000:.0f} (target 150)")
    table = open_race(MILE, 1)
    Room(table, BOTS).run()
    thinking = [timed(partial(champion, s.state, Dice(1))) for s in table.steps if s.state.due is Due.RIDE]
    print(
        f"a champion: median {median(thinking) * 1000:.0f} ms, worst {max(thinking) * 1000:.0f} (target 200)"
    )


def any_full_move(race: Race, dice: Dice) -> Ride:
    rides = list(reachable(race).values())
    longest = max(len(ride.path) for ride in rides)
    return dice.pick([ride for ride in rides if len(ride.path) == longest])


def wins(rider: str, others: str, seed: int) -> bool:
    post = seed % 6 + 1
    table = Table(
        RACE, MILE, [Seat("Rider", rider if seat == post else others) for seat in range(1, 7)], seed
    )
    Room(table, BOTS | {"random": any_full_move}).run()
    return result(table.state)[0].post == post


def share(what: str, hits: int, trials: int, target: str) -> None:
    print(f"{what}: {hits / trials:.1%} ± {margin_of_error(hits, trials):.1%} of {trials:,} ({target})")


def contest(rider: str, others: str, races: int, target: str) -> None:
    won = sum(wins(rider, others, seed) for seed in range(races))
    share(f"one {rider} among {others} riders wins", won, races, target)


def riders() -> None:
    contest("journeyman", "random", 3000, "target 45%")
    contest("novice", "journeyman", 1800, "par 16.7%")
    wire = rerun(start(FOUR_MILES), Dice(1), 20_000).at_wire
    distanced = np.sum(
        wire.max(axis=1, keepdims=True) - wire >= FOUR_MILES.rulebook.rules.distanced_at, axis=1
    )
    error = 1.96 * distanced.std() / 5 / len(wire) ** 0.5
    print(f"losers distanced over four miles: {distanced.mean() / 5:.1%} ± {error:.1%} (target under 45%)")


def champions() -> None:
    contest("champion", "journeyman", 1200, "target 20%")


if __name__ == "__main__":
    run_parts(speed, riders, champions)
