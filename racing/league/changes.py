"""The small changes that every rule makes to a league."""

from attrs import evolve

from racing.league.model import HOUSE, League, Racehorse, Stable
from tabletop.dice import Dice
from tabletop.tuples import replaced

_NEWS = 12


def dice_for(league: League, purpose: str, *more: int | str) -> Dice:
    return Dice.seeded(league.setup.seed).at(purpose, league.season, league.day, *more)


def with_horses(league: League, *changed: Racehorse) -> League:
    by_id = {horse.id: horse for horse in changed}
    return evolve(league, horses=tuple(by_id.get(horse.id, horse) for horse in league.horses))


def with_arrival(league: League, horse: Racehorse) -> League:
    return evolve(league, horses=(*league.horses, horse), next_id=horse.id + 1)


def with_stable(league: League, index: int, stable: Stable) -> League:
    return evolve(league, stables=replaced(league.stables, index, stable))


def credit(league: League, index: int, cents: int, points: int = 0) -> League:
    """The house keeps no accounts."""
    if index == HOUSE:
        return league
    stable = league.stables[index]
    return with_stable(league, index, evolve(stable, cash=stable.cash + cents, points=stable.points + points))


def transfer(league: League, horse: Racehorse, buyer: int, cents: int) -> League:
    league = credit(credit(league, buyer, -cents), horse.stable, cents)
    return with_horses(league, evolve(horse, stable=buyer))


def report(league: League, news: str) -> League:
    return evolve(league, news=(*league.news, news)[-_NEWS:])


def find_horse(league: League, id: int) -> Racehorse | None:
    return next((horse for horse in league.horses if horse.id == id), None)
