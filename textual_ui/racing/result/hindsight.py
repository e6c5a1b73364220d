"""A move seen again: the space that was taken, and the way to a better one."""

from typing import TYPE_CHECKING

from textual_ui.art.canvas import Canvas
from textual_ui.racing.track.choice import Choice
from textual_ui.racing.track.close_view import CloseView

if TYPE_CHECKING:
    from racing.odds.options import ReviewedRide


class Hindsight(CloseView):
    _taken: int | None = None

    def show(self, lesson: "ReviewedRide") -> None:
        choice = self._on_view.choice = Choice(lesson.race)
        choice.cell, self._taken = choice.cell_of(lesson.best), choice.cell_of(lesson.taken)
        self._on_view.playback.seek(lesson.step)
        self.refresh()

    def paint(self, width: int, rows: int) -> Canvas:
        self.follow(1)
        canvas = super().paint(width, rows)
        if self._taken is not None:
            self._write_on(canvas, self.lens, self._taken, "[×]")
        return canvas
