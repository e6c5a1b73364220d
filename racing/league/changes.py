"""The small changes that every rule makes to a league."""

from attrs import evolve

from racing.league.events import News
from racing.league.model import HOUSE, League, Racehorse, Stable
from tabletop.dice import Dice
from tabletop.tuples import replaced


def dice_for(league: League, purpose: str, *more: int | str) -> Dice:
    """Dice for one purpose on this day, from the league's seed."""
    return Dice.seeded(league.setup.seed).at(purpose, league.season, league.day, *more)


def with_horses(league: League, *changed: Racehorse) -> League:
    by_id = {horse.id: horse for horse in changed}
    return evolve(league, horses=tuple(by_id.get(horse.id, horse) for horse in league.horses))


def with_arrival(league: League, horse: Racehorse) -> League:
    return evolve(league, horses=(*league.horses, horse), next_id=horse.id + 1)


def with_stable(league: League, index: int, stable: Stable) -> League:
    return evolve(league, stables=replaced(league.stables, index, stable))


def credit(league: League, index: int, cents: int, points: int = 0) -> League:
    """Add to a stable's cash and points. For the house, which keeps no accounts, nothing changes."""
    if index == HOUSE:
        return league
    stable = league.stables[index]
    return with_stable(league, index, evolve(stable, cash=stable.cash + cents, points=stable.points + points))


def transfer(league: League, horse: Racehorse, buyer: int, cents: int) -> League:
    """Move a horse to its buyer, and the price to its old owner."""
    league = credit(credit(league, buyer, -cents), horse.stable, cents)
    return with_horses(league, evolve(horse, stable=buyer))


def report(league: League, *news: News) -> League:
    """Add to the league's news, from which a step's events are taken."""
    return evolve(league, news=(*league.news, *news))


def lost_horses(before: League, after: League, stable: int) -> tuple[str, ...]:
    """The names of the horses that a stable has at one moment, and not at the other."""
    kept = {horse.id for horse in after.string(stable)}
    return tuple(horse.name for horse in before.string(stable) if horse.id not in kept)


def find_horse(league: League, id: int) -> Racehorse | None:
    return next((horse for horse in league.horses if horse.id == id), None)
