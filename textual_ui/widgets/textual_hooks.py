"""Faults in Textual that no subclass can reach, since it makes these objects itself."""

import sys
from collections.abc import Iterator
from functools import partial
from typing import Literal

from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.events import Resize
from textual.message import Message
from textual.widgets import OptionList

from textual_ui.widgets.input_bytes import InputDecoder

_MOST_CELLS = 1_000_000
_move_page = OptionList._move_page
_feed = XTermParser.feed
# Its cache is keyed by an object that it never uses, and so keeps the lines of a thousand closed widgets.
_get_inner_outer = staticmethod(partial(StylesCache.get_inner_outer, None))


def _move_page_once_laid_out(self: OptionList, direction: Literal[-1, 1]) -> None:
    """Page Up or Page Down raises in a list that has no room on the screen, or none as yet."""
    if (self.highlighted or 0) in self._index_to_line:
        _move_page(self, direction)


def _feed_whatever_comes(self: XTermParser, data: str) -> Iterator[Message]:
    """Drop an escape sequence with impossible numbers in it, which would end the parser or the app."""
    for character in data or [""]:  # nothing at all means the end of input
        try:
            for message in _feed(self, character):
                if isinstance(message, Resize) and not 0 < message.size.area <= _MOST_CELLS:
                    raise ValueError(message.size)
                yield message
        except (ValueError, ArithmeticError):
            XTermParser.__init__(self)


def patch_textual() -> None:
    OptionList._move_page = _move_page_once_laid_out  # type: ignore[method-assign]
    StylesCache.get_inner_outer = _get_inner_outer  # type: ignore[assignment]
    XTermParser.feed = _feed_whatever_comes  # type: ignore[method-assign]
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: InputDecoder
