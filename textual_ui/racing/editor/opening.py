"""Going on with a card that was left in the editor."""

from racecards.draft import read_draft
from tabletop.errors import within
from tabletop.storage import saves
from tabletop.storage.autosave import wait_for_saves
from tabletop.storage.saves import Save
from textual_ui.racing.editor.screen import EditorScreen
from textual_ui.settings import Settings


def resume_game(save: Save, settings: Settings) -> EditorScreen:
    wait_for_saves()
    with within(save.title):
        text, save = saves.read(save)
        return EditorScreen(left=(read_draft(text), save))
