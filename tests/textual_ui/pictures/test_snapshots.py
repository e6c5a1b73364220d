"""The main screens, as pictures. `make pictures` draws them again: look at each that changes."""

import pytest
from syrupy.extensions.image import SVGImageSnapshotExtension

from tests.textual_ui.pictures.faults import faults
from tests.textual_ui.pictures.scenes import SCENES
from tests.textual_ui.pictures.sitting import COLOURS_256, TRUE_COLOUR, sit
from tests.textual_ui.pictures.svg import picture_of

SHOTS = {
    f"{name}-{width}x{height}": (scene, (width, height), TRUE_COLOUR)
    for name, scene in SCENES.items()
    for width, height in [(80, 24), (120, 36)]
    if scene.is_main
}
SHOTS |= {
    f"{name}-256-colours": (SCENES[name], (120, 36), COLOURS_256)
    for name in ("home", "race", "ranchers-roundup", "horse-doubles", "pick-a-horse", "horse-sense")
}


@pytest.mark.parametrize("shot", SHOTS)
def test_picture(shot, snapshot):
    scene, size, terminal = SHOTS[shot]

    async def look(sitting):
        return picture_of(sitting.app), faults(sitting, scene)

    picture, found = sit(scene, size, look, terminal)
    assert found == []
    assert picture == snapshot(extension_class=SVGImageSnapshotExtension)
