"""The 55 horse cards."""

from enum import StrEnum
from functools import cache
from pathlib import Path

from attrs import field, frozen

from tabletop.inputs.checks import between, named
from tabletop.inputs.files import read_toml
from tabletop.inputs.values import read_value

RANCHES = ("Double Cross", "Rocking R", "Bar BQ", "Lazy B")
CATEGORIES = (
    "Hot Blood/High School",
    "Cold Blood",
    "Warmblood",
    "Harness",
    "Pony",
    "Exotic/Non-Horse",
    "Gaited",
    "American Sporting",
)


class Role(StrEnum):
    MARE = "mare"
    LEAD_MARE = "lead mare"
    BACHELOR = "bachelor"
    MULE = "mule"


@frozen
class HorseCard:
    name: str = field(validator=named(40))
    role: Role
    family: str
    colour: str
    marking: str
    foals: int = field(default=0, validator=between(0, 2))

    # A mustang has none of these.
    breed: str | None = None
    category: str | None = None
    ranch: str | None = None

    @property
    def is_mustang(self) -> bool:
        return self.ranch is None

    @property
    def is_mare(self) -> bool:
        return self.role in (Role.MARE, Role.LEAD_MARE)


@frozen
class _Deck:
    horses: tuple[HorseCard, ...]


@cache
def full_deck() -> tuple[HorseCard, ...]:
    return read_value(read_toml(Path(__file__).with_name("deck.toml")), _Deck).horses
