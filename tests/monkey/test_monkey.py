import subprocess
import sys
from pathlib import Path

import pytest
from textual.widgets import Label

from tabletop.errors import Mistake
from tabletop.inputs.files import user_folder, write_text
from tests.monkey.alarms import Stuck
from tests.monkey.outing import Outing
from tests.monkey.pen import Escape, penned
from tests.monkey.report import failure, outings, unreached
from tests.monkey.starts import STARTS
from textual_ui.widgets.background import in_background
from textual_ui.widgets.pages.dialogs import Ask
from textual_ui.widgets.pages.page import Page

EVENTS = 40


@pytest.mark.parametrize("seed", [STARTS.index(start) for start in dict.fromkeys(STARTS)])
@pytest.mark.slow
def test_a_short_outing_from_each_start(seed):
    (outing,) = outings(1, seed, EVENTS)
    assert not outing.errors, failure(outing, EVENTS)
    assert len(outing.log) >= EVENTS


class Planted(Page):
    def body(self):
        yield Label()


class Brittle(Planted):
    def on_key(self):
        raise ZeroDivisionError


class Careless(Planted):
    def on_mount(self):
        in_background(lambda: 1 / 0)


class Trap(Planted):
    def action_back(self):
        pass


@pytest.mark.parametrize(
    ("page", "error"), [(Brittle, ZeroDivisionError), (Careless, ZeroDivisionError), (Trap, Stuck)]
)
def test_a_planted_fault_is_found(page, error):
    outing = Outing(1, 10, page).run()
    assert isinstance(outing.errors[0], error) and "--seed 1 " in failure(outing)


def test_a_screen_counts_as_reached_with_those_it_inherits_from():
    assert {"Ask", "Dialog", "Choose"} & set(unreached({Ask})) == {"Choose"}


def test_nothing_is_written_or_started_outside_the_pen(tmp_path):
    escapes = []
    with penned(escapes.append) as folder:
        write_text(Path("race.json"), "kept")
        assert (folder / "race.json").exists() and user_folder().parent == folder
        with pytest.raises(Mistake, match="cannot be written"):
            write_text(tmp_path / "race.json", "astray")
        with pytest.raises(Escape):
            subprocess.run([sys.executable, "-c", ""])
    assert len(escapes) == 1 and not list(tmp_path.iterdir())
