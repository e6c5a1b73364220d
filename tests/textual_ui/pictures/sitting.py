"""Sitting in front of the app, on the monkey's clock and with fixed luck, so that each look is the same."""

import asyncio
import os
from contextlib import ExitStack, chdir
from functools import cache
from importlib import import_module
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import Mock, patch

from tabletop import dice
from tabletop.storage.autosave import wait_for_saves
from tests.monkey.clock import Loop, fewer_trials, running_on
from tests.monkey.gestures import make
from tests.monkey.report import every_screen
from tests.support.settings import save_settings
from textual_ui.app import RailbirdApp
from textual_ui.settings import Settings

TRUE_COLOUR = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
COLOURS_256 = {"TERM": "xterm-256color"}
_OVERRULING = ("COLORTERM", "NO_COLOR", "RAILBIRD_ASCII", "TERM_PROGRAM", "LC_ALL", "LC_CTYPE")


class Sitting:
    def __init__(self, app, loop):
        self.app, self._loop = app, loop

    @property
    def screen(self):
        return self.app.screen

    @property
    def lines(self):
        return [strip.text for strip in self.screen._compositor.render_strips()]

    async def do(self, *gestures, wait=0.7):
        """Each is a key's name, or one of the monkey's gestures."""
        for gesture in gestures:
            make(self.app, ("key", gesture) if isinstance(gesture, str) else gesture)
            await self.settle(wait)

    async def settle(self, seconds=0.7):
        await asyncio.sleep(seconds)
        await self._loop.rest()
        assert not self.app._exception, "the app has stopped"


@cache
def _import_everything():
    """Only what has been imported can be put on the make-believe clock."""
    every_screen()
    import_module("textual.command")


def sit(scene, size, look, terminal=TRUE_COLOUR):
    """Open the scene in a new user's folder, and give what the coroutine `look` makes of the Sitting."""
    _import_everything()
    loop = Loop(lag=0.0001)

    async def session():
        app = RailbirdApp(scene.opening)
        async with asyncio.timeout(3600), app.run_test(size=size, notifications=True):
            sitting = Sitting(app, loop)
            await sitting.settle(1.5)
            await sitting.do(*scene.keys)
            return await look(sitting)

    environment = {name: value for name, value in os.environ.items() if name not in _OVERRULING}
    with ExitStack() as stack:
        stack.enter_context(chdir(stack.enter_context(TemporaryDirectory())))
        stack.enter_context(
            patch.dict(os.environ, environment | terminal | {"RAILBIRD_HOME": "railbird"}, clear=True)
        )
        stack.callback(wait_for_saves)
        stack.enter_context(running_on(loop, Random(0)))
        stack.enter_context(fewer_trials())
        stack.enter_context(patch.object(dice, "os", Mock(urandom=Random(0).randbytes)))
        save_settings(Settings(**{"animation": False} | scene.settings))
        scene.before()
        return stack.enter_context(asyncio.Runner(loop_factory=lambda: loop)).run(session())
