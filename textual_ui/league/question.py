"""A league's questions, which may have many answers, or much to weigh first."""

from typing import Any

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Label, OptionList

from textual_ui.kit.dialogs import Choose
from textual_ui.kit.page import Result

_WIDTH, _FRAME = 72, 6


class Question(Choose[Result]):
    """The answers have first call on the window's height. The remark, above them, scrolls if it must."""

    DEFAULT_CSS = "Question VerticalScroll { height: auto; margin-bottom: 1; }"
    BINDINGS = [
        Binding("pagedown", "read_on(1)", show=False, priority=True),
        Binding("pageup", "read_on(-1)", show=False, priority=True),
    ]

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Label(Text(self._question), classes="question")
            with VerticalScroll(can_focus=False):
                yield Label(Text(self._remark), classes="words")
            yield OptionList(*map(Text, self._answers))

    def on_resize(self) -> None:
        question, remark = (
            len(Text(words).wrap(self.app.console, _WIDTH - _FRAME))
            for words in (self._question, self._remark)
        )
        rows = self.app.size.height - question - 3
        is_roomy = rows >= len(self._answers) + remark + 3
        rows -= 2 * is_roomy
        dialog, words = self.query_one(".dialog"), self.query_one(VerticalScroll)
        dialog.styles.width, dialog.styles.padding = _WIDTH, (int(is_roomy), 2)
        self.query_one(OptionList).styles.max_height = rows
        left = rows - len(self._answers) - 1
        words.display, words.styles.max_height = bool(self._remark) and left > 0, max(1, left)
        dialog.border_subtitle = "PgDn for more" if 0 < left < remark else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "read_on" or self.query_one(VerticalScroll).max_scroll_y > 0

    def action_read_on(self, pages: int) -> None:
        words = self.query_one(VerticalScroll)
        words.scroll_relative(y=pages * words.size.height, animate=False)


async def agreed(app: App[Any], question: str, remark: str, no: str, yes: str) -> bool:
    """Ask before a step that cannot be taken back. The cursor starts on `no`, so a stray key does nothing."""
    return bool(await app.push_screen_wait(Question(question, {no: False, yes: True}, remark)))
