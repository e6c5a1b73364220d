"""A board of linked spaces: its paths, its pieces, and the spaces on offer."""

from collections.abc import Mapping, Sequence
from math import pi, sin
from typing import NamedTuple

from textual import events
from textual.message import Message

from tabletop.board import Board
from textual_ui.art import colours
from textual_ui.art.canvas import Canvas, Colour
from textual_ui.art.cloths import Cloth
from textual_ui.widgets.picture import Picture

_LIT = "#bfe6ff"
_DISC = (".rrrrr.", *["rpppppr"] * 4, ".rrrrr.")


class SpaceLook(NamedTuple):
    """How a space is drawn. Its three signs must tell it apart without colour."""

    signs: str
    ink: Colour
    paper: Colour
    border: Colour | None = None


class Token(NamedTuple):
    letter: str
    cloth: Cloth
    space: int


class Grid(NamedTuple):
    """Where the board's points fall on a canvas."""

    width: int
    rows: int
    across: int
    down: int

    @property
    def is_large(self) -> bool:
        return self.width >= 7 * self.across and self.rows >= 3.5 * self.down

    def cell(self, x: float, y: float) -> tuple[int, int]:
        """The column and row of a point's middle."""
        side, top = (5, 2) if self.is_large else (2, int(self.rows > 2 * self.down))
        return (
            round(side + x * (self.width - 1 - 2 * side) / max(1, self.across - 1)),
            round(top + y * (self.rows - 1 - top - min(top, 1)) / max(1, self.down - 1)),
        )


class BoardMap(Picture):
    """A picture of a board in play. Subclasses paint the `scenery` and say how each space should `look`."""

    PATH: Colour = "#7d5a34"

    class Pointed(Message):
        """The mouse is over a space that is on offer, or has clicked one."""

        def __init__(self, space: int, clicked: bool) -> None:
            super().__init__()
            self.space, self.clicked = space, clicked

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self.pieces: Sequence[Token] = ()
        self.offered: Mapping[int, str] = {}
        """The key that picks each space on offer."""
        self.route: Sequence[int] = ()
        """The way to the space under the cursor."""
        self._ground: tuple[Grid, Canvas] | None = None

    def scenery(self, grid: Grid) -> Canvas:
        raise NotImplementedError

    def look(self, space: int) -> SpaceLook:
        raise NotImplementedError

    def signposts(self, canvas: Canvas, grid: Grid) -> None:
        """Write any words on the map. They go over the paths, and under the spaces."""

    @property
    def grid(self) -> Grid:
        spaces = self.board.spaces
        return Grid(*self.size, max(space.x for space in spaces) + 1, max(space.y for space in spaces) + 1)

    def cell_of(self, space: int) -> tuple[int, int]:
        return self.grid.cell(self.board.spaces[space].x, self.board.spaces[space].y)

    def paint(self, width: int, rows: int) -> Canvas:
        grid = self.grid
        if not self._ground or self._ground[0] != grid:
            self._ground = grid, self._paint_ground(grid)
        canvas = self._ground[1].copy()
        for one, other in zip(self.route, self.route[1:], strict=False):
            self._paint_link(canvas, one, other, colours.GOLD)
        for space in self.route:
            self._paint_space(canvas, space, self.look(space))
        lights = {space: colours.GOLD if space in self.route[-1:] else _LIT for space in self.offered}
        for space, light in lights.items():
            self._paint_space(canvas, space, self.look(space)._replace(ink=colours.INK, paper=light))
        self._paint_pieces(canvas)
        for space, key in self.offered.items():
            x, row = self.cell_of(space)
            signs = "[ ]" if space in self.route[-1:] else self.look(space).signs
            canvas.write(
                x - 1, row + grid.is_large, signs[0] + key + signs[2], f"bold {colours.INK}", lights[space]
            )
        return canvas

    def _paint_ground(self, grid: Grid) -> Canvas:
        canvas = self.scenery(grid)
        for one, neighbours in enumerate(self.board.links):
            for other in neighbours:
                self._paint_link(canvas, one, other, self.PATH)
        self.signposts(canvas, grid)
        for space in range(len(self.board.spaces)):
            self._paint_space(canvas, space, self.look(space))
        return canvas

    def _paint_link(self, canvas: Canvas, one: int, other: int, colour: Colour) -> None:
        (x0, row0), (x1, row1) = sorted((self.cell_of(one), self.cell_of(other)))
        large, steps = self.grid.is_large, max(1, x1 - x0, 2 * abs(row1 - row0))
        for step in range(steps + 1):
            part = step / steps
            bow = sin(part * pi) * (-1) ** (one + other) * large  # a trail is never quite straight
            x, y = x0 + (x1 - x0) * part + bow * (row0 != row1), 2 * (row0 + (row1 - row0) * part) + bow
            canvas.rectangle(round(x), round(y) + (not large), 1 + large, 1 + large, colour)

    def _paint_space(self, canvas: Canvas, space: int, look: SpaceLook) -> None:
        x, row = self.cell_of(space)
        if self.grid.is_large:
            rim = look.border or look.paper
            canvas.stamp(x - 3, 2 * row - 2, _DISC, {"r": rim, "p": look.paper})
            canvas.write(x - 1, row, look.signs, f"bold {look.ink}", look.paper)
        else:
            canvas.write(x - 1, row, look.signs, f"bold {colours.RAIL}", look.border or look.paper)
            canvas.write(x, row, look.signs[1], f"bold {look.ink}", look.paper)
            if not look.border:
                canvas.write(x - 1, row, look.signs, f"bold {look.ink}", look.paper)

    def _paint_pieces(self, canvas: Canvas) -> None:
        for index, piece in enumerate(self.pieces):
            x, row = self.cell_of(piece.space)
            crowd = sum(other.space == piece.space for other in self.pieces)
            place = sum(other.space == piece.space for other in self.pieces[:index])
            ink, paper = f"bold {piece.cloth.ink}", piece.cloth.colour
            if self.grid.is_large:
                x, row = x - 2 * (crowd > 1) + 5 * (place % 2), row + 2 * (place // 2) - (crowd > 2)
                canvas.stamp(x - 3, 2 * row - 2, _DISC, {"r": piece.cloth.ink, "p": paper})
                canvas.write(x - 1, row, f"♞ {piece.letter}", ink, paper)
            else:
                sign = f"♞{piece.letter} " if crowd == 1 else "♞" * (crowd == 2) + piece.letter
                canvas.write(x - 1 - (crowd > 3) + place * len(sign), row, sign, ink, paper)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point(event, clicked=False)

    def on_click(self, event: events.Click) -> None:
        self._point(event, clicked=True)

    def _point(self, event: events.MouseEvent, clicked: bool) -> None:
        large = self.grid.is_large
        for space in self.offered:
            x, row = self.cell_of(space)
            if abs(event.x - x) <= 1 + 2 * large and abs(event.y - row) <= large:
                self.post_message(self.Pointed(space, clicked))
