"""The offer to set a damaged file aside."""

from pathlib import Path

from textual.await_complete import AwaitComplete

from tabletop.errors import Mistake
from tabletop.storage.autosave import wait_for_saves
from tabletop.storage.database import set_aside
from textual_ui.widgets.pages.dialogs import Choose


class SetAside(Choose[bool]):
    def __init__(self, path: Path) -> None:
        remark = (
            "Nothing can be added to it as it is. It will be renamed, not deleted, and a new one begun. "
            "Leagues and cards have files of their own, and are not touched."
        )
        super().__init__(f"Set {path.name} aside?", {"Leave it": False, "Set it aside": True}, remark)
        self._path = path

    def dismiss(self, result: bool | None = None) -> AwaitComplete:
        if result and self.is_active and self._path in self.app.damaged_files:
            wait_for_saves()
            try:
                self.notify(f"It is kept as {set_aside(self._path)}", markup=False)
                self.app.damaged_files.remove(self._path)
            except Mistake as mistake:
                self.app.warn(mistake)
        return super().dismiss(result)
