"""What every full screen has: a title, a row of keys, help, and a way back."""

from typing import TYPE_CHECKING, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding
from textual.events import Click, Event
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import OptionList

from textual_ui.reports.layout import fitted
from textual_ui.widgets.key_bar import KeyBar
from textual_ui.widgets.picture import Readout

if TYPE_CHECKING:
    from textual_ui.app import RailbirdApp

Result = TypeVar("Result")

WIDE, TALL = 120, 34
"""From so many columns, or rows, a page takes its roomier layout."""


class Closable(Screen[Result]):
    _is_dismissed = False

    if TYPE_CHECKING:

        @property
        def app(self) -> "RailbirdApp": ...  # type: ignore[override]

    def dismiss(self, result: Result | None = None) -> AwaitComplete:
        """Textual raises on a second dismissal, which a double key press can cause."""
        if not self.is_active:
            return AwaitComplete()
        self._is_dismissed = True
        self.workers.cancel_node(self)
        return super().dismiss(result)

    def _forward_event(self, event: Event) -> None:
        if isinstance(event, Click) and not self.app.clicks.lets_through(
            event, self, self._widget_under(event)
        ):
            return
        super()._forward_event(event)

    def _widget_under(self, click: Click) -> Widget | None:
        return next((widget for widget, _ in self.get_widgets_at(*click.screen_offset)), None)

    async def _on_message(self, message: Message) -> None:
        if not self._is_stale(message):
            await super()._on_message(message)

    def _is_stale(self, message: Message) -> bool:
        """A widget's news for a screen since dismissed, or a choice from a list since refilled."""
        if isinstance(message, OptionList.OptionSelected) and message.option not in message.control.options:
            return True
        return self._is_dismissed and message.control is not None and not isinstance(message, Event)

    async def _message_loop_exit(self) -> None:
        """Textual removes a screen's widgets first, and only then stops the workers that use them."""
        self.workers.cancel_node(self)
        await super()._message_loop_exit()

    def action_back(self) -> None:
        self.dismiss()


class Page(Closable[Result]):
    """Subclasses give `body`, a `heading`, and the name of their page in the help folder."""

    BINDINGS = [
        Binding("question_mark,f1", "help", "Help", key_display="?", tooltip="The keys and the rules"),
        Binding("escape", "back", "Back", tooltip="Go back"),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (TALL, "-tall")]
    HELP_PAGE = "railbird"

    heading = ""

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def aside(self) -> str:
        """Shown at the right of the title."""
        return ""

    def what_is_kept(self) -> str:
        """After a crash: a sentence on the work that was on this screen, if there was any."""
        return ""

    def what_quitting_leaves(self) -> str:
        """A sentence on any work that is not yet safe. If there is one, the app asks before it quits."""
        return ""

    def compose(self) -> ComposeResult:
        yield Readout(self._title_line, id="title")
        yield from self.body()
        yield KeyBar()

    def _title_line(self, width: int, rows: int) -> list[Text]:
        aside = Text(self.aside())
        return [Text.assemble(fitted(Text(self.heading, "bold"), width - aside.cell_len - 1), " ", aside)]

    def retitle(self) -> None:
        self.query_one("#title").refresh()

    def confirm_leaving(self, question: str, stay: str) -> None:
        from textual_ui.widgets.pages.dialogs import Choose

        def leave(sure: bool | None) -> None:
            if sure:
                self.dismiss()

        self.app.push_screen(Choose(question, {stay: False, "Leave": True}), leave)

    def action_help(self) -> None:
        from textual_ui.widgets.pages.help import HelpScreen

        self.app.push_screen(HelpScreen(self))
