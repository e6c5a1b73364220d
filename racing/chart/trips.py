"""Trip notes: a few words on each horse's race, from what really happened to it."""

from collections.abc import Iterator
from fractions import Fraction

from racing.chart.landmarks import whereabouts
from racing.chart.margins import Margin
from racing.chart.trace import Trace
from racing.rules.events import Jumped, Moved, StrideTested
from tabletop.words import ordinal

Incident = tuple[int, str]
"""Something that happened to a horse: how much it mattered, and its words."""


def trip_note(trace: Trace, post: int, margins: dict[int, Margin]) -> str:
    parts = [_early(trace, post), *_incidents(trace, post)[-2:]]
    if post not in trace.result.fell:
        parts.append(_ending(trace, post, margins))
    note = ", ".join(parts)
    return note[0].upper() + note[1:]


def _standing(trace: Trace, post: int, share: Fraction) -> tuple[int, Fraction, Fraction]:
    """Its position part-way through, its lengths off the lead, and the leader's lengths in hand."""
    field = trace.field_at(trace.first_reached(max(1, int(trace.setup.card.spaces * share))) or Fraction())
    if post not in field:
        field = trace.field_at(Fraction(1, 2))
    runs = [*field.values(), Fraction()]
    return list(field).index(post) + 1, runs[0] - field[post], runs[0] - runs[1]


def _early(trace: Trace, post: int) -> str:
    position, off_lead, lead = _standing(trace, post, Fraction(1, 3))
    if trace.setup.card.is_dash and position == 1:
        return "broke on top"
    if trace.setup.card.is_dash:
        return "away well" if off_lead <= 1 else "slow away"
    if position == 1:
        return "set the pace" if lead >= 1 else "duelled early"
    if off_lead <= 3:
        return "duelled early" if off_lead < 1 else "pressed the pace"
    if position == len(trace.runs):
        return "trailed early"
    return "stalked" if off_lead <= 6 else "off the pace"


def _incidents(trace: Trace, post: int) -> list[str]:
    """What it met on the way, one of each kind, the most telling last."""
    incidents = sorted([*_troubles(trace, post), *_width(trace, post)])
    by_kind = {words.split()[0]: (weight, words) for weight, words in incidents}
    return [words for _, words in sorted(by_kind.values())]


def _troubles(trace: Trace, post: int) -> Iterator[Incident]:
    cell, fences = 0, 0
    for event in trace.events:
        match event:
            case Moved() if event.post == post:
                cell = event.end
                yield from _traffic(trace, event)
            case StrideTested(broke=True) if event.post == post:
                yield 20, f"broke {whereabouts(trace.setup, cell)}"
            case Jumped() if event.post == post:
                fences += 1
                if event.fault:
                    yield _fault(event, ordinal(fences))


def _traffic(trace: Trace, move: Moved) -> Iterator[Incident]:
    if move.blocked_by and move.lost >= 2:
        words = "boxed in" if move.lost >= 5 else "checked"
        yield move.lost, f"{words} {whereabouts(trace.setup, move.end)}"
    if move.slipped_past:
        yield 2, f"slipped through {whereabouts(trace.setup, move.end)}"


def _fault(jump: Jumped, fence: str) -> Incident:
    if jump.fell:
        return 99, f"fell at the {fence}"
    return 3 + 3 * jump.penalty, f"{'blundered at' if jump.penalty else 'hit'} the {fence}"


def _width(trace: Trace, post: int) -> Iterator[Incident]:
    course = trace.setup.course
    moves = (event for event in trace.events if isinstance(event, Moved) and event.post == post)
    on_bends = (cell for move in moves for cell in move.cells if not course.straight[cell])
    widest = max((cell // course.width + 1 for cell in on_bends), default=0)
    if widest >= 3:
        yield 3, f"{widest} wide"
    elif widest == 1:
        yield 1, "saved ground"


def _ending(trace: Trace, post: int, margins: dict[int, Margin]) -> str:
    if post in trace.result.distanced:
        return "distanced"
    place = next(placing.place for placing in trace.result.finish if placing.post == post)
    position, _, _ = _standing(trace, post, Fraction(3, 4))
    if place == 1:
        return _win(position, [margin.behind for other, margin in margins.items() if other != post])
    return _defeat(position, place, margins[post].behind)


def _win(position: int, beaten: list[Fraction]) -> str:
    if not beaten:
        return "finished alone"
    if min(beaten) >= 4:
        return "drew off"
    if min(beaten) <= 1:
        return "held on" if position == 1 else "up at the wire"
    return "kept going" if position == 1 else "won going away"


def _defeat(position: int, place: int, behind: Fraction) -> str:
    if behind <= 1:
        return "caught late" if position == 1 else "just missed"
    if place < position:
        return "closed fast" if position - place >= 2 else "ran on"
    if place > position:
        return "tired" if place - position >= 2 else "weakened"
    if behind >= 10:
        return "outrun"
    return "kept on" if place <= 3 else "no rally"
