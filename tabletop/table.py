"""The table keeps a game's history and its dice, and takes any legal action from whoever calls it."""

from collections.abc import Callable, Mapping

from tabletop.dice import Dice
from tabletop.errors import Mistake
from tabletop.game import CHANCE, Action, Bot, Event, Setup, State
from tabletop.history import History, Step


class Table(History[Setup, State, Action, Event]):
    """A history that can be played on. It hides nothing, so players reach it only through a `Room`."""

    on_change: Callable[[], object] | None = None

    @property
    def _dice(self) -> Dice:
        return Dice.seeded(self.seed)

    def view(self, seat: int) -> State:
        return self.game.view(self.state, seat)

    def play(self, action: Action) -> Step[State, Action, Event]:
        """Take the action, or raise a Mistake and change nothing."""
        reason = "the game is over." if self.is_over else self.game.check(self.state, action)
        if reason:
            raise Mistake(reason)
        step = Step(self.actor, action, *self.game.apply(self.state, action))
        self.steps.append(step)
        self._changed()
        return step

    def draw(self) -> Action:
        """What chance does now."""
        return self.game.chance(self.state, self._dice)

    def throw(self) -> Step[State, Action, Event]:
        return self.play(self.draw())

    def bot_dice(self) -> Dice:
        """Dice for whoever is to act, unrelated to any that the table will throw."""
        return self._dice.at("bot", self.actor, len(self.steps))

    def ask(self, bot: Bot[State, Action]) -> Action:
        return bot(self.view(self.actor), self.bot_dice())

    def advance(self, bots: Mapping[str, Bot[State, Action]]) -> bool:
        """Take one step that needs no person. False if there is none to take."""
        if self.actor == CHANCE:
            self.throw()
        elif not self.is_over and (bot := self.seats[self.actor].bot) is not None:
            self.play(self.ask(bots[bot]))
        else:
            return False
        return True

    def run(self, bots: Mapping[str, Bot[State, Action]]) -> None:
        """Play on until a person must act or the game is over."""
        while self.advance(bots):
            pass

    def undo_point(self) -> int | None:
        """How many steps came before a person's last real choice, unless a secret was shown since."""
        for index in reversed(range(len(self.steps))):
            step = self.steps[index]
            if any(map(self.game.reveals, step.events)):
                return None
            by_person = step.actor >= 0 and self.seats[step.actor].is_person
            if by_person and len(self.game.choices(self.state_after(index))) > 1:
                return index
        return None

    def undo(self) -> bool:
        point = self.undo_point()
        if point is not None:
            self.rewind(point)
        return point is not None

    def note_help(self) -> None:
        """Mark the seat to act as helped, so that a win of theirs is scored apart."""
        if self.actor >= 0 and self.actor not in self.helped_seats:
            self.helped_seats |= {self.actor}
            self._changed()

    def rewind(self, steps: int) -> None:
        del self.steps[steps:]
        self._changed()

    def _changed(self) -> None:
        if self.on_change:
            self.on_change()
