"""What shows while the window is too small. The game beneath it waits."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size
from textual.widgets import Label

from textual_ui.widgets.pages.dialogs import Dialog

LEAST = Size(80, 24)


class TooSmall(Dialog[None]):
    DEFAULT_CSS = "TooSmall Label { width: 100%; text-align: center; }"
    BINDINGS = [Binding("enter", "back", "Carry on")]

    def __init__(self, put_up_with: Callable[[Size], None]) -> None:
        super().__init__(classes="opaque")
        self._put_up_with = put_up_with

    def compose(self) -> ComposeResult:
        yield Label(markup=False)

    def on_resize(self) -> None:
        self.query_one(Label).update(
            f"The window is too small: {self.app.size.width}×{self.app.size.height}.\n"
            f"Railbird needs {LEAST.width}×{LEAST.height}.\n\nEnlarge it, or press Enter to carry on."
        )

    def action_back(self) -> None:
        self._put_up_with(self.app.size)

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        self.action_back()
