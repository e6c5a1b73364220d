"""A screen to look at, and how to get there."""

from collections.abc import Callable
from typing import NamedTuple

from tabletop.room import Room
from tabletop.seats import Seat
from tabletop.storage.autosave import new_save
from tabletop.table import Table
from tests.support.rooms import room_of

FAMILY = ("Grandpa Joe", "Mia", "Zoë O'Shaughnessy", "Sam", "Wilhelmina", "Tom")


class Scene(NamedTuple):
    opening: Callable | None = None
    """Makes the screen. None is the home screen."""
    keys: tuple = ()
    needs: Callable = lambda screen: ()
    """The words, or patterns, that the player must be able to read."""
    before: Callable = lambda: None
    """Fills the user's folder."""
    settings: dict = {}  # noqa: RUF012 (never changed)
    has_cards: bool = False
    """Whether its spread of cards is to be chosen from."""
    has_titles: bool = False
    """Whether its list is of titles that are shown whole elsewhere, so that a long one may be cut short."""
    is_main: bool = False
    """Whether it has snapshots."""


def reading(*words):
    return lambda screen: words


def played_until(game, setup, names, bots, stop, seeds=range(1, 200)):
    """A table and its save: bots play until `stop(table)`, and then people take every seat."""
    for seed in seeds:
        table = Table(game, setup, [Seat(name, next(iter(bots))) for name in names], seed)
        while not stop(table) and Room(table, bots).advance():
            pass
        if stop(table):
            table.seats = tuple(map(Seat, names))
            return table
    raise AssertionError("no game came to such a position")


def with_save(table):
    return room_of(table.copy()), new_save(table.game.name, table.seats[0].name)
