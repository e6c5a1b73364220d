"""When the app crashes or is told to stop: the saves are finished, and the terminal is given back."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Timer
from typing import Any

from textual.app import App
from textual.worker import WorkerFailed

from tabletop.errors import Mistake
from tabletop.files import made_folder, user_folder, write_text

GRACE = 3
"""Seconds to close in good order after a signal. With its terminal gone, Textual may never do so."""


class CrashSafeApp(App[None]):
    """A screen that holds a person's work has a `what_is_kept` method, which gives a sentence."""

    _signalled = False
    _screens_at_crash: list[Any] = []

    async def action_quit(self) -> None:
        """Quit, but ask first if a screen holds work that is not safe. Asked twice, it does not ask again."""
        from textual_ui.widgets.pages.dialogs import Choose
        from textual_ui.widgets.pages.page import Page

        pages = [screen for screen in self.screen_stack if isinstance(screen, Page)]
        left = " ".join(filter(None, (page.what_quitting_leaves() for page in pages)))
        if not left or self.screen.name == "quitting":
            self.exit()
        else:
            question = Choose("Quit Railbird?", {"Stay": False, "Quit": True}, left, name="quitting")
            self.push_screen(question, lambda sure: self.exit() if sure else None)

    def _handle_exception(self, error: Exception) -> None:
        self._screens_at_crash = self._screens_at_crash or self.screen_stack
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Textual's own prints pages of local variables, with any secret bets and answers in them."""
        self._close_messages_no_wait()

    def run(self, *details: Any, **options: Any) -> None:
        with _on_stop_signals(self._stop):
            try:
                super().run(*details, **options)
            except Exception as error:
                self._exception, self._return_code = self._exception or error, 1
            finish_saving()
        if self._exception and not self._signalled:
            print(self._apology(self._exception), file=sys.stderr)

    def _stop(self, number: int) -> None:
        self._signalled = True
        deadline = Timer(GRACE, _end_now, [128 + number])
        deadline.daemon = True
        deadline.start()
        if self._loop:
            with suppress(RuntimeError):  # it has closed already
                self._loop.call_soon_threadsafe(self.exit, None, 128 + number)

    def _apology(self, error: BaseException) -> str:
        screens = (screen for screen in self._screens_at_crash if hasattr(screen, "what_is_kept"))
        kept = dict.fromkeys(filter(None, (screen.what_is_kept() for screen in screens)))
        details = _write_details(error.error if isinstance(error, WorkerFailed) else error)
        return "\n".join(["Sorry: Railbird has stopped, through a fault of its own.", *kept, details])


def _write_details(error: BaseException) -> str:
    from importlib.metadata import version
    from traceback import format_exception

    versions = f"Python {sys.version.split()[0]} on {sys.platform}, Textual {version('textual')}"
    details = f"{versions}\n{''.join(format_exception(error))}".encode(errors="replace").decode()
    try:
        write_text(path := made_folder(user_folder()) / "last-crash.txt", details)
    except Mistake as mistake:
        return f"The details follow, since they could not be kept. {mistake}\n{details}"
    return f"The details are in {path}"


def finish_saving() -> None:
    if saving := sys.modules.get("tabletop.storage.autosave"):  # only a game can have loaded it
        saving.wait_for_saves()


def _end_now(code: int) -> None:
    with suppress(RuntimeError):  # Python is exiting, and has finished the saves itself
        finish_saving()
    os._exit(code)


@contextmanager
def _on_stop_signals(stop: Callable[[int], None]) -> Iterator[None]:
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {number: signal.signal(number, lambda number, frame: stop(number)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
