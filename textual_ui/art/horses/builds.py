"""How a horse is put together, and the names of its parts."""

from enum import Enum
from functools import cached_property
from typing import NamedTuple

from attrs import frozen

from herd.deck import HorseCard, Role
from textual_ui.art.shapes import Pixel


class Part(Enum):
    """A part of a horse. The values are the letters of the small sprites."""

    BODY = "B"
    BACK = "D"
    HEAD = "H"
    FACE = "F"
    MUZZLE = "N"
    NOSTRIL = "n"
    EYE = "o"
    EAR = "e"
    MANE = "m"
    LEG = "L"
    FAR_LEG = "l"
    HOOF = "h"


@frozen
class Figure:
    """A horse from the side, facing right, with no colours yet. It stands on the line y = 0."""

    parts: dict[Pixel, Part]
    places: dict[Pixel, tuple[float, float]]
    """Where each pixel would be on the standard horse, which is 100 high with its ear tips at y = 0."""
    height: int

    @property
    def width(self) -> int:
        return max(x for x, _ in self.parts) + 1

    @cached_property
    def face_rows(self) -> list[int]:
        return sorted({y for (_, y), part in self.parts.items() if part is Part.FACE})

    @cached_property
    def hooves(self) -> list[Pixel]:
        return [pixel for pixel, part in self.parts.items() if part is Part.HOOF]


class Build(NamedTuple):
    """A horse's proportions and bearing. Each measure is a share of the standard horse's."""

    size: float = 1
    length: float = 1
    legs: float = 1
    bone: float = 1
    girth: float = 1
    head: float = 1
    ears: float = 1
    mane: str = "flowing"
    tail: str = "flowing"
    feathered: bool = False
    prancing: bool = False


DRAFT = Build(legs=0.9, bone=1.45, girth=1.16, head=1.08, feathered=True)
PONY = Build(size=0.86, legs=0.7, bone=1.2, girth=1.08, head=1.12, mane="long")
FOAL = Build(length=0.72, legs=1.2, girth=0.9, head=1.2, ears=1.3, mane="upright", tail="short")
SPORTING = Build(legs=1.08, girth=0.96, mane="trim")

_BY_BREED = {
    "Arabian": Build(bone=0.9, girth=0.94, head=0.94, tail="high"),
    "Thoroughbred": SPORTING,
    "Akhal Teke": SPORTING._replace(girth=0.88),
    "Andalusian": Build(mane="long", prancing=True),
    "Friesian": Build(bone=1.2, mane="long", feathered=True),
    "Norwegian Fjord": PONY._replace(size=0.94, legs=0.82, mane="upright"),
    "Shetland": PONY._replace(size=0.78, legs=0.55),
    "Hackney": Build(size=0.88, mane="trim", tail="high"),
    "Donkey": PONY._replace(size=0.95, length=0.92, head=1.25, ears=2.4, mane="upright", tail="tufted"),
    "Mule": Build(legs=0.92, head=1.15, ears=2.1, mane="upright", tail="tufted"),
}
_BY_CATEGORY = {"Cold Blood": DRAFT, "Pony": PONY, "Warmblood": SPORTING, "Gaited": Build(prancing=True)}


def build_of(card: HorseCard) -> Build:
    build = _BY_BREED.get(card.breed or "") or _BY_CATEGORY.get(card.category or "", Build())
    if card.role is Role.LEAD_MARE and card.is_mustang:
        return build._replace(mane="long", tail="high")
    return build._replace(prancing=card.role is Role.BACHELOR or (build.prancing and not card.foals))
