"""Who is to take the keyboard, when several people ride in one race."""

from collections.abc import Sequence

from attrs import evolve

from racing.meeting import rider_seats
from racing.rules.game import RaceHistory


def name_owners(history: RaceHistory, owners: Sequence[str]) -> None:
    """Name people's seats for the `owners`, who are in post order. A lone person needs no name."""
    seats = list(zip(history.seats, owners, strict=True))
    if len({owner for seat, owner in seats if seat.is_person}) > 1:
        history.seats = tuple(evolve(seat, name=owner) if seat.is_person else seat for seat, owner in seats)


def owner_of(history: RaceHistory, post: int) -> str:
    """The name of the person who rides this post, or nothing if the seat still has its jockey's."""
    name = history.seats[post - 1].name
    return "" if name == rider_seats(history.setup.card)[post - 1].name else name
