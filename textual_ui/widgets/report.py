"""A page of Rich text that is laid out afresh for each width."""

from collections.abc import Callable

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.segment import Segment
from textual.widgets import Static

Layout = Callable[[int], RenderableType]


class _ForWidth:
    def __init__(self, lay_out: Layout) -> None:
        self._lay_out = lay_out
        self._rendered: dict[int, list[Segment]] = {}

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = options.max_width
        if width not in self._rendered:  # Textual asks once to measure, and again to draw
            self._rendered[width] = list(console.render(self._lay_out(width), options.reset_height()))
        return self._rendered[width]


class Report(Static):
    def __init__(self, lay_out: Layout = lambda width: "", id: str | None = None) -> None:
        super().__init__(_ForWidth(lay_out), markup=False, id=id)

    def show(self, lay_out: Layout) -> None:
        self.update(_ForWidth(lay_out))
