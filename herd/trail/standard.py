"""The board and the decks that come with the game."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from attrs import frozen

from herd.deck import RANCHES, Role, full_deck
from herd.trail.setup import STALLIONS, Adventure, Country, Effect, Kind, Player, TrailSetup, check_players
from tabletop.inputs.files import read_toml
from tabletop.inputs.values import read_value


@frozen
class AdventureDecks:
    mustang: tuple[Adventure, ...]
    ranch: tuple[Adventure, ...]


@cache
def standard_country() -> Country:
    return read_value(read_toml(Path(__file__).with_name("country.toml")), Country)


@cache
def adventure_decks() -> AdventureDecks:
    return read_value(read_toml(Path(__file__).with_name("adventures.toml")), AdventureDecks)


def lead_mares() -> list[str]:
    return [horse.name for horse in full_deck() if horse.role is Role.LEAD_MARE]


def standard_setup(
    kind: Kind, names: Sequence[str], *, players: Sequence[Player] | None = None, **options: Any
) -> TrailSetup:
    """A set-up with the standard board and decks.

    `players` stands in for `names`, to choose stallions, ranches and head starts.
    """
    if players is None:
        check_players(kind, len(names))
        players = [Player(*seat) for seat in zip(names, STALLIONS, RANCHES, strict=False)]
    adventures = adventure_decks().ranch if kind.is_ranchers else adventure_decks().mustang
    if kind is Kind.DANGER or options.get("gentle"):
        adventures = tuple(card for card in adventures if card.effect is not Effect.TAKE)
    if kind is Kind.DANGER and not options.get("lead_mare"):
        options["lead_mare"] = lead_mares()[0]
    return TrailSetup(kind, tuple(players), standard_country(), full_deck(), adventures, **options)
