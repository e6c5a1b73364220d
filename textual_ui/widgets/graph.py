"""A line graph whose lines are named where they peak, so that it reads without colour."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len

from textual_ui.art.canvas import Canvas, Colour, blend
from textual_ui.widgets.picture import Picture

_DOTS = ((1, 2, 4, 64), (8, 16, 32, 128))


class Series(NamedTuple):
    label: str
    values: Sequence[float]
    colour: Colour
    ink: Colour


class Plot(NamedTuple):
    series: Sequence[Series]
    """The lines. Later ones are drawn over earlier ones."""
    ticks: Sequence[str]
    """A name, perhaps empty, for each point."""
    low: float
    high: float
    show: Callable[[float], str]
    mark: tuple[int, str] | None = None


class Graph(Picture):
    DEFAULT_CSS = "Graph { height: 1fr; }"

    plot: Plot | None = None

    def show(self, plot: Plot) -> None:
        self.plot = plot
        self.refresh()

    def paint(self, width: int, rows: int) -> Canvas:
        canvas = Canvas(width, rows, self.backdrop)
        if self.plot and rows >= 4 and width >= 20:
            _Painter(canvas, self.plot, self.backdrop, self.ink).paint()
        return canvas


class _Painter:
    """Works in braille dots, two across and four down to a cell."""

    def __init__(self, canvas: Canvas, plot: Plot, paper: Colour, ink: Colour) -> None:
        self.canvas, self.plot, self.paper, self.ink = canvas, plot, paper, ink
        self.left = max(len(plot.show(plot.low)), len(plot.show(plot.high))) + 1
        self.rows = canvas.rows - 1

    def x(self, point: int) -> int:
        span = 2 * (self.canvas.width - self.left - 3)
        return 2 * self.left + 2 + point * (span - 1) // max(1, len(self.plot.ticks) - 1)

    def y(self, value: float) -> int:
        return round((self.plot.high - value) / (self.plot.high - self.plot.low or 1) * (4 * self.rows - 1))

    def paint(self) -> None:
        self._axes()
        for series in self.plot.series:
            self._line(series)
        taken: set[tuple[int, int]] = set()
        for series in reversed(self.plot.series):
            self._label(series, taken)
        if self.plot.mark:
            self._name_mark(*self.plot.mark, taken)

    def _axes(self) -> None:
        canvas, plot = self.canvas, self.plot
        faint, quiet = blend(self.paper, self.ink, 0.18), blend(self.paper, self.ink, 0.6)
        for value in (plot.low, (plot.low + plot.high) / 2, plot.high):
            canvas.fill(self.left, self.y(value) // 4, canvas.width, 1, self.paper, "┈", faint)
            canvas.write(0, self.y(value) // 4, plot.show(value).rjust(self.left - 1), quiet)
        free = 0
        for point, name in enumerate(plot.ticks):
            if name and free <= (x := min(self.x(point) // 2, canvas.width - cell_len(name))):
                canvas.write(x, self.rows, name, quiet)
                free = x + cell_len(name) + 1
        if plot.mark:
            canvas.fill(self.x(plot.mark[0]) // 2, 0, 1, self.rows, self.paper, "┊", self.ink)

    def _name_mark(self, point: int, words: str, taken: set[tuple[int, int]]) -> None:
        """Write the mark's words over the lines, on a row that is clear of their labels."""
        x = self.x(point) // 2
        start = x + 1 if x + len(words) < self.canvas.width else x - len(words)
        for row in range(self.rows // 3, self.rows):
            if taken.isdisjoint((start + offset, row) for offset in range(len(words))):
                self.canvas.write(start, row, words, f"bold {self.ink}")
                return

    def _line(self, series: Series) -> None:
        cells: dict[tuple[int, int], int] = {}
        for (x0, y0), (x1, y1) in pairwise(
            (self.x(n), self.y(value)) for n, value in enumerate(series.values)
        ):
            steps = max(1, x1 - x0, abs(y1 - y0))
            for step in range(steps + 1):
                x, y = round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
                cells[x // 2, y // 4] = cells.get((x // 2, y // 4), 0) | _DOTS[x % 2][y % 4]
        ink = blend(series.colour, self.ink, 0.35)  # a black line must still show on a dark page
        for (x, row), dots in cells.items():
            self.canvas.write(x, row, chr(0x2800 + dots), f"bold {ink}")

    def _label(self, series: Series, taken: set[tuple[int, int]]) -> None:
        width = cell_len(series.label)
        peaks = sorted(range(len(series.values)), key=lambda n: (-series.values[n], -n))
        # From the end, unless the line has sunk to the floor, where the others that lost lie too.
        for point in sorted(peaks, reverse=True) if series.values[-1] > self.plot.low else peaks:
            x, row = min(self.x(point) // 2, self.canvas.width - width), self.y(series.values[point]) // 4
            cells = {(x + offset, row) for offset in range(width)}
            if not cells & taken:
                taken |= cells
                self.canvas.write(x, row, series.label, f"bold {series.ink}", series.colour)
                return
