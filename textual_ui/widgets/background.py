"""Slow work, off the thread that draws."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """Start work on a daemon thread. Unlike with Textual's workers, quitting never waits for the compiler."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


async def in_thread(work: Callable[[], T]) -> T:
    return await asyncio.wrap_future(in_background(work))


def finish_saving() -> None:
    """Wait until every save has been written."""
    if saving := sys.modules.get("tabletop.storage.autosave"):  # only a game can have loaded it
        saving.wait_for_saves()
