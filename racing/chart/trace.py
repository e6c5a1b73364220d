"""One heat as a line through time for each horse."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from attrs import frozen

from racing.chart.landmarks import spaces_run
from racing.rules.events import HeatEnded, Jumped, RaceEvent, TurnEnded
from racing.rules.game import RaceStep
from racing.rules.setup import RaceSetup
from racing.rules.state import HeatResult


@frozen
class Trace:
    setup: RaceSetup
    result: HeatResult
    events: tuple[RaceEvent, ...]
    runs: dict[int, list[Fraction]]
    """By post: the spaces run at the gate, and after each turn that it took part in."""

    @property
    def stops(self) -> dict[int, tuple[int, Fraction]]:
        """By post: the last turn that each horse took part in, and the spaces that it had run by then."""
        return {post: (len(run) - 1, run[-1]) for post, run in self.runs.items()}

    def reached(self, post: int, spaces: Fraction | int) -> Fraction | None:
        """After how many turns a horse got this far, taking each turn's ground as evenly covered."""
        run = self.runs[post]
        for turn in range(1, len(run)):
            if run[turn] >= spaces:
                return turn - (run[turn] - spaces) / (run[turn] - run[turn - 1])
        return None

    def first_reached(self, spaces: int) -> Fraction | None:
        return min(filter(None, (self.reached(post, spaces) for post in self.runs)), default=None)

    def field_at(self, turns: Fraction) -> dict[int, Fraction]:
        """The spaces run by each horse still on its feet, the leader first."""
        turn, part = divmod(turns, 1)
        field = {}
        for post, run in self.runs.items():
            if turn + 1 < len(run):
                field[post] = run[turn] + (run[turn + 1] - run[turn]) * part
            elif post not in self.result.fell:
                field[post] = run[-1]
        return dict(sorted(field.items(), key=lambda entry: -entry[1]))


def traces(setup: RaceSetup, steps: Iterable[RaceStep]) -> Iterator[Trace]:
    """A trace for each heat that is over."""
    events: list[RaceEvent] = []
    for step in steps:
        for event in step.events:
            if isinstance(event, HeatEnded):
                yield Trace(setup, event.result, tuple(events), _runs(setup, event.result, events))
                events = []
            else:
                events.append(event)


def _runs(setup: RaceSetup, result: HeatResult, events: list[RaceEvent]) -> dict[int, list[Fraction]]:
    runs = {post: [Fraction()] for post in result.lineup}
    running, fallen = set(runs), set()
    for event in events:
        if isinstance(event, Jumped) and event.fell:
            fallen.add(event.post)
        elif isinstance(event, TurnEnded):
            for post in running:
                runs[post].append(spaces_run(setup, event.cells[post - 1]))
            running = {post for post in running - fallen if runs[post][-1] <= setup.card.spaces}
    return runs
