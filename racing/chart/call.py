"""The race call: what a commentator would say of each step, and nothing that did not happen."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from attrs import frozen

from racing.chart.landmarks import spaces_run, to_go, whereabouts
from racing.chart.margins import DEAD_HEAT, in_lengths, margins, spoken
from racing.chart.standings import standings
from racing.chart.trace import traces
from racing.rules import counts
from racing.rules.actions import LaneDraw, Throw
from racing.rules.events import HeatEnded, Jumped, Moved, RaceEvent, StrideTested, TurnEnded, WentAside
from racing.rules.game import RaceHistory, RaceStep
from racing.rules.heats import next_starters
from racing.rules.order import is_run_off
from racing.rules.state import Due, Race
from tabletop.dice import Dice
from tabletop.words import listed, ordinal


@frozen
class Remark:
    words: str
    loud: bool = False


def remarks(table: RaceHistory, index: int) -> list[Remark]:
    """The call for one step of the race."""
    caller = _Caller(table.state_after(index), table.steps[: index + 1], Dice(index))
    return [
        *caller.on_action(),
        *(remark for event in table.steps[index].events for remark in caller.on(event)),
    ]


@frozen
class _Caller:
    before: Race
    steps: Sequence[RaceStep]
    whim: Dice

    def name(self, post: int) -> str:
        return self.before.setup.card.horse(post).name

    def names(self, posts: Sequence[int]) -> str:
        return listed([self.name(post) for post in posts])

    def say(self, *ways: str, loud: bool = False) -> Remark:
        return Remark(self.whim.at(len(ways)).pick(ways), loud)

    def on_action(self) -> Iterator[Remark]:
        race = self.steps[-1].state
        match self.steps[-1].action:
            case Throw(red, white):
                if race.turn == 1:
                    heat = f" in the {ordinal(race.heat)} heat" if race.setup.card.heats else ""
                    yield Remark(f"And they're off{heat}!", loud=True)
                lucky = [
                    post for post in race.waiting if counts.bonus(race.setup.terms, post - 1, red, white)
                ]
                if lucky:
                    gear = "another gear" if race.turn > 1 else "a flying start"
                    yield Remark(f"{red + white} is the bonus number: {gear} for {self.names(lucky)}.")
            case LaneDraw(lineup):
                yield Remark(f"{self.name(lineup[0])} draws the rail for the run-off.")

    def on(self, event: RaceEvent) -> Iterator[Remark]:
        match event:
            case Moved():
                yield from self._move(event)
            case StrideTested(post, broke=True):
                name = self.name(post)
                yield self.say(
                    f"{name} is off stride!", f"A break! {name} has gone into a gallop!", loud=True
                )
            case WentAside(post):
                yield Remark(f"{self.name(post)} is taken to the outside to recover.")
            case Jumped() if event.fault:
                yield self._fault(event)
            case TurnEnded() if not self.before.at_wire:
                yield from self._turn(event)
            case HeatEnded():
                yield from self._heat(event)

    def _move(self, move: Moved) -> Iterator[Remark]:
        name, where = self.name(move.post), whereabouts(self.before.setup, move.end)
        if move.slipped_past:
            rival = self.name(move.slipped_past)
            yield self.say(f"{name} slips through past {rival} {where}!", f"A gap, and {name} is by {rival}!")
        if move.blocked_by and move.lost >= 4:
            rival = self.name(move.blocked_by)
            yield self.say(
                f"{name} is boxed in behind {rival} {where}!",
                f"Nowhere to go for {name}, stuck behind {rival}!",
                loud=True,
            )
        elif move.blocked_by and move.lost >= 2:
            yield Remark(f"{name} has to check behind {self.name(move.blocked_by)}.")
        elif move.lost >= 2:
            yield Remark(f"{name} takes a pull {where}, waiting for room.")

    def _fault(self, jump: Jumped) -> Remark:
        name = self.name(jump.post)
        if jump.fell:
            return self.say(f"{name} is down! Horse and rider are up, but out of it.", loud=True)
        if jump.penalty:
            return self.say(f"A bad blunder by {name}!", f"{name} ploughs through that one!", loud=True)
        return self.say(
            f"{name} clips the top, and gets away with it.", f"A stumble by {name}, no harm done."
        )

    def _turn(self, ended: TurnEnded) -> Iterator[Remark]:
        setup = self.before.setup
        fell = {e.post for e in self.steps[-1].events if isinstance(e, Jumped) and e.fell}
        posts = [s.post for s in standings(self.before) if not s.fell and s.post not in fell]
        now = self._order(ended.cells, posts)
        if len(now) < 2 or next(iter(now.values())) > setup.card.spaces:
            yield from self._wire(now)
            return
        earlier = [e for step in self.steps[:-1] for e in step.events if isinstance(e, TurnEnded)]
        then = list(self._order(earlier[-1].cells, posts) if ended.turn > 1 else now)
        yield self._lead(ended, now, then)
        for position, post in enumerate(now):
            if position and then.index(post) - position >= 3:
                yield Remark(f"And here comes {self.name(post)}, up into {ordinal(position + 1)}!")
                break

    def _lead(self, ended: TurnEnded, now: dict[int, Fraction], then: list[int]) -> Remark:
        setup = self.before.setup
        (first, lead), (second, chase) = list(now.items())[:2]
        one, two, gap = self.name(first), self.name(second), spoken(in_lengths(lead - chase))
        left = to_go(setup.card.spaces - lead)
        where = whereabouts(setup, ended.cells[first - 1])
        home = where == "in the stretch"
        if lead - chase < 1:
            still = "still " * (ended.turn > 1 and set(then[:2]) == {first, second})
            return self.say(
                f"{one} and {two}, {still}head to head {where}!",
                f"It's {still}a duel with {left} to go: {one} and {two}!",
                loud=home,
            )
        if then[0] != first:
            return self.say(
                f"{one} takes the lead {where}!", f"{one} sweeps past {self.name(then[0])}!", loud=True
            )
        if lead - chase >= 5:
            return self.say(f"{one} is {gap} clear {where}.", f"It's all {one}, by {gap}, with {left} to go.")
        return self.say(
            f"{one} by {gap} {where}, from {two}.",
            f"With {left} to go, {one} leads {two} by {gap}.",
            loud=home,
        )

    def _order(self, cells: tuple[int, ...], posts: list[int]) -> dict[int, Fraction]:
        runs = {post: spaces_run(self.before.setup, cells[post - 1]) for post in posts}
        return dict(sorted(runs.items(), key=lambda entry: -entry[1]))

    def _wire(self, now: dict[int, Fraction]) -> Iterator[Remark]:
        posts, runs = list(now), list(now.values())
        if len(runs) > 1 and runs[0] == runs[1]:
            level = [post for post in posts if now[post] == runs[0]]
            yield Remark(f"It's a photo! {self.names(level)} hit the line together!", loud=True)
        elif runs and runs[0] > self.before.setup.card.spaces:
            yield Remark(f"At the wire it's {self.name(posts[0])}!", loud=True)

    def _heat(self, ended: HeatEnded) -> Iterator[Remark]:
        race, heat = self.steps[-1].state, ended.result
        if not heat.finish:
            yield Remark("Not one is left standing. There is no result.", loud=True)
            return
        *_, trace = traces(race.setup, self.steps)
        gaps = [margin.gap for margin in margins(race.setup, heat, trace.stops).values()][1:]
        winners = self.names([placing.post for placing in heat.finish if placing.place == 1])
        prize = f" the {ordinal(ended.heat)} heat" if race.setup.card.heats else ""
        if gaps[:1] == [DEAD_HEAT]:
            yield Remark(f"The judge cannot split them: a dead heat, {winners}!", loud=True)
        else:
            how = f"by {spoken(gaps[0])}" if gaps else "alone"
            yield Remark(f"{winners} wins{prize} {how}!", loud=True)
        if heat.distanced:
            yield Remark(f"Distanced: {self.names(heat.distanced)}.")
        if race.due is Due.NOTHING and race.setup.card.heats:
            yield Remark(f"And with that, {winners} takes the race!", loud=True)
        elif race.due is not Due.NOTHING and is_run_off(race.setup.terms, ended.heat):
            yield Remark(f"It goes to a run-off: {self.names(next_starters(race))}.", loud=True)
