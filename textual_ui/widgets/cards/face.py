"""One whole card: its portrait, its name and its captions."""

from typing import NamedTuple

from herd.deck import HorseCard
from textual_ui.art.canvas import Canvas, Colour, blend
from textual_ui.art.colours import GOLD, INK
from textual_ui.art.horses.portrait import draw_portrait
from textual_ui.reports.layout import fitted

NAME_WIDTH = 9
"""The cells needed for the longest name and a sign."""
CAPTION_WIDTH = 15


class Face(NamedTuple):
    card: HorseCard
    lines: tuple[str, ...] = ()
    """Captions, the most important first."""
    badge: str = ""
    look: str = ""
    """One of "", "cursor", "chosen", "lit" and "dim"."""
    vital: int = 1
    """How many of the captions the game cannot be played without."""


class Look(NamedTuple):
    sign: str
    border: str
    paper: Colour
    ink: Colour


LOOKS = {
    "": Look("", "╭─╮│╰╯", "#efe4cb", INK),
    "cursor": Look("▶", "┏━┓┃┗┛", GOLD, INK),
    "chosen": Look("✓", "╔═╗║╚╝", "#9be0a0", INK),
    "lit": Look("★", "┏╍┓╏┗┛", "#a9dcff", INK),
    "dim": Look("×", "┌┄┐┆└┘", "#45464b", "#c4c2bc"),
}


class Box(NamedTuple):
    x: int
    row: int
    width: int
    rows: int

    def holds(self, x: int, row: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= row - self.row < self.rows


class FacePlan(NamedTuple):
    """Where a card's parts go. The name is the first line of `words`."""

    portrait: Box
    words: Box
    framed: bool = False

    @property
    def horse_size(self) -> float:
        """About how many pixels high the horse can stand."""
        return min(self.portrait.width / 1.2, 2 * self.portrait.rows)

    def merit(self, captions: int, vital: int = 1) -> tuple[bool, bool, bool, float]:
        """A key to rank plans: a name matters most, then a picture, the vital captions, and their size."""
        shown = min(self.words.rows - 1, captions)
        room = min(self.words.width, CAPTION_WIDTH) / CAPTION_WIDTH if captions else 1
        comfort = 1.25 if self.framed else 0.6 if self.portrait.rows < 3 else 1
        return (
            self.words.width >= NAME_WIDTH - 1,
            self.horse_size >= 4,
            shown >= min(captions, vital),
            self.horse_size * room * (1 + shown / 4) * comfort,
        )


def plan_face(box: Box, captions: int, vital: int = 1) -> FacePlan:
    plans = _upright(box, captions, vital), _sideways(box, captions)
    return max(plans, key=lambda plan: plan.merit(captions, vital))


def _upright(box: Box, captions: int, vital: int) -> FacePlan:
    x, row, width, rows = box
    framed = rows >= 11 and width >= 18
    if framed:
        x, row, width, rows = x + 1, row + 1, width - 2, rows - 2
    spare = max(rows // 4, rows - 1 - (width + 1) // 2, min(vital, rows - 4), 0)
    lines = 1 + min(captions, spare)
    return FacePlan(Box(x, row, width, rows - lines), Box(x, row + rows - lines, width, lines), framed)


def _sideways(box: Box, captions: int) -> FacePlan:
    x, row, width, rows = box
    picture = max(0, min(3 * rows, width - (NAME_WIDTH + 1 if rows < 4 else CAPTION_WIDTH)))
    return FacePlan(
        Box(x, row, picture, rows), Box(x + picture, row, width - picture, min(rows, 1 + captions))
    )


def draw_face(canvas: Canvas, x: int, row: int, width: int, rows: int, face: Face) -> None:
    box = Box(x, row, width, rows)
    draw_planned(canvas, box, plan_face(box, len(face.lines), face.vital), face)


def draw_planned(canvas: Canvas, box: Box, plan: FacePlan, face: Face) -> None:
    if box.width < 1 or box.rows < 1:
        return
    look = LOOKS[face.look]
    # Sideways cards may lie one on another, so every other one is a shade darker.
    shaded = plan.words.x > plan.portrait.x and box.row // box.rows % 2
    canvas.fill(*box, blend(look.paper, INK, 0.1 if shaded else 0))
    draw_portrait(canvas, *plan.portrait, face.card, faded=face.look == "dim")
    if plan.framed:
        _draw_border(canvas, box, look)
    _write_words(canvas, plan, face, look)
    if face.badge:
        _write_badge(canvas, box, plan, face)


def _draw_border(canvas: Canvas, box: Box, look: Look) -> None:
    x, row, width, rows = box
    top_left, level, top_right, upright, low_left, low_right = tuple(look.border)
    ink = blend(look.ink, look.paper, 0 if look.sign else 0.55)
    canvas.fill(x, row, 1, rows, look.paper, upright, ink)
    canvas.fill(x + width - 1, row, 1, rows, look.paper, upright, ink)
    canvas.write(x, row, top_left + level * (width - 2) + top_right, ink)
    canvas.write(x, row + rows - 1, low_left + level * (width - 2) + low_right, ink)


def _write_words(canvas: Canvas, plan: FacePlan, face: Face, look: Look) -> None:
    x, row, width, rows = plan.words
    lines = (look.sign + face.card.name, *face.lines)[:rows]
    margin = int(x != plan.portrait.x and width > NAME_WIDTH + 1)
    for down, words in enumerate(lines):
        words = fitted(words, width - margin).plain.rstrip()
        indent = (width - len(words)) // 2 if x == plan.portrait.x else margin
        ink = blend(look.ink, look.paper, 0.15) if down else f"bold {look.ink}"
        canvas.write(x + indent, row + down, words, ink)


def _write_badge(canvas: Canvas, box: Box, plan: FacePlan, face: Face) -> None:
    """Write the badge top left, over the horse's back, or after the name if that spares a tiny picture."""
    badge = face.badge[: box.width]
    after_name = plan.words.width - len(face.card.name) - 2
    if plan.portrait.rows < 4 and len(badge) <= after_name and plan.words.x > box.x:
        canvas.write(box.x + box.width - len(badge), box.row, badge, f"bold {GOLD}", INK)
    else:
        canvas.write(box.x + plan.framed, box.row, badge, f"bold {GOLD}", INK)
