"""Make-believe time: waiting costs nothing, and a seed decides what happens first."""

import asyncio
import selectors
import sys
import time
from contextlib import ExitStack, contextmanager
from importlib import import_module
from threading import Thread
from unittest.mock import patch

from racing.betting.form import simulated_form
from racing.odds.simulate import moves_left
from textual_ui.widgets import background


class Loop(asyncio.SelectorEventLoop):
    """Each round takes `lag` seconds, and with nothing to do the clock jumps to the next timer."""

    def __init__(self, lag):
        self.now, self._lag, self._at_rest = 1000.0, lag, None
        super().__init__(_Selector(self._pass_time))

    def time(self):
        return self.now

    def _pass_time(self, wait):
        if wait != 0 and self._at_rest and not self._at_rest.done():
            self._at_rest.set_result(None)
        else:
            self.now += wait or self._lag

    async def rest(self, patience=2):
        """Wait until nothing is ready to run. Computer players may never let that happen."""
        self._at_rest = self.create_future()
        await asyncio.wait([self._at_rest], timeout=patience)


class _Selector(selectors.DefaultSelector):
    def __init__(self, pass_time):
        super().__init__()
        self._pass_time = pass_time

    def select(self, timeout=None):
        self._pass_time(timeout)
        return super().select(0)


@contextmanager
def running_on(loop, random):
    """Textual and the screens read the loop's clock, and background work ends when `random` says."""

    def hurried():
        """For screens, which work in slices of time."""
        loop.now += 0.001
        return loop.now

    class Later(Thread):
        def start(self):
            loop.call_later(random.choice([0, 0, 0.002, 0.01, 0.05, 0.3]), self._see_through)

        def _see_through(self):
            super().start()
            self.join()

    with (
        patch.object(background, "Thread", Later),
        _replaced(("textual",), (time.monotonic, time.perf_counter), loop.time),
        _replaced(("textual_ui",), (time.monotonic, time.perf_counter), hurried),
    ):
        yield


@contextmanager
def fewer_trials():
    """The simulator fits its trials to a budget of moves, so a race that seems longer is run less often."""
    users = [import_module(f"racing.odds.{name}").__name__ for name in ("chances", "live", "options")]
    simulated_form.cache_clear()
    try:
        with _replaced(users, (moves_left,), lambda race: 50 * moves_left(race)):
            yield
    finally:
        simulated_form.cache_clear()


@contextmanager
def _replaced(packages, originals, stand_in):
    """Under whatever name the packages' modules have imported them."""
    with ExitStack() as patches:
        for name, module in list(sys.modules.items()):
            if name in packages or name.partition(".")[0] in packages:
                for key, value in list(vars(module).items()):
                    if any(value is original for original in originals):
                        patches.enter_context(patch.object(module, key, stand_in))
        yield
