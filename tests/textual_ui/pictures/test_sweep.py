"""Every scene at every size. `python -m tests.textual_ui.pictures SCENE 110x34` shows what a failure saw."""

import pytest

from tests.monkey.report import unreached
from tests.textual_ui.pictures.faults import faults
from tests.textual_ui.pictures.scenes import SCENES
from tests.textual_ui.pictures.sitting import sit

pytestmark = pytest.mark.slow

TERMINALS = [(80, 24), (80, 30), (80, 50), (90, 28), (100, 30), (110, 34), (119, 33), (120, 24), (120, 34)]
TERMINALS += [(120, 36), (120, 40), (132, 43), (150, 45), (160, 50), (200, 26), (210, 60)]
SERVED = [(160, 37), (170, 41), (144, 39), (170, 38), (160, 39), (128, 43), (102, 68), (120, 59)]
"""What the page picks in Chromium: on laptops, on a full HD screen and half of one, and on a tablet."""
SIZES = TERMINALS + SERVED


def _report(found):
    return "\n".join(f"{width}x{height}: {fault}" for (width, height), each in found for fault in each)


@pytest.mark.parametrize("name", SCENES)
def test_nothing_is_hidden_in_a_window_of_any_size(name):
    async def look(sitting):
        return faults(sitting, SCENES[name])

    report = _report((size, sit(SCENES[name], size, look)) for size in SIZES)
    assert not report, report


@pytest.mark.parametrize("name", SCENES)
def test_nothing_is_hidden_after_the_window_is_resized(name):
    async def look(sitting):
        found = []
        for size in [(80, 24), (160, 50), (110, 34), (120, 40), (90, 28)]:
            await sitting.do(("resize", *size))
            found.append((size, faults(sitting, SCENES[name])))
        return found

    report = _report(sit(SCENES[name], (150, 45), look))
    assert not report, report


def test_every_screen_is_in_a_scene():
    async def look(sitting):
        return set(map(type, sitting.app.screen_stack))

    reached = set().union(*(sit(scene, (80, 24), look) for scene in SCENES.values()))
    assert unreached(reached | sit(SCENES["home"], (60, 20), look)) == []
