"""The keys of a saved race that replaying needs. What the rules can work out is checked if it is there."""

from typing import Any

from attrs import field, frozen
from attrs.validators import optional

from racing.rules.course import Position
from racing.rules.state import Placing
from tabletop.dice import MAX_SEED
from tabletop.inputs.checks import between, counting, each
from tabletop.seats import Seat


@frozen
class SavedMove:
    post: int
    path: tuple[Position, ...] = field(default=(), validator=each(counting(2, 2)))
    count: int | None = None
    rolls: tuple[int, ...] = ()
    aside: tuple[int, ...] | None = field(default=None, validator=optional(counting(2, 2)))


@frozen
class SavedTurn:
    red: int
    white: int
    moves: tuple[SavedMove, ...]
    first: int | None = None


@frozen
class SavedHeat:
    lineup: tuple[int, ...]
    turns: tuple[SavedTurn, ...]
    finish: tuple[Placing, ...] | None = None
    fell: tuple[int, ...] | None = None


@frozen
class SavedRace:
    card: dict[str, Any]
    heats: tuple[SavedHeat, ...]
    seed: int | None = field(default=None, validator=between(0, MAX_SEED))
    rules: dict[str, Any] = field(factory=dict)
    board: dict[str, Any] = field(factory=dict)
    riders: tuple[Seat, ...] = ()
    result: tuple[Placing, ...] | None = None
