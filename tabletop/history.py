"""A game as it has gone so far, for anything that only reads it: a chart, a record, a score."""

from collections.abc import Sequence
from copy import copy
from typing import Generic, Self

from attrs import evolve, frozen

from tabletop.game import NOBODY, Action, Event, Game, Outcome, Setup, State
from tabletop.seats import Seat


@frozen
class Step(Generic[State, Action, Event]):
    """One action, the state that it led to, and what happened on the way."""

    actor: int
    action: Action
    state: State
    events: tuple[Event, ...]


class History(Generic[Setup, State, Action, Event]):
    """A game's set-up, seats, seed and steps. It cannot be played on: a `Table` can."""

    def __init__(
        self, game: Game[Setup, State, Action, Event], setup: Setup, seats: Sequence[Seat], seed: int
    ) -> None:
        self.game = game
        self.setup = setup
        self.seats = tuple(seats)
        self.seed = seed
        self.steps: list[Step[State, Action, Event]] = []
        self.helped_seats = frozenset[int]()
        """Who has had a hint, or the computer to move for them. No undo clears the mark."""
        self._opening = game.start(setup)

    def state_after(self, steps: int) -> State:
        """The state after so many steps. After 0 it is the opening one."""
        return self.steps[steps - 1].state if steps else self._opening

    @property
    def state(self) -> State:
        """The latest state."""
        return self.state_after(len(self.steps))

    @property
    def actor(self) -> int:
        """The seat to act, or CHANCE, or NOBODY."""
        return self.game.actor(self.state)

    @property
    def is_over(self) -> bool:
        return self.actor == NOBODY

    @property
    def waits_for_person(self) -> bool:
        return self.actor >= 0 and self.seats[self.actor].is_person

    @property
    def helped(self) -> bool:
        """Whether any seat has had help."""
        return bool(self.helped_seats)

    @property
    def outcome(self) -> Outcome | None:
        """How the game came out, or None until it is over."""
        if not self.is_over:
            return None
        outcome = self.game.outcome(self.state, self.seats)
        return outcome if outcome.turns else evolve(outcome, turns=sum(s.actor >= 0 for s in self.steps))

    def copy(self) -> Self:
        """A twin that later steps and undos leave alone, for work on another thread."""
        twin = copy(self)
        twin.steps = self.steps.copy()
        return twin
