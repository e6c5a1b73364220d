"""Going on with a card that was left in the editor."""

from racecards.draft import read_draft
from tabletop import store
from tabletop.autosave import wait_for_saves
from tabletop.errors import within
from tabletop.store import Save
from textual_ui.cardroom.editor import EditorScreen


def resume_game(save: Save) -> EditorScreen:
    wait_for_saves()
    with within(save.title):
        text, save = store.read(save)
        return EditorScreen(left=(read_draft(text), save))
