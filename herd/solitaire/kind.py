"""A solitaire as its screens and commands use it: the game, its bot and its solver together."""

from collections.abc import Callable
from itertools import count
from typing import Generic

from attrs import frozen

from herd.solitaire.deal import Cards, SolitaireSetup
from herd.solitaire.records import subject
from herd.solitaire.search import Solution, Winnability
from tabletop.dice import MAX_SEED
from tabletop.game import Action, Bot, Event, Game, State
from tabletop.seats import Seat
from tabletop.storage.scores import Score, score_of
from tabletop.table import Table

BOT = "good"
PLAYER = Seat("You")


@frozen(kw_only=True)
class Solitaire(Generic[State, Action, Event]):
    game: Game[SolitaireSetup, State, Action, Event]
    deck: Callable[[], Cards]
    bot: Bot[State, Action]
    solve: Callable[[State], Solution[Action]]
    """Unlike the bot, it sees the order of the deck."""
    is_won: Callable[[State], bool]
    left: Callable[[State], int]
    """The score, of which less is better."""
    unit: str
    """What the score counts."""

    def dealt(
        self, number: int, seat: Seat = PLAYER, *, pictures: bool = False
    ) -> Table[SolitaireSetup, State, Action, Event]:
        table = Table(self.game, SolitaireSetup(self.deck(), pictures), [seat], number)
        table.throw()
        return table

    def find_deal(self, first: int, *, winnable: bool) -> int:
        """The first deal from this number on that has a play to make, or even a known win."""
        tables = (self.dealt(number % (MAX_SEED + 1)) for number in count(first))
        return next(
            table.seed
            for table in tables
            if not table.is_over and (not winnable or self.solve(table.state).verdict == Winnability.WINNABLE)
        )

    def score(self, table: Table[SolitaireSetup, State, Action, Event]) -> Score:
        won, way = self.is_won(table.state), subject(table.setup.pictures, table.helped)
        return score_of(table, way, [0] * won, self.left(table.state))
