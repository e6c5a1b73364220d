"""Bringing a card to the track."""

from collections.abc import Collection

from racing.bots import BOTS
from racing.card import Card
from racing.riders.levels import JOURNEYMAN
from racing.rules.game import RACE, RaceTable
from racing.rules.house import Rulebook, standard_rulebook
from racing.rules.setup import RaceSetup
from tabletop.dice import new_seed
from tabletop.errors import not_one_of
from tabletop.inputs.arguments import argument, seed_argument
from tabletop.room import Room
from tabletop.seats import Seat
from tabletop.table import Table


def rider_seats(card: Card, people: Collection[int] = (), level: str = JOURNEYMAN) -> tuple[Seat, ...]:
    """A seat for each post: people on the posts named, and bots on the rest."""
    return tuple(
        Seat(horse.jockey.strip() or f"Post {post}", None if post in people else level)
        for post, horse in enumerate(card.horses, 1)
    )


def open_race(
    setup: RaceSetup, seed: int | None = None, people: Collection[int] = (), level: str = JOURNEYMAN
) -> RaceTable:
    """A table with the field at the gate, and people on the posts named."""
    return Table(RACE, setup, rider_seats(setup.card, people, level), new_seed() if seed is None else seed)


def race_setup(card: Card, rulebook: Rulebook | None) -> RaceSetup:
    """The set-up for a card that a script has given, under the standard rules unless it gave others."""
    rulebook = argument("rulebook", rulebook or standard_rulebook(), Rulebook)
    return RaceSetup(argument("card", card, Card), rulebook)


def run_race(
    card: Card, seed: int | None = None, rulebook: Rulebook | None = None, riders: str = JOURNEYMAN
) -> RaceTable:
    """Run a race to its end, and return it for `race_to_json`.

    `riders` is novice, journeyman or champion. The same card, seed and rules always give the same race.
    """
    setup, seed = race_setup(card, rulebook), seed_argument(seed)
    if argument("riders", riders, str) not in BOTS:
        raise not_one_of(riders, BOTS)
    table = open_race(setup, seed, level=riders)
    Room(table, BOTS).run()
    return table
