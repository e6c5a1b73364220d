"""Breaking stride, and faults at obstacles."""

from racing.rules.paths import is_taken
from racing.rules.tables import OFF_TRACK, Course, Terms, Traffic

BREAK_PENALTY = 2
FAULT_PENALTY = 4


def trouble_number(horse: int) -> int:
    """The face on which a horse breaks stride or faults: its post, counted round a six-sided die."""
    return horse % 6 + 1


def risks_break(terms: Terms, horse: int, count: int) -> bool:
    """Whether a count is high enough that the horse must throw for its stride."""
    return count >= terms.breaks_at[horse]


def is_fall(terms: Terms, faults: int) -> bool:
    """Whether a horse falls on reaching this many faults."""
    return faults >= terms.falls_on_fault


def fault_penalty(faults: int) -> int:
    """The spaces that a horse loses on reaching this many faults. The first is free."""
    return FAULT_PENALTY if faults > 1 else 0


def after_penalty(left: int, penalty: int) -> tuple[int, int]:
    """The count that remains, and how much of the penalty it could not cover."""
    return max(left - penalty, 0), max(penalty - left, 0)


def aside(course: Course, traffic: Traffic, cell: int) -> int:
    """Where a horse that broke stride stands after its move: out of the way, and never further forward."""
    level = course.progress[cell]
    lanes_with_followers = 0
    for horse in range(traffic.runners):
        other = traffic.cells[horse]
        if other != OFF_TRACK and course.progress[other] < level:
            lanes_with_followers |= 1 << (other // course.width)
    lane = cell // course.width + 1
    if level > course.finish or lanes_with_followers == 0 or lane == course.lanes:
        return cell
    while lane < course.lanes - 1 and lanes_with_followers >> lane & 1:
        lane += 1
    stall = lane * course.width
    target = stall + cell % course.width
    while course.progress[target] <= level:
        target += 1
    for free in range(target - 1, stall - 1, -1):
        if course.progress[free] <= level and not is_taken(traffic, free):
            return free
    return cell
