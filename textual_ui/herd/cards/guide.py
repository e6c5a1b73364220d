"""The horse guide: a search line, the entries, and the horses that show each."""

from collections.abc import Callable, Sequence
from itertools import groupby

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Input, Label, OptionList
from textual.widgets.option_list import Option

from herd.deck import HorseCard, full_deck
from herd.guide.entries import Article, articles_for, horses_showing
from herd.guide.lookup import LONGEST_SEARCH, search
from tabletop.words import counted
from textual_ui.widgets.cards.face import Face
from textual_ui.widgets.cards.spread import Spread
from textual_ui.widgets.fields import Field, Labelled
from textual_ui.widgets.pages.page import Page

_CELLS_A_PORTRAIT = 110


class _SearchField(Field):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key != "question_mark" and super().check_consume_key(key, character)


class _EntryList(OptionList, can_focus=False):
    """The list of articles. It never takes the keyboard, so that typing always searches."""


class GuideScreen(Page[None]):
    HELP_PAGE = "herd-cards"
    DEFAULT_CSS = """
    GuideScreen {
        #shelf { width: 31; padding-left: 1; background: $surface; }
        &.-wide #shelf { width: 36; padding: 1 1; }
        Labelled { margin-bottom: 1; }
        Labelled > Label:first-child { min-width: 0; }
        #entries { height: 1fr; max-height: 100%; text-wrap: nowrap; text-overflow: ellipsis; }
        #entries > .option-list--option-disabled { color: $text-accent; text-style: bold; }
        #entries > .option-list--option-highlighted {
            background: $block-cursor-background; color: $block-cursor-foreground; text-style: bold;
        }
        #entry { width: 100%; border-subtitle-color: $text-muted; }
        &.-tall #entry { padding: 1 2; margin-bottom: 1; }
        Spread { height: 1fr; }
        #shown { text-align: center; }
    }
    """
    BINDINGS = [
        Binding("down", "move('cursor_down')", "Entries", key_display="↑↓", tooltip="Choose an entry"),
        Binding("up", "move('cursor_up')", show=False),
        Binding("pagedown", "move('page_down')", show=False),
        Binding("pageup", "move('page_up')", show=False),
        Binding("tab", "next_section", "Next section", tooltip="Skip to the next part of the guide"),
        Binding("enter", "look", "Look closely", priority=True, tooltip="See these horses one by one"),
        Binding("question_mark", "help", "Help", key_display="?", priority=True, show=False),
    ]
    heading = "Horse guide"

    def __init__(
        self, close_up: Callable[[Sequence[HorseCard], int], Screen[None]], card: HorseCard | None = None
    ) -> None:
        """`close_up` makes the screen that shows horses one by one."""
        super().__init__()
        self._close_up, self._card = close_up, card
        self._rows: list[Article | None] = []  # None for a heading
        self._found = search("")
        self._horses: Sequence[HorseCard] = ()

    def aside(self) -> str:
        return counted(len(self._found.entries), "entry", "entries")

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="shelf"):
                field = _SearchField(placeholder="type a word or a name")
                field.max_length = LONGEST_SEARCH
                yield Labelled("Search", field)
                yield _EntryList(id="entries")
            with Vertical(classes="page"):
                yield Label(id="entry", classes="framed")
                yield Spread()
                yield Label(id="shown", classes="remark")

    def on_mount(self) -> None:
        self._search("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._search(event.value.strip())

    def _search(self, word: str) -> None:
        self._found, self._rows = search(word), []
        options = self.query_one(OptionList).clear_options()
        for name, entries in self._shelves(word):
            options.add_option(Option(Text(name), disabled=True))
            options.add_options(Option(Text(f" {entry.title}")) for entry in entries)
            self._rows += [None, *entries]
        options.highlighted = 1 if self._rows else None
        self._show_entry()
        self.retitle()

    def _shelves(self, word: str) -> list[tuple[str, Sequence[Article]]]:
        if word:
            return [("Found", self._found.entries)] if self._found.entries else []
        own = [(f"About {self._card.name}", articles_for(self._card))] if self._card else []
        sections = groupby(self._found.entries, lambda entry: entry.section)
        return [*own, *((section, tuple(entries)) for section, entries in sections)]

    @property
    def entry(self) -> Article | None:
        row = self.query_one(OptionList).highlighted
        return None if row is None else self._rows[row]

    def on_option_list_option_highlighted(self) -> None:
        self._show_entry()

    def _show_entry(self) -> None:
        entry, label = self.entry, self.query_one("#entry", Label)
        label.border_title = Text(entry.title if entry else "Nothing found")
        label.border_subtitle = Text(entry.section if entry else "")
        label.update(Text(entry.text if entry else self._advice()))
        self._horses = self._pictured(entry) if entry else ()
        self._show_horses()

    def _advice(self) -> str:
        near = self._found.near_word
        return (
            f"Did you mean {near}? Press Enter for it." if near else "Try a breed, a color or a horse's name."
        )

    def _pictured(self, entry: Article) -> list[HorseCard]:
        """The horses that show this article, with the one that was asked about first."""
        word = self.query_one(Input).value.strip().casefold()
        asked = [card for card in full_deck() if word and card.name.casefold().startswith(word)]
        return sorted(horses_showing(entry), key=lambda card: (card not in asked, card != self._card))

    def on_resize(self) -> None:
        self._show_horses()

    def _show_horses(self) -> None:
        room = max(1, (self.size.width - 30) * (self.size.height - 10) // _CELLS_A_PORTRAIT)
        shown = self._horses[:room]
        self.query_one(Spread).show([Face(card, (card.colour, card.breed or "Mustang")) for card in shown])
        more = len(self._horses) - len(shown)
        self.query_one("#shown", Label).update(
            f"and {more} more: press Enter to see them all" if more else ""
        )

    def action_move(self, way: str) -> None:
        if self._rows:
            getattr(self.query_one(OptionList), f"action_{way}")()

    def action_next_section(self) -> None:
        options = self.query_one(OptionList)
        if options.highlighted is not None:
            headings = (n for n, row in enumerate(self._rows) if row is None and n > options.highlighted)
            heading = next(headings, 0)
            options.highlighted = heading + 1
            options.scroll_to(y=heading, animate=False)

    def action_look(self, index: int = 0) -> None:
        if near := self._found.near_word:
            field = self.query_one(Input)
            field.value, field.cursor_position = near, len(near)
        elif self._horses and self.is_active:
            self.app.push_screen(self._close_up(self._horses, index))

    def on_spread_clicked(self, event: Spread.Clicked) -> None:
        self.action_look(event.index)
