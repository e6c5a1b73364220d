"""A season's race days."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import cycle

from attrs import evolve

from racing.discipline import Discipline
from racing.league.changes import dice_for
from racing.league.model import HOUSE, Fixture, League, RaceClass
from racing.league.season.classes import CLAIMING_PRICE, TERMS
from tabletop.dice import Dice

RACES_A_DAY = 4
DISTANCES = {
    Discipline.THOROUGHBRED: (100, 60, 80, 120, 70, 90),
    Discipline.QUARTER_HORSE: (20, 18, 30),
    Discipline.APPALOOSA: (50, 40, 60),
    Discipline.HARNESS: (80, 100, 120),
    Discipline.STEEPLECHASE: (160, 140, 200),
}
"""In spaces. The first is the championship's."""

_ROUND = (
    RaceClass.MAIDEN,
    RaceClass.ALLOWANCE,
    RaceClass.HANDICAP,
    RaceClass.CLAIMING,
    RaceClass.STAKES,
    RaceClass.ALLOWANCE,
    RaceClass.HANDICAP,
    RaceClass.STAKES,
)
LEGS = ("Blossom Derby", "Midsummer Classic", "Harvest Crown")
_PLACES = (
    "Alder Bayside Birchwood Bluebell Chalkhill Clearwater Cornfield Eastgate Foxhollow Greenbank Hilltop "
    "Ironbridge Kingfisher Lakeshore Larkspur Longacre Mayfly Millrace Orchard Primrose Quarry Redwing "
    "Riverbend Saltmarsh Stonewall Sundial Thistle Watermill Westwind Willow"
)


def days_run(league: League) -> int:
    """How many of this season's days have been run."""
    return league.day - (not league.season_is_over)


def most_owed(shares: Mapping[Discipline, int], given: Mapping[Discipline, int]) -> Discipline:
    """The discipline that is furthest short of its share."""
    return max(shares, key=lambda each: shares[each] / (2 * given.get(each, 0) + 1))


def draw_calendar(league: League) -> tuple[tuple[Fixture, ...], ...]:
    """Each discipline has races in proportion to its horses."""
    days, dice = league.setup.days, dice_for(league, "calendar")
    horses = [horse for horse in league.horses if horse.stable != HOUSE] or league.horses
    shares = {each: 1 + sum(h.discipline is each for h in horses) for each in league.setup.disciplines}
    ranked = sorted(shares, key=lambda each: -shares[each])
    crowned = Discipline.THOROUGHBRED if Discipline.THOROUGHBRED in shares else ranked[0]
    legs, finals = _crown(crowned, days), _championships(ranked)
    ordinary = _ordinary(shares, Counter({crowned: len(legs)}), dice)
    calendar = []
    for day in range(1, days):
        # The eve of the championships gives up a race when there are five of them.
        races = RACES_A_DAY - (len(finals) - RACES_A_DAY) * (day == days - 1)
        feature = [legs[day]] if day in legs else []
        undercard = [next(ordinary) for _ in range(races - len(feature))]
        calendar.append((*sorted(undercard, key=lambda race: race.purse), *feature))
    return (*calendar, finals)


def _fixture(name: str, race_class: RaceClass, discipline: Discipline, spaces: int) -> Fixture:
    terms, price = TERMS[race_class], CLAIMING_PRICE * (race_class is RaceClass.CLAIMING)
    return Fixture(
        name, race_class, discipline, spaces, terms.purse, terms.fee, False, price, terms.conditions
    )


def _ordinary(shares: dict[Discipline, int], given: Counter[Discipline], dice: Dice) -> Iterator[Fixture]:
    """Each discipline goes round the classes and its distances. Some of the stakes are in heats."""
    trips = {each: cycle(dice.at(each).shuffled(DISTANCES[each])) for each in shares}
    turns = {each: cycle(enumerate(_ROUND)) for each in shares}
    for place in cycle(dice.at("names").shuffled(_PLACES.split())):
        discipline = most_owed(shares, given)
        given[discipline] += 1
        turn, race_class = next(turns[discipline])
        race = _fixture(f"{place} {race_class.title()}", race_class, discipline, next(trips[discipline]))
        if discipline.traits.run_off_after and turn == _ROUND.index(RaceClass.STAKES):
            race = evolve(race, name=f"{place} Heats", heats=True, spaces=80)
        yield race


def _crown(discipline: Discipline, days: int) -> dict[int, Fixture]:
    """By day."""
    classic = discipline is Discipline.THOROUGHBRED
    trips = (100, 95, 120) if classic else sorted(DISTANCES[discipline])
    return {
        days * leg // 4 + (days > 8): _fixture(name, RaceClass.CROWN, discipline, spaces)
        for leg, (name, spaces) in enumerate(zip(LEGS, trips, strict=True), 1)
    }


def _championships(ranked: list[Discipline]) -> tuple[Fixture, ...]:
    """One for each discipline, and more at other distances to make up the day. The biggest is last."""
    races = []
    for index in range(max(RACES_A_DAY, len(ranked))):
        again, rank = divmod(index, len(ranked))
        discipline, title = ranked[rank], ("Championship", "Cup", "Trophy", "Plate")[again]
        spaces = DISTANCES[discipline][again % len(DISTANCES[discipline])]
        races.append(_fixture(f"{discipline.label} {title}", RaceClass.CHAMPIONSHIP, discipline, spaces))
    return tuple(reversed(races))
