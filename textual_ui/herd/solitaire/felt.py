"""The cloth that a solitaire is laid out on."""

from typing import NamedTuple

from textual.events import Click
from textual.message import Message

from textual_ui.art.canvas import Canvas, blend
from textual_ui.art.colours import INK
from textual_ui.art.confetti import scatter_confetti
from textual_ui.widgets.cards.face import LOOKS, Box, Face, draw_face
from textual_ui.widgets.cards.spread import LARGEST
from textual_ui.widgets.picture import Picture

_CARD_BACK, _CREAM = "#7a3b2a", "#efe4cb"


class Blank(NamedTuple):
    """A place that shows no horse: an empty space, or the back of the deck."""

    lines: tuple[str, ...] = ()
    look: str = ""
    is_deck: bool = False


class Layout(NamedTuple):
    columns: int
    rows: int
    slots: dict[tuple[int, int], Face | Blank]
    """By row and column."""
    confetti: bool = False


class Felt(Picture):
    class Clicked(Message):
        def __init__(self, row: int, column: int) -> None:
            super().__init__()
            self.row, self.column = row, column

    laid = Layout(1, 1, {})

    def show(self, layout: Layout) -> None:
        if layout != self.laid:
            self.laid = layout
            self.refresh()

    def box(self, row: int, column: int) -> Box:
        (width, rows), across, down = self.size, self.laid.columns, self.laid.rows
        gap = int((rows + 1) // down > 6)
        high = min((rows + gap) // down - gap, LARGEST[1] - 4 * self.laid.confetti)
        wide = min((width + 1) // across - 1, LARGEST[0], 3 * high)
        high = min(high, wide // 2 + 4)
        left, top = (width + 1 - across * (wide + 1)) // 2, (rows + gap - down * (high + gap)) // 2
        return Box(left + column * (wide + 1), top + row * (high + gap), wide, high)

    def paint(self, width: int, rows: int) -> Canvas:
        canvas = Canvas(width, rows, self.backdrop)
        if self.laid.confetti:
            scatter_confetti(canvas)
        for place, slot in self.laid.slots.items():
            if isinstance(slot, Face):
                draw_face(canvas, *self.box(*place), slot)
            else:
                self._draw_blank(canvas, self.box(*place), slot)
        return canvas

    def _draw_blank(self, canvas: Canvas, box: Box, blank: Blank) -> None:
        x, row, width, rows = box
        look = LOOKS[blank.look]
        paper, ink = self._colours(blank)
        top_left, level, top_right, upright, low_left, low_right = tuple(look.border)
        canvas.fill(*box, paper, upright, ink)
        canvas.fill(
            x + 1, row, width - 2, rows, paper, "╳" if blank.is_deck else " ", blend(paper, _CREAM, 0.2)
        )
        canvas.write(x, row, top_left + level * (width - 2) + top_right, ink)
        canvas.write(x, row + rows - 1, low_left + level * (width - 2) + low_right, ink)
        lines = (look.sign + "".join(blank.lines[:1]), *blank.lines[1:])
        pen = ink if blank.is_deck or look.sign else self.ink
        for down, words in enumerate(lines, row + (rows - len(lines)) // 2):
            canvas.write(x + (width - len(words)) // 2, down, words, f"bold {pen}")

    def _colours(self, blank: Blank) -> tuple[str, str]:
        """Paper and ink."""
        look = LOOKS[blank.look]
        if blank.is_deck:
            return _CARD_BACK, look.paper if look.sign else _CREAM
        if look.sign:
            return blend(self.backdrop, INK, 0.6), look.paper
        return self.backdrop, blend(self.backdrop, "#808080", 0.9)

    def on_click(self, event: Click) -> None:
        if (at := event.get_content_offset(self)) is not None:
            for place in self.laid.slots:
                if self.box(*place).holds(*at):
                    self.post_message(self.Clicked(*place))
