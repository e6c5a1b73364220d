"""The five kinds of racing, and what sets each apart."""

from enum import StrEnum

from attrs import frozen


class Discipline(StrEnum):
    THOROUGHBRED = "thoroughbred"
    QUARTER_HORSE = "quarter-horse"
    APPALOOSA = "appaloosa"
    HARNESS = "harness"
    STEEPLECHASE = "steeplechase"

    @property
    def label(self) -> str:
        return self.value.replace("-", " ").capitalize()

    @property
    def traits(self) -> "Traits":
        return _TRAITS[self]

    def is_dash(self, spaces: int) -> bool:
        return spaces <= self.traits.dash_up_to


class Gait(StrEnum):
    TROTTER = "trotter"
    PACER = "pacer"


@frozen(kw_only=True)
class Traits:
    """The rules in which one discipline differs from another."""

    bonus: int
    allowance: bool = False
    dash_up_to: int = 0
    """The longest race, in spaces, that is run as a dash."""
    stride: bool = False
    obstacles: bool = False
    run_off_after: int = 0
    """How many heats with as many winners bring a run-off; 0 where there are no heats."""
    distancing: bool = False


_TRAITS = {
    Discipline.THOROUGHBRED: Traits(bonus=3, allowance=True, run_off_after=2, distancing=True),
    Discipline.QUARTER_HORSE: Traits(bonus=1, dash_up_to=400),
    Discipline.APPALOOSA: Traits(bonus=1, dash_up_to=20),
    Discipline.HARNESS: Traits(bonus=2, stride=True, run_off_after=3),
    Discipline.STEEPLECHASE: Traits(bonus=3, allowance=True, obstacles=True),
}
