"""How many turns a herd is from the Valley, by where it stands and how many horses it lacks.

The table is worked out from the board and the make-up of the adventure deck, which every player may know.
"""

from collections import Counter
from functools import lru_cache
from math import floor

from attrs import frozen

from herd.trail.paths import routes, way_back
from herd.trail.setup import Adventure, Country, Effect, Spot

MOST_SPARE, MOST_LACKING = 2, 9
_SWEEPS = 20


@frozen
class Lookahead:
    """A table of the turns that a herd can expect to take to reach the Valley."""

    country: Country
    odds: tuple[tuple[Effect, int, float], ...]
    """Each effect and amount, with its share of the adventure deck."""
    players: int
    rows: dict[int, list[float]]
    """For each number of horses lacking (spare ones count below zero), the turns to go from each space."""

    def turns(self, lacking: float, space: int) -> float:
        lacking = min(max(lacking, -MOST_SPARE), MOST_LACKING)
        low = floor(lacking)
        turns = self.rows[low][space]
        return turns if low == lacking else turns + (lacking - low) * (self.rows[low + 1][space] - turns)

    def staying(self, lacking: float, space: int, loss: float = 1) -> float:
        """The turns to go for a piece that has just stopped there, and may yet be caught by a six."""
        turns = self.turns(lacking, space)
        if not self.country.is_dangerous(space):
            return turns
        return turns + self.players / 6 * (self.turns(lacking + loss, space) - turns)

    def adventuring(
        self, lacking: float, space: int, gain: float = 1, take: float = 1, loss: float = 1
    ) -> float:
        """The turns to go, averaged over the adventures, given the worth of a horse gained, taken or lost."""
        here = total = self.staying(lacking, space, loss)
        for effect, amount, share in self.odds:
            if effect is Effect.MISS_TURN:
                turns = here + amount
            elif effect is Effect.MOVE and amount < 0:
                turns = self.staying(lacking, (space, *way_back(self.country, space)[:-amount])[-1], loss)
            elif effect in (Effect.MOVE, Effect.ROLL_AGAIN):
                turns = self.turns(lacking, space) - 1
            else:
                change = {Effect.LOSE: loss, Effect.GAIN: -gain, Effect.TAKE: -take}[effect]
                turns = self.staying(lacking + change * amount, space, loss)
            total += share * (turns - here)
        return total


@lru_cache(maxsize=16)
def look_ahead(country: Country, adventures: tuple[Adventure, ...], players: int) -> Lookahead:
    """Build the table: begin with a rough guess, and improve it by looking one roll ahead, over and over."""
    spaces, far = range(len(country.spots)), country.board.distances(country.valley)
    lacks = range(-MOST_SPARE, MOST_LACKING + 1)
    rows = {lacking: [2 + far[space] / 3 + 3 * max(lacking, 0) for space in spaces] for lacking in lacks}
    kinds = Counter((card.effect, card.amount) for card in adventures)
    odds = tuple((*kind, count / len(adventures)) for kind, count in kinds.items())
    table = Lookahead(country, odds, players, rows)
    reach = [[tuple(routes(country, space, roll)) for roll in range(1, 7)] for space in spaces]
    for _ in range(_SWEEPS):
        for lacking in lacks:
            landing = [_landing(table, lacking, space) for space in spaces].__getitem__
            rows[lacking] = [
                1 + sum(min(map(landing, ends), default=0) for ends in rolls) / 6 for rolls in reach
            ]
    return table


def _landing(table: Lookahead, lacking: int, space: int) -> float:
    match table.country.spot(space):
        case Spot.VALLEY:
            return 0 if lacking <= 0 else 1000
        case Spot.MUSTANG | Spot.RANCH:
            return table.staying(lacking - 1, space)
        case Spot.ADVENTURE:
            return table.adventuring(lacking, space)
    return table.staying(lacking, space)
