"""Hints, and the answer to "Can I win?"."""

from collections.abc import Callable
from typing import Generic

from attrs import frozen

from herd.solitaire.deal import SolitaireSetup
from herd.solitaire.kind import Solitaire
from herd.solitaire.search import Winnability
from tabletop.game import Action, Event, State
from tabletop.table import Table


@frozen
class Advice(Generic[Action]):
    verdict: Winnability
    action: Action


class Adviser(Generic[State, Action, Event]):
    """Asks the solver about one table. It remembers a win, so that following hints never loses the way."""

    def __init__(
        self, solitaire: Solitaire[State, Action, Event], table: Table[SolitaireSetup, State, Action, Event]
    ) -> None:
        self._solitaire, self._table = solitaire, table
        self._wins: dict[State, Action] = {}

    def question(self) -> Callable[[], Advice[Action]]:
        """Marks the unfinished game as helped, and gives the work of answering, which any thread may do."""
        self._table.note_help()
        asked = self._table.copy()
        return lambda: self._advice(asked)

    def _advice(self, table: Table[SolitaireSetup, State, Action, Event]) -> Advice[Action]:
        state = table.state
        if state not in self._wins:
            answer = self._solitaire.solve(state)
            if answer.verdict != Winnability.WINNABLE:
                return Advice(answer.verdict, table.ask(self._solitaire.bot))
            for action in answer.line:
                self._wins[table.state] = action
                table.play(action)
        return Advice(Winnability.WINNABLE, self._wins[state])
