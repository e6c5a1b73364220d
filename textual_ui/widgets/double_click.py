"""Keeping the second half of a double click from answering a question that the player has not seen."""

from typing import NamedTuple

from textual.events import Click
from textual.geometry import Offset
from textual.scrollbar import ScrollBar
from textual.widget import Widget
from textual.widgets import Input

_SLIP = 0.3
"""Seconds within which a click on the next cell is the same double click, made with an unsteady hand."""


class _Seen(NamedTuple):
    screen: int
    """The id of the screen that the first click of the run landed on."""
    clicks: int
    offset: Offset
    time: float


class ClickFilter:
    """Follows runs of quick clicks. A widget with a use for the second one sets `takes_second_click`."""

    _last: _Seen | None = None

    def lets_through(self, click: Click, screen: Widget, target: Widget | None) -> bool:
        """Whether to deliver a click. A run stays on one screen; its second needs a widget that wants it."""
        last = self._last
        if last and (click.chain > 1 or _has_slipped(last, click)):
            self._last = last = _Seen(last.screen, last.clicks + 1, click.screen_offset, click.time)
            return last.screen == id(screen) and (last.clicks > 2 or _takes_second_click(target))
        self._last = _Seen(id(screen), 1, click.screen_offset, click.time)
        return True


def _has_slipped(last: _Seen, click: Click) -> bool:
    apart = click.screen_offset - last.offset
    return max(abs(apart.x), abs(apart.y)) == 1 and click.time - last.time < _SLIP


def _takes_second_click(widget: Widget | None) -> bool:
    return isinstance(widget, Input | ScrollBar) or getattr(widget, "takes_second_click", False)
