"""From the gate to the result: lining up, closing a heat, and the final order."""

from collections.abc import Mapping

from attrs import evolve

from racing.rules import order
from racing.rules.course import cell_at
from racing.rules.setup import RaceSetup
from racing.rules.state import Due, HeatResult, Placing, Race, Runner


def line_up(setup: RaceSetup, lineup: tuple[int, ...], heats: tuple[HeatResult, ...] = ()) -> Race:
    """The race at the start of a heat, with the posts of `lineup` in the stalls from the rail outward."""
    stalls = {post: Runner(cell_at(setup.course, (lane, 0))) for lane, post in enumerate(lineup, 1)}
    runners = tuple(stalls.get(post, Runner()) for post in setup.card.posts)
    return Race(setup, Due.THROW, heats, lineup, runners)


def placings(ranks: Mapping[int, int]) -> tuple[Placing, ...]:
    """Posts in finishing order. Equal ranks share a place, and are listed by post."""
    in_order = sorted(ranks.values())
    posts = sorted(ranks, key=lambda post: (ranks[post], post))
    return tuple(Placing(post, in_order.index(ranks[post]) + 1) for post in posts)


def finishers(race: Race) -> tuple[Placing, ...]:
    """The placings of the horses that have finished the heat on the track."""
    return placings({post: rank for post in race.lineup if (rank := race.runner(post).rank) is not None})


def close_heat(race: Race) -> Race:
    """Record the heat that has just ended, and line up the next if one is needed."""
    terms, finish = race.setup.terms, finishers(race)
    fell = tuple(post for post in sorted(race.lineup) if race.runner(post).fell)
    distanced = tuple(placing.post for placing in finish if _is_distanced(race, placing.post, finish[0].post))
    race = evolve(race, heats=(*race.heats, HeatResult(race.lineup, finish, fell, distanced, race.at_wire)))
    starters = next_starters(race)
    if order.is_decided(terms, max(map(race.heats_won, race.lineup)), len(starters)):
        return evolve(race, due=Due.NOTHING)
    if terms.run_off_by_lot and order.is_run_off(terms, len(race.heats)):
        return evolve(race, due=Due.LOT)
    return line_up(race.setup, starters, race.heats)


def _is_distanced(race: Race, post: int, winner: int) -> bool:
    winner_cell, cell = race.at_wire[winner - 1], race.at_wire[post - 1]
    return order.is_distanced(race.setup.course, race.setup.terms, winner_cell, cell, race.heats_won(post))


def next_starters(race: Race) -> tuple[int, ...]:
    """Who may start another heat, in the order that they finished the last."""
    last = race.heats[-1]
    return tuple(
        post
        for post in (placing.post for placing in last.finish)
        if order.starts_again(race.setup.terms, len(race.heats), race.heats_won(post), post in last.distanced)
    )


def result(race: Race) -> tuple[Placing, ...]:
    """The final order, without the fallen."""
    return placings(
        {
            placing.post: order.overall_rank(race.heats_won(placing.post), number, placing.place)
            for number, heat in enumerate(race.heats, 1)
            for placing in heat.finish
        }
    )


def prizes(purse: tuple[int, ...], finish: tuple[Placing, ...]) -> dict[int, int]:
    """Cents by post. Dead-heaters split their places' prizes, and odd cents go to the lowest posts."""
    won = {}
    for index, placing in enumerate(finish):
        tied = sum(other.place == placing.place for other in finish)
        share, odd = divmod(100 * sum(purse[placing.place - 1 : placing.place - 1 + tied]), tied)
        won[placing.post] = share + (index - (placing.place - 1) < odd)
    return won
