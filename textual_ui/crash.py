"""When the app crashes or is told to stop: the saves are finished, and the terminal is given back."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Timer
from typing import Any

from textual.worker import WorkerFailed

from tabletop.errors import Mistake
from tabletop.inputs.files import made_folder, user_folder, write_text
from textual_ui.widgets.background import finish_saving
from textual_ui.widgets.textual_hooks import Crash, HookedApp

GRACE = 3
"""Seconds to close in good order after a signal. With its terminal gone, Textual may never do so."""


class CrashSafeApp(HookedApp):
    """Closes in good order after a crash or a signal, and says what each screen's `what_is_kept` gives."""

    _signalled = False
    _running_on: asyncio.AbstractEventLoop | None = None

    def on_load(self) -> None:
        self._running_on = asyncio.get_running_loop()

    def run(self, *details: Any, **options: Any) -> None:
        with _on_stop_signals(self._stop):
            try:
                super().run(*details, **options)
            except Exception as error:
                self.crash = self.crash or Crash(error, [])
            finish_saving()
        if self.crash and not self._signalled:
            print(_apology(self.crash), file=sys.stderr)

    @property
    def return_code(self) -> int | None:
        return 1 if self.crash and not self._signalled else super().return_code

    def _stop(self, number: int) -> None:
        self._signalled = True
        deadline = Timer(GRACE, _end_now, [128 + number])
        deadline.daemon = True
        deadline.start()
        if self._running_on:
            with suppress(RuntimeError):  # it has closed already
                self._running_on.call_soon_threadsafe(self.exit, None, 128 + number)


def _apology(crash: Crash) -> str:
    screens = (screen for screen in crash.screens if hasattr(screen, "what_is_kept"))
    kept = dict.fromkeys(filter(None, (screen.what_is_kept() for screen in screens)))
    details = _write_details(crash.error.error if isinstance(crash.error, WorkerFailed) else crash.error)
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
