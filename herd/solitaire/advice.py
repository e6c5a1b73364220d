"""Hints, and the answer to "Can I win?"."""

from collections.abc import Callable

from herd.solitaire.deal import SolitaireSetup
from herd.solitaire.search import Solution, Winnability
from tabletop.game import Action, Bot, Event, State
from tabletop.room import Advice, Adviser
from tabletop.table import Table

Solver = Callable[[State], Solution[Action]]
"""Looks for a win. Unlike a bot, it sees the order of the deck."""


def new_adviser(
    solve: Solver[State, Action], bot: Bot[State, Action]
) -> Adviser[SolitaireSetup, State, Action, Event]:
    """Hints for one game. It remembers a win that it has found, so that following it never loses the way."""
    wins: dict[State, Action] = {}

    def advise(table: Table[SolitaireSetup, State, Action, Event]) -> Advice[Action]:
        state = table.state
        if state not in wins:
            solution = solve(state)
            if solution.verdict != Winnability.WINNABLE:
                return Advice(table.ask(bot), solution.verdict)
            for action in solution.line:
                wins[table.state] = action
                table.play(action)
        return Advice(wins[state], Winnability.WINNABLE)

    return advise
