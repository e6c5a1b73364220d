"""Live chances and hints, worked out in the background. The race never waits for them."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from racing.rules.state import Race
from textual_ui.widgets.background import in_background

T = TypeVar("T")


class Forecast(Generic[T]):
    """The answer to one question about the race, for the latest position that there has been time for."""

    def __init__(self, work_out: Callable[[Race], T]) -> None:
        self._work_out = work_out
        self._job: tuple[Race, Future[T]] | None = None
        self.about: Race | None = None
        self.answer: T | None = None

    def follow(self, race: Race) -> None:
        """Collect a finished answer, and start on this position if nothing is under way."""
        if self._job and self._job[1].done():
            self.about, self.answer, self._job = self._job[0], self._job[1].result(), None
        if not self._job and self.about is not race:
            self._job = race, in_background(lambda: self._work_out(race))

    def of(self, race: Race) -> T | None:
        return self.answer if self.about is race else None


def chances(novices: list[int]) -> Forecast[tuple[float, ...]]:
    def work_out(race: Race) -> tuple[float, ...]:
        from racing.odds.live import live_chances

        return live_chances(race, novices)

    return Forecast(work_out)


def hints() -> Forecast[dict[int, float]]:
    def work_out(race: Race) -> dict[int, float]:
        from racing.odds.options import hint

        return hint(race)

    return Forecast(work_out)
