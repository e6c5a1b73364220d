"""Whether Horse Sense finishes, lasts the right time, is fair to each seat and rewards good steering.

With an argument, plays that many games of each variation and size in place of 2,000.
"""

from collections.abc import Sequence

from benchmarks.contests import Ending, played_out, share, spread
from benchmarks.tools import how_many
from tabletop.seats import bot_seats
from tabletop.table import Table
from trivia.bots import ACCURACY, BOTS
from trivia.game import horse_sense
from trivia.questions.packs import built_in
from trivia.questions.question import Level
from trivia.setup import Player, Variation
from trivia.standard import standard_setup


def play(variation: Variation, bots: Sequence[str], games: int, accuracy: int | None = None) -> list[Ending]:
    seats, game = bot_seats(len(bots), bots), horse_sense(built_in())
    players = [
        Player(seat.name, Level.MEDIUM, accuracy or ACCURACY[bot])
        for seat, bot in zip(seats, bots, strict=True)
    ]
    setup = standard_setup(players, variation)
    return [played_out(Table(game, setup, seats, seed), BOTS) for seed in range(games)]


def lengths(variation: Variation, bot: str, players: int, games: int) -> None:
    ends = play(variation, [bot] * players, games)
    finished = sum(end.finished for end in ends)
    print(
        f"{variation:10}{bot:10}{players:7}{f'{finished}/{games}':>11}{spread(ends)}{share(ends, 0):12.1%}",
        flush=True,
    )


def steering(bot: str, other: str, games: int) -> None:
    """Both answer equally well, and each goes first in half of the games."""
    first = share(play(Variation.STANDARD, [bot, other], games // 2, ACCURACY["rider"]), 0)
    second = share(play(Variation.STANDARD, [other, bot], games // 2, ACCURACY["rider"]), 1)
    print(f"{bot} steering beats {other} in {(first + second) / 2:.1%} of {games} games", flush=True)


def main(games: int) -> None:
    print(f"{'':20}players   finished  median  9 in 10  longest  first seat")
    for variation in Variation:
        for players in (2, 3, 4):
            lengths(variation, "rider", players, games)
    for bot in ("beginner", "expert"):
        for players in (2, 4):
            lengths(Variation.STANDARD, bot, players, games // 10)
    for bot, other in (("beginner", "random"), ("rider", "beginner"), ("expert", "rider")):
        steering(bot, other, games // 2)


if __name__ == "__main__":
    main(how_many(2000))
