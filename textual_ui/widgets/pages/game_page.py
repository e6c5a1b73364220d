"""The screen of a game at a table: it shows each step, lets the computer act, waits for people, and saves."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Generic

from textual import work

from tabletop.errors import Mistake
from tabletop.game import CHANCE, Action, Bot, Event, Setup, State
from tabletop.history import Step
from tabletop.seats import check_bots
from tabletop.storage.autosave import wait_for_saves
from tabletop.storage.saves import Save
from tabletop.storage.scores import Score
from tabletop.table import Table
from textual_ui.widgets.background import in_thread
from textual_ui.widgets.pages.dialogs import Notice
from textual_ui.widgets.pages.saved_page import SavedPage


class GamePage(SavedPage, Generic[Setup, State, Action, Event]):
    """Subclasses draw `self.shown` in `redraw`, and fill in `show_step`, `ask` and `show_end`."""

    save: Save

    def __init__(
        self, table: Table[Setup, State, Action, Event], bots: Mapping[str, Bot[State, Action]], save: Save
    ) -> None:
        super().__init__()
        check_bots(table.seats, bots)
        self.table, self.bots, self.save = table, bots, save
        self.steps_shown = len(table.steps)
        self.is_asking = False
        """Whether a person's action is awaited."""
        self._acted = asyncio.Event()

    @property
    def shown(self) -> State:
        """The state on screen, which lags the table's while a step is animated."""
        return self.table.state_after(self.steps_shown)

    def redraw(self) -> None:
        raise NotImplementedError

    async def show_step(self, step: Step[State, Action, Event]) -> None:
        """Animate a step. `self.shown` is the state before it, until this calls `catch_up` or returns."""

    async def ask(self) -> None:
        """Offer the person to act their choices. Call `act` with the answer, now or later."""

    async def show_end(self) -> None:
        """Announce the result."""

    def score(self) -> Score:
        """The finished game, for the statistics."""
        raise NotImplementedError

    async def show_to_people(self, notice: Notice) -> None:
        if any(seat.is_person for seat in self.table.seats):
            await self.app.push_screen_wait(notice)

    def on_mount(self) -> None:
        self.start_saving(self.table, self.save, self.score)
        self.play_on()

    @work(exclusive=True, group="play")
    async def play_on(self) -> None:
        while not self.table.is_over or self.steps_shown < len(self.table.steps):
            self._set_asking(False)
            await self.pause(0)
            if (index := self.steps_shown) < len(self.table.steps):
                await self.show_step(self.table.steps[index])
                self.steps_shown = index + 1
            else:
                await self.next_action()
        self._set_asking(False)
        await in_thread(wait_for_saves)  # the score is written, or another window has overtaken this one
        await self.pause(0)
        if not self.is_stale:
            await self.show_end()

    async def next_action(self) -> None:
        """Add at least one step to the table."""
        table = self.table
        if table.waits_for_person:
            self._acted.clear()
            self._set_asking(True)
            await self.ask()
            await self._acted.wait()
        elif table.actor == CHANCE:
            table.play(await in_thread(table.copy().draw))
        else:
            table.play(
                await in_thread(partial(table.copy().ask, self.bots[table.seats[table.actor].bot or ""]))
            )

    def _set_asking(self, asking: bool) -> None:
        if asking != self.is_asking:
            self.is_asking = asking
            self.refresh_bindings()
        self.redraw()
        self.retitle()

    def catch_up(self) -> None:
        """From `show_step`: draw the state after the step."""
        self.steps_shown += 1
        self.redraw()

    def act(self, action: Action) -> bool:
        """Take a person's action. If it is refused, says why and changes nothing."""
        if not self.is_asking:
            return False
        try:
            self.table.play(action)
        except Mistake as mistake:
            self.app.warn(mistake)
            return False
        self.is_asking = False
        self.refresh_bindings()
        self._acted.set()
        return True

    def action_undo(self) -> None:
        if self.table.undo():
            self.steps_shown = len(self.table.steps)
            self.play_on()
        else:
            self.app.warn(
                "There is nothing to take back: undo stops at a throw or a card that has been seen."
            )

    async def leave(self) -> None:
        """From `play_on` and what it calls: close the screen, and play no further."""
        await self.pause(0)
        self.dismiss()
        raise asyncio.CancelledError

    async def pause(self, seconds: float) -> None:
        """Time for the eye, and then for as long as another screen covers this one."""
        await asyncio.sleep(seconds if self.app.settings.animation else 0)
        while not self.is_active:
            await asyncio.sleep(0.05)
