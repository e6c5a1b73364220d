"""Who leads the season."""

from racing.league.model import Jockey, League, Racehorse, Record, Stable


def mark(points: int, season: Record) -> tuple[int, int, int]:
    """What stables are ranked by, the highest first."""
    return points, season.wins, season.earnings


def _mark(stable: Stable) -> tuple[int, int, int]:
    return mark(stable.points, stable.season)


def standings(league: League) -> list[int]:
    """The stables, leader first: by points, then wins, then earnings."""
    return sorted(range(len(league.stables)), key=lambda index: _mark(league.stables[index]), reverse=True)


def rank_of(league: League, stable: Stable) -> int:
    """A stable's place in the standings, from 1. Stables that are level on all three counts share one."""
    return 1 + sum(_mark(other) > _mark(stable) for other in league.stables)


def ranked_stables(league: League) -> list[tuple[int, Stable]]:
    """The stables, leader first, each with its index."""
    return [(index, league.stables[index]) for index in standings(league)]


def ranked_jockeys(league: League) -> list[Jockey]:
    return sorted(league.jockeys, key=lambda jockey: (-jockey.season.wins, -jockey.season.earnings))


def ranked_horses(league: League) -> list[Racehorse]:
    return sorted(league.horses, key=lambda horse: (-horse.season.earnings, -horse.season.wins))
