"""Whether the four trail games finish, last the right time, are fair to each seat and reward good play.

With an argument, plays that many games of each kind and size in place of 2,000. The other lines play fewer.
"""

from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from statistics import median

from attrs import evolve

from benchmarks.contests import Ending, played_out, share, spread
from benchmarks.tools import how_many
from herd.trail.bots import BOTS
from herd.trail.game import TRAIL_GAMES
from herd.trail.setup import Kind, TrailSetup
from herd.trail.standard import standard_setup
from tabletop.seats import BOT_NAMES, bot_seats
from tabletop.table import Table

CONTESTS = (Kind.ESCAPE, Kind.ROUNDUP, Kind.REVENGE)


def play_one(setup: TrailSetup, bots: Sequence[str], seed: int) -> Ending:
    table = Table(TRAIL_GAMES[setup.kind], setup, bot_seats(len(setup.players), bots), seed)
    return played_out(table, BOTS)._replace(first=table.state.first)


def play(setup: TrailSetup, bots: Sequence[str], games: int) -> list[Ending]:
    with Pool() as pool:
        return pool.map(partial(play_one, setup, bots), range(games))


def lengths(title: str, setup: TrailSetup, games: int, bot: str = "good") -> None:
    ends, players = play(setup, [bot], games), len(setup.players)
    finished = sum(end.finished for end in ends)
    unfair = max(abs(share(ends, seat) - 1 / players) for seat in range(players))
    first = sum(end.winner == end.first for end in ends) / games - 1 / players
    print(
        f"{title:28}{players:8}{finished:10}{spread(ends)}{100 * unfair:12.1f}{100 * first:+13.1f}",
        flush=True,
    )


def options(games: int) -> None:
    for kind in CONTESTS:
        lengths(f"{kind}, gentle", standard_setup(kind, BOT_NAMES[:2], gentle=True), games)
    for kind in (Kind.ROUNDUP, Kind.REVENGE):
        lengths(f"{kind}, trading", standard_setup(kind, BOT_NAMES[:3], trading=True), games)
    lengths(f"{Kind.REVENGE}, 4 pairs", standard_setup(Kind.REVENGE, BOT_NAMES[:2], pairs=4), games)


def skill(kind: Kind, games: int) -> None:
    setup = standard_setup(kind, BOT_NAMES[:2])
    helped = evolve(setup, players=(evolve(setup.players[0], head_start=True), setup.players[1]))
    matches = [
        (setup, ["good", "random"], games // 5),
        (setup, ["good", "easy"], games // 10),
        (helped, ["good"], games // 10),
    ]
    print(f"{kind:28}" + "".join(f"{share(play(*match), 0):14.1%}" for match in matches), flush=True)


def solitaire(bot: str, games: int) -> None:
    ends = play(standard_setup(Kind.DANGER, BOT_NAMES[:1]), [bot], games)
    finished, turns = sum(end.finished for end in ends), median(end.round for end in ends)
    print(f"{Kind.DANGER}, {bot}: {finished} finished, median {turns:.0f} turns, {share(ends, 0):.1%} won")


def main(games: int) -> None:
    solitaire("good", games)
    solitaire("easy", games // 5)
    solitaire("random", games // 5)
    print()
    print(f"{'good bots':28} players  finished  median  9 in 10  longest  worst seat  first mover")
    for kind in CONTESTS:
        for players in (2, 3, 4):
            lengths(kind, standard_setup(kind, BOT_NAMES[:players]), games)
    print(f"\noptions, {games // 10} games each")
    options(games // 10)
    lengths(f"{Kind.ESCAPE}, easy", standard_setup(Kind.ESCAPE, BOT_NAMES[:2]), games // 10, "easy")
    print(f"\n{'two players':28} good v random   good v easy    head start")
    for kind in CONTESTS:
        skill(kind, games)


if __name__ == "__main__":
    main(how_many(2000))
