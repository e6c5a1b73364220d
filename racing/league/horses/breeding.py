"""Where horses come from: invention, a card, or two parents."""

from collections.abc import Collection, Sequence

from attrs import evolve

from racing.discipline import Discipline
from racing.generator.horses import invent_horse
from racing.generator.names import horse_name
from racing.horse import Style
from racing.league.changes import dice_for
from racing.league.model import League, Racehorse, Recruit
from racing.league.season.calendar import DISTANCES
from tabletop.dice import Dice

BREED_QUALITY = -50
"""What every line drifts back to, so that class cannot run away."""
QUALITY_LIMIT = 300
FIRST_AGE = 3
_MALE, _FEMALE = ("colt", "horse"), ("filly", "mare")


def aged(horse: Racehorse, age: int) -> Racehorse:
    """The horse at another age. At five a colt is a horse, and a filly a mare."""
    sex = next((words[age >= 5] for words in (_MALE, _FEMALE) if horse.sex in words), horse.sex)
    return evolve(horse, age=age, sex=sex)


def _scatter(dice: Dice, faces: int) -> int:
    """Three dice, less their mean."""
    return sum(dice.at(die).roll(faces) for die in range(3)) - 3 * (faces + 1) // 2


def newcomer(
    league: League, discipline: Discipline, age: int, quality: int | None = None, taken: Collection[str] = ()
) -> Racehorse:
    """An invented horse with the next id, and a name that no horse in training has."""
    dice = dice_for(league, "newcomer", league.next_id)
    spaces = dice.at("distance").pick(DISTANCES[discipline])
    looks = invent_horse(discipline, spaces, dice)
    horse = Racehorse(
        league.next_id,
        horse_name(discipline, dice.at("name"), {*taken, *(horse.name for horse in league.horses)}),
        discipline,
        spaces,
        BREED_QUALITY + _scatter(dice.at("quality"), 81) if quality is None else quality,
        dice.at("style").pick(list(Style)),
        looks.bonus,
        dice.at("sex").pick((_MALE, _FEMALE))[0],
        age,
        looks.coat,
        looks.gait,
    )
    return aged(horse, age)


def recruited(league: League, recruit: Recruit, age: int) -> Racehorse:
    horse = newcomer(
        league, recruit.discipline, age, max(-QUALITY_LIMIT, min(QUALITY_LIMIT, recruit.quality))
    )
    horse = evolve(
        horse,
        name=recruit.name,
        best_distance=recruit.best_distance,
        style=recruit.style,
        bonus=recruit.bonus,
        coat=recruit.coat,
        gait=recruit.gait,
        sex=recruit.sex.strip().lower() or horse.sex,
    )
    return aged(horse, age)


def parents(horse: Racehorse, stud: Sequence[Racehorse], dice: Dice) -> tuple[Racehorse, Racehorse] | None:
    """A sire and a dam of its discipline: itself if it can be, and otherwise one of the three best."""
    chosen = []
    for sex in (_MALE, _FEMALE):
        suited = [each for each in stud if each.discipline is horse.discipline and each.sex in sex]
        unrelated = [each for each in suited if horse.name not in (each.sire, each.dam)]
        unrelated = [each for each in unrelated if each.name not in (horse.sire, horse.dam)]
        best = sorted(unrelated or suited, key=lambda each: -each.quality)[:3]
        if not best:
            return None
        chosen.append(horse if horse.sex in sex else dice.at(sex[0]).pick(best))
    return chosen[0], chosen[1]


def foal(league: League, sire: Racehorse, dam: Racehorse, taken: Collection[str] = ()) -> Racehorse:
    """A foal, with half of its parents' edge over the breed, and each trait from one or the other."""
    dice, pair = dice_for(league, "foal", league.next_id), (sire, dam)
    edge = (sire.quality + dam.quality) // 2 - BREED_QUALITY
    quality = BREED_QUALITY - 10 + edge // 2 + _scatter(dice.at("quality"), 71)
    return evolve(
        newcomer(league, dam.discipline, FIRST_AGE, quality, taken),
        best_distance=dice.at("distance").pick(pair).best_distance,
        style=dice.at("style").pick(pair).style,
        bonus=dice.at("bonus").pick(pair).bonus,
        coat=dice.at("coat").pick(pair).coat,
        gait=dice.at("gait").pick(pair).gait,
        sire=sire.name,
        dam=dam.name,
    )
