"""Bringing a card to the track."""

from collections.abc import Collection

from racing.card import Card
from racing.public.arguments import argument
from racing.riders.bots import BOTS, JOURNEYMAN
from racing.rules.game import RACE, RaceTable
from racing.rules.house import Rulebook, standard_rulebook
from racing.rules.setup import RaceSetup
from tabletop.dice import MAX_SEED, new_seed
from tabletop.errors import Mistake, not_one_of, quoted
from tabletop.seats import Seat
from tabletop.table import Table


def rider_seats(card: Card, people: Collection[int] = (), level: str = JOURNEYMAN) -> tuple[Seat, ...]:
    """A seat for each post: people on the posts named, and computer riders on the rest."""
    return tuple(
        Seat(horse.jockey.strip() or f"Post {post}", None if post in people else level)
        for post, horse in enumerate(card.horses, 1)
    )


def open_race(
    setup: RaceSetup, seed: int | None = None, people: Collection[int] = (), level: str = JOURNEYMAN
) -> RaceTable:
    return Table(RACE, setup, rider_seats(setup.card, people, level), new_seed() if seed is None else seed)


def run_race(
    card: Card, seed: int | None = None, rulebook: Rulebook | None = None, riders: str = JOURNEYMAN
) -> RaceTable:
    """Run a race to its end with computer riders: novice, journeyman or champion."""
    card, seed = argument("card", card, Card), argument("seed", seed, int | None)
    rulebook = argument("rulebook", rulebook or standard_rulebook(), Rulebook)
    if seed is not None and not 0 <= seed <= MAX_SEED:
        raise Mistake(f"seed must be from 0 to {MAX_SEED}, not {quoted(seed)}.")
    if argument("riders", riders, str) not in BOTS:
        raise not_one_of(riders, BOTS)
    table = open_race(RaceSetup(card, rulebook), seed, level=riders)
    table.run(BOTS)
    return table
