"""The keys along the bottom edge. Each can be clicked."""

from rich.text import Text
from textual import events
from textual.binding import Binding

from textual_ui.widgets.picture import Readout

_LAST = {"command_palette": 1, "back": 2, "help": 3}


class KeyBar(Readout):
    """Lighter than Textual's Footer, which builds a widget for each key whenever one changes."""

    def __init__(self) -> None:
        super().__init__(self._line)
        self._keys: list[tuple[int, str]] = []
        """Where each key's words end."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda screen: self.refresh())

    def _line(self, width: int, rows: int) -> list[Text]:
        bindings: dict[str, Binding] = {}
        for active in self.screen.active_bindings.values():
            if active.binding.show:
                bindings.setdefault(active.binding.action, active.binding)
        shown = sorted(bindings.values(), key=lambda binding: _LAST.get(binding.action, 0))
        parts = [
            Text.assemble((self.app.get_key_display(b), "bold yellow"), f" {b.description}") for b in shown
        ]
        keys = [binding.key for binding in shown]
        while sum(part.cell_len + 1 for part in parts) > width and len(parts) > 3:
            del parts[-3], keys[-3]  # help lists them all, so the way back and the help key always stay
        gap = " " * min(3, max(1, (width - sum(part.cell_len for part in parts)) // max(1, len(parts))))
        line, self._keys = Text(), []
        for part, key in zip(parts, keys, strict=True):
            line += Text.assemble(gap if line else " ", part)
            self._keys.append((line.cell_len, key))
        return [line]

    def on_click(self, event: events.Click) -> None:
        if key := next((key for end, key in self._keys if event.x < end), None):
            self.app.simulate_key(key)
