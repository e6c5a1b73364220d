"""The interface that every game fills in."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, Generic, TypeVar

from attrs import frozen

from tabletop.dice import Dice
from tabletop.seats import Seat

Setup = TypeVar("Setup")
State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")

CHANCE: Final = -1
NOBODY: Final = -2

Bot = Callable[[State, Dice], Action]
"""Chooses an action from its seat's view, with dice of its own."""


def check_die(face: int, name: str = "the die", faces: int = 6) -> str | None:
    """Why a die cannot show this face, or None if it can."""
    return None if 1 <= face <= faces else f"{name} must show 1 to {faces}, not {face}."


@frozen(kw_only=True)
class Outcome:
    """How a finished game came out. `--auto`, the screens and the statistics all read this."""

    names: tuple[str, ...]
    """Who played, by seat. In a race they are the horses."""
    winning_seats: tuple[int, ...]
    """Several in a tie, and none in a lost solitaire."""
    turns: int = 0
    """Rounds of the table. A game that counts none leaves 0, and its single plays are counted for it."""
    figure: int | None = None
    """The game's own measure of the result, if it has one."""
    variation: str = ""
    """Which way of playing this was, where records are kept apart."""
    details: tuple[Mapping[str, object], ...] = ()
    """What the game reports of each player, by seat."""

    @property
    def winners(self) -> list[str]:
        """The winners' names."""
        return [self.names[seat] for seat in self.winning_seats]


@frozen(kw_only=True)
class Game(Generic[Setup, State, Action, Event]):
    """A frozen state and pure functions over it. Set-ups and actions are attrs values, stored as JSON."""

    name: str
    setup_type: type[Setup]
    action_types: tuple[type[Action], ...]
    """Records hold these classes' names and fields. A renamed one keeps its old name in `STORED_AS`."""

    seats: Callable[[Setup], int]
    """How many seats the set-up has."""

    start: Callable[[Setup], State]
    actor: Callable[[State], int]
    """The seat to act, counted from 0; CHANCE for a throw or a shuffle; NOBODY once the game is over."""

    choices: Callable[[State], Sequence[Action]]
    """Legal actions for the seat to act: never none, though not always all (bets and paths are too many)."""

    chance: Callable[[State, Dice], Action]
    """The throw or shuffle that is due. It keys the dice by what they are for, never by a step's number."""

    check: Callable[[State, Action], str | None]
    """Why the action is refused, or None. It must answer for any action in any unfinished state."""

    apply: Callable[[State, Action], tuple[State, tuple[Event, ...]]]
    """The next state and what happened, for an action that passed `check`. Every seat sees every event."""

    outcome: Callable[[State, Sequence[Seat]], Outcome]
    """How a finished game came out."""

    out_of_turn: Callable[[State, int], State | None] = lambda state, seat: None
    """If a seat that is not next may already act, in secret: the state as though it were next."""

    view: Callable[[State, int], State] = lambda state, seat: state
    """The state with everything removed that the seat may not see. NOBODY sees what all may."""

    reveals: Callable[[Event], bool] = lambda event: False
    """Whether the event showed a secret. Undo stops there."""
