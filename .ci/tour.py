"""Open each place in an installed app, and its help, with no terminal. `check_install.py` runs this."""

import asyncio
import inspect
import sys
from pathlib import Path

from textual_ui.app import RailbirdApp
from textual_ui.home.menu import everywhere
from textual_ui.widgets.pages.page import Page


async def tour() -> None:
    app = RailbirdApp()
    async with app.run_test() as pilot:
        home = app.screen
        for place in everywhere(app):
            page = place.open()
            await app.push_screen(page)
            await pilot.pause()
            assert isinstance(page, Page), place.title
            page.action_help()
            await pilot.pause()
            assert "Keys" in app.export_screenshot(), place.title
            while app.screen is not home:
                await app.pop_screen()


assert Path(inspect.getfile(RailbirdApp)).is_relative_to(sys.prefix), "this is not the installed app"
asyncio.run(tour())
