"""How quickly a race prints, the app opens and a frame is drawn. Needs a POSIX terminal device."""

import asyncio
import os
import pty
import signal
import subprocess
import sys
import tempfile
from statistics import median, quantiles
from time import perf_counter, thread_time

from benchmarks.tools import RAILBIRD, typical
from racing.live_race import LiveRace

EMPTY_APP = """
from textual.app import App
from textual.widgets import Label
class Empty(App):
    def compose(self):
        yield Label("Railbird")
Empty().run()
"""


def race_command() -> float:
    start = perf_counter()
    subprocess.run([RAILBIRD, "race", "pacing-triple-crown", "--seed", "1"], check=True, capture_output=True)
    return perf_counter() - start


def first_screen(command: list[str], words: bytes) -> float:
    """Seconds until the words are painted on a terminal."""
    ours, theirs = pty.openpty()
    start, seen = perf_counter(), b""
    size = {"COLUMNS": "80", "LINES": "24"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | size) as app:
        while words not in seen:
            seen += os.read(ours, 65536)
        taken = perf_counter() - start
        app.send_signal(signal.SIGKILL)
    os.close(ours)
    os.close(theirs)
    return taken


async def frames() -> list[float]:
    """The drawing thread's CPU seconds for each frame of a race at 160x50: logic, painting, escape codes."""
    from racecards import load_card
    from racing import run_race
    from textual_ui.app import RailbirdApp
    from textual_ui.racing.race.screen import RaceScreen
    from textual_ui.racing.track.page import FRAME

    screen = RaceScreen(LiveRace.of(run_race(load_card("pacing-triple-crown"), 1)))
    app, costs = RailbirdApp(lambda: screen), []
    async with app.run_test(size=(160, 50)) as pilot:
        await pilot.pause()
        while not screen.director.playback.heat_ended:
            start = thread_time()
            screen.run_for(FRAME)
            dirty = {widget for widget in screen.query("*") if widget._dirty_regions}
            screen._compositor.update_widgets(dirty)
            if update := screen._compositor.render_partial_update():
                update.render_segments(app.console)
                costs.append(thread_time() - start)
    return costs


def main() -> None:
    race, empty, ours = typical(
        race_command,
        lambda: first_screen([sys.executable, "-c", EMPTY_APP], b"Railbird"),
        lambda: first_screen([RAILBIRD], b"Classic races"),
    )
    costs = asyncio.run(frames())
    print(f"railbird race, one mile: {race:.3f} s (target 0.3)")
    print(
        f"first screen: {ours:.3f} s, {ours / empty:.2f}x an empty Textual app's {empty:.3f} s (target 1.5x)"
    )
    slow = quantiles(costs, n=100)[98]
    print(
        f"a frame at 160x50: median {median(costs) * 1000:.1f} ms, 99% under {slow * 1000:.1f} ms (target 16)"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["RAILBIRD_HOME"]:
        main()
