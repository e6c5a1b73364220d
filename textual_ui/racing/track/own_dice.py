"""Typing in the dice that were thrown on a real table."""

from racing.rules.actions import LaneDraw, RaceAction, Roll, Throw
from racing.rules.counts import needs_extra_die
from racing.rules.heats import next_starters
from racing.rules.state import Due, Race
from tabletop.errors import Mistake


class OwnDice:
    def __init__(self) -> None:
        self.typed = ""
        self._thrown: dict[tuple[object, ...], RaceAction] = {}

    def recall(self, race: Race) -> RaceAction | None:
        """What was typed for this throw before an undo, which must not bring new dice."""
        return self._thrown.get(_purpose(race))

    def forget(self, race: Race) -> None:
        self._thrown.pop(_purpose(race), None)

    def remember(self, race: Race, action: RaceAction) -> None:
        self._thrown[_purpose(race)] = action

    def fields(self, race: Race) -> dict[str, str]:
        """What is asked for, and what has been typed for each."""
        if race.due is Due.THROW:
            dice = {"red": self.typed[:1], "white": self.typed[1:2]}
            return dice | ({"first post": self.typed[2:]} if needs_extra_die(race.setup.terms) else {})
        if race.due is Due.LOT:
            return {"post {} or {} on the rail".format(*next_starters(race)): self.typed}
        return {f"{'stride' if race.due is Due.STRIDE else 'obstacle'} die for post {race.mover}": self.typed}

    def type(self, race: Race, digit: str) -> None:
        two_digits = needs_extra_die(race.setup.terms) and race.due in (Due.THROW, Due.LOT)
        self.typed = (self.typed + digit)[: len(self.fields(race)) + two_digits]

    def action(self, race: Race) -> RaceAction:
        fields = self.fields(race)
        if missing := [name for name, digits in fields.items() if not digits]:
            raise Mistake(f"Type a number for: {', '.join(missing)}.")
        first, *rest = map(int, fields.values())
        if race.due is Due.LOT:
            return LaneDraw((first, *(post for post in next_starters(race) if post != first)))
        return Throw(first, *rest) if rest else Roll(first)


def _purpose(race: Race) -> tuple[object, ...]:
    own_die = race.due in (Due.STRIDE, Due.JUMP)
    return len(race.heats), race.turn, race.due, (race.mover, race.rolls) if own_die else None
