"""What each space is worth on an empty track."""

from functools import lru_cache

from racing.rules.order import has_finished
from racing.rules.tables import OFF_TRACK, Course

LENGTH = 24
"""One length, in the whole units that the bots reckon in."""
LANE_CHANGE = 2
"""What a lane change still to be made adds to the way home, since they are scarce and gaps close."""


@lru_cache(maxsize=16)
def ground_to_go(course: Course) -> tuple[int, ...]:
    """By cell: the shortest way home, which is negative past the line."""
    to_go = [0] * (course.lanes * course.width)
    for cell in sorted(range(len(to_go)), key=lambda cell: -course.progress[cell]):
        if has_finished(course, cell):
            to_go[cell] = LENGTH * (course.finish - course.progress[cell]) // course.unit
        else:
            sides = (course.inward[cell], course.outward[cell])
            changing = [to_go[side] + LANE_CHANGE for side in sides if side != OFF_TRACK]
            to_go[cell] = LENGTH + min([to_go[cell + 1], *changing])
    return tuple(to_go)
