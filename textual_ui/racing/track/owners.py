"""Who is to take the keyboard, when several people ride in one race."""

from collections.abc import Sequence

from attrs import evolve

from racing.meeting import rider_seats
from racing.rules.game import RaceTable


def name_owners(table: RaceTable, owners: Sequence[str]) -> None:
    """Name people's seats for the `owners`, who are in post order. A lone person needs no name."""
    seats = list(zip(table.seats, owners, strict=True))
    if len({owner for seat, owner in seats if seat.is_person}) > 1:
        table.seats = tuple(evolve(seat, name=owner) if seat.is_person else seat for seat, owner in seats)


def owner_of(table: RaceTable, post: int) -> str:
    """Empty if the seat still has its jockey's name."""
    name = table.seats[post - 1].name
    return "" if name == rider_seats(table.setup.card)[post - 1].name else name
