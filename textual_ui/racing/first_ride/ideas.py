"""Which idea suits a position, and the move that shows it best."""

from collections.abc import Collection, Iterator
from enum import Enum, auto

from attrs import frozen

from racing.rules.course import cell_at, position_of
from racing.rules.events import Moved
from racing.rules.game import RaceHistory, reachable
from racing.rules.order import has_finished
from racing.rules.state import Due, Race
from textual_ui.racing.first_ride.stakes import YOU


class Idea(Enum):
    COUNT = auto()
    LANES = auto()
    BEND = auto()
    PASSING = auto()
    SLIP = auto()
    ONWARD = auto()
    FINISH = auto()


@frozen
class Lesson:
    """One of the learner's moves."""

    race: Race
    idea: Idea
    move: Moved | None
    """None until it is made."""


def lessons(table: RaceHistory, shown: int) -> Iterator[Lesson]:
    """The lessons in the first `shown` steps. They follow from the steps alone, so undo takes one back."""
    taught: set[Idea] = set()
    for index in range(shown + 1):
        race = table.state_after(index)
        if race.due is Due.RIDE and race.mover == YOU:
            events = table.steps[index].events if index < shown else ()
            idea = _idea_for(race, taught)
            taught.add(idea)
            yield Lesson(race, idea, next((event for event in events if isinstance(event, Moved)), None))


def _idea_for(race: Race, taught: Collection[Idea]) -> Idea:
    course, cells = race.setup.course, reachable(race)
    if any(has_finished(course, cell) for cell in cells):
        return Idea.FINISH
    suits = {
        Idea.COUNT: True,
        Idea.LANES: True,
        Idea.BEND: not all(course.straight[cell] and course.straight[cell + 1] for cell in cells),
        Idea.PASSING: Idea.BEND in taught and any(course.passing[cell] for cell in cells),
        Idea.SLIP: Idea.PASSING in taught and slip_past(race) is not None,
    }
    return next((idea for idea, fits in suits.items() if fits and idea not in taught), Idea.ONWARD)


def lane_of(race: Race, cell: int) -> int:
    return position_of(race.setup.course, cell)[0]


def in_the_way(race: Race) -> int | None:
    """The first horse that riding straight on would meet."""
    cells = range(race.leg.cell + 1, race.leg.cell + race.leg.left + 1)
    return next(filter(None, map(race.post_on, cells)), None)


def slip_past(race: Race) -> int | None:
    """The horse that the furthest ride in the mover's own lane slips through."""
    lane = lane_of(race, race.leg.cell)
    ride = next(ride for cell, ride in reachable(race).items() if lane_of(race, cell) == lane)
    return next(filter(None, (race.post_on(cell_at(race.setup.course, step)) for step in ride.path)), None)


def best_space(lesson: Lesson) -> int:
    race, cells = lesson.race, list(reachable(lesson.race))  # the furthest first, then the innermost
    if lesson.idea is Idea.BEND:
        return min(cells, key=lambda cell: lane_of(race, cell))
    if lesson.idea is Idea.PASSING:
        return next(cell for cell in cells if race.setup.course.passing[cell])
    return cells[0]
