from textual.widgets import Input

from herd.deck import full_deck
from tests.support.screens import running, text_of
from textual_ui.herd.cards.dialogs import CardScreen, open_guide
from textual_ui.widgets.cards.spread import Spread
from textual_ui.widgets.pages.help import HelpScreen


async def test_typing_searches_and_enter_takes_a_suggestion():
    async with running(open_guide) as pilot:
        field = pilot.app.screen.query_one(Input)
        field.value = "[/"
        await pilot.press("down", "tab", "enter")
        assert "Nothing found" in text_of(pilot)
        field.value = "pastur"
        await pilot.press("n")
        assert "Did you mean Pastern?" in text_of(pilot)
        await pilot.press("enter")
        assert all(name in text_of(pilot) for name in ("short slope", "Freya", "Natasha", "Bertie"))
        await pilot.press("question_mark")
        assert isinstance(pilot.app.screen, HelpScreen)


async def test_a_card_opens_on_its_own_entries_and_a_portrait_enlarges():
    scout = next(card for card in full_deck() if card.name == "Scout")
    async with running(lambda: open_guide(scout)) as pilot:
        guide = pilot.app.screen
        assert "About Scout" in text_of(pilot)
        assert guide.entry.title == "Appaloosa"
        await pilot.press("down")
        spread = guide.query_one(Spread)
        assert [face.card.name for face in spread.faces] == ["Scout", "Liberty", "Smoky", "Patches"]
        await pilot.click(spread, offset=spread.boxes[2][:2])
        assert isinstance(pilot.app.screen, CardScreen)
        assert pilot.app.screen.card.name == "Smoky"
        await pilot.press("escape", "tab")
        assert guide.entry.title == "Hot Blood"
