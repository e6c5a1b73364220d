"""What a card's result and estimates say of each of its horses."""

from attrs import frozen

from racing.card import Card
from racing.history import Estimate, Finisher
from racing.horse import Style


@frozen
class Evidence:
    real: Finisher
    estimate: Estimate

    @property
    def real_behind(self) -> float | None:
        if not self.real.finished:
            return None
        return 0.0 if self.real.place == 1 else self.real.behind

    @property
    def behind(self) -> float | None:
        return self.estimate.behind if self.real_behind is None else self.real_behind

    @property
    def place(self) -> int | None:
        return self.real.place if self.real.finished else None

    @property
    def style(self) -> Style | None:
        return self.real.style or self.estimate.style


def evidence(card: Card) -> list[Evidence]:
    """What is known of each horse, in post order. It goes by name, so a new draw or scratch is harmless."""
    real = {horse.name.casefold(): horse for horse in (card.result.horses if card.result else ())}
    ours = {horse.name.casefold(): horse for horse in (card.rating.horses if card.rating else ())}
    return [
        Evidence(real.get(name.casefold(), Finisher(name)), ours.get(name.casefold(), Estimate(name)))
        for name in (horse.name for horse in card.horses)
    ]
