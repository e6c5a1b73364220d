"""A race's name and conditions, for a card that is being made of a sheet or a result."""

import re
from pathlib import Path

from racing.card import MIN_FIELD, Card
from racing.discipline import Discipline
from racing.distance import read_distance
from racing.horse import Horse
from tabletop.errors import within
from tabletop.inputs.sheets import one_line


def check_conditions(name: str, discipline: Discipline, distance: str, heats: bool) -> Card:
    """Refuse bad conditions before the field is made, by building a card with stand-ins for horses."""
    with within("--distance"):
        spaces = read_distance(distance)
    return Card(
        name, discipline, spaces, (Horse("?", 7, (0,)),) * MIN_FIELD, heats, distance=one_line(distance)
    )


def name_from(path: Path) -> str:
    words = one_line(re.sub(r"[\W_]+", " ", path.stem))[:120] or "My race"
    return words.title() if words.islower() else words
