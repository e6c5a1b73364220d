"""What can be bet on a race."""

from collections import Counter
from collections.abc import Collection
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import product

from attrs import frozen

from racing.rules.state import Placing
from tabletop.words import dollars

MIN_STAKE = 2_00
MAX_STAKE = 5000_00
MAX_BETS = 3
"""For one player on one race. The Daily Double is extra."""

Posts = tuple[int, ...]
Finish = tuple[Placing, ...]
"""Without the fallen, so empty if all fell."""


class Kind(StrEnum):
    WIN = "win"
    PLACE = "place"
    SHOW = "show"
    DOUBLE = "daily double"
    EXACTA = "exacta"
    TRIFECTA = "trifecta"

    @property
    def picks(self) -> int:
        """How many posts a bet of this kind names."""
        return {Kind.DOUBLE: 2, Kind.EXACTA: 2, Kind.TRIFECTA: 3}.get(self, 1)

    @property
    def depth(self) -> int:
        """How many of a race's places decide a bet of this kind."""
        return {Kind.PLACE: 2, Kind.EXACTA: 2, Kind.SHOW: 3, Kind.TRIFECTA: 3}.get(self, 1)


@frozen
class Bet:
    """A stake, in cents, on one or more posts. `kind` is "win", "place", "show", "exacta" and so on."""

    kind: Kind
    posts: tuple[int, ...]
    """In finishing order; for a Daily Double, one in this race and one in the next."""
    cents: int


@frozen
class Placings:
    """One way that a race's first three can come home, and how often it did in simulation."""

    posts: tuple[int, ...]
    """Those placed third or better: more than three after a dead heat, and fewer after falls."""
    places: tuple[int, ...]
    times: int

    @property
    def finish(self) -> Finish:
        return tuple(map(Placing, self.posts, self.places))


@frozen
class Form:
    """A race's simulated outcomes. Every price comes from these, so a saved game needs no simulator."""

    runners: int
    outcomes: tuple[Placings, ...]

    @cached_property
    def results(self) -> int:
        """The races that some horse finished. The rest return every bet, so no price counts them."""
        return sum(outcome.times for outcome in self.outcomes if outcome.posts)

    @cached_property
    def hits(self) -> dict[Kind, Counter[Posts]]:
        """How often each selection won, for the kinds that one race decides."""
        hits: dict[Kind, Counter[Posts]] = {kind: Counter() for kind in Kind if kind is not Kind.DOUBLE}
        for outcome, kind in product(self.outcomes, hits):
            for posts in winners(kind, outcome.finish):
                hits[kind][posts] += outcome.times
        return hits


def kinds_offered(runners: int, exotics: bool, double: bool) -> tuple[Kind, ...]:
    """The kinds of bet on a race. Each needs more runners than the places that decide it."""
    wanted = {Kind.DOUBLE: double, Kind.EXACTA: exotics, Kind.TRIFECTA: exotics}
    return tuple(kind for kind in Kind if wanted.get(kind, True) and runners > kind.depth)


def refusal(bet: Bet, kinds: Collection[Kind], runners: int, next_runners: int = 0) -> str | None:
    """Why this bet is impossible, if it is."""
    if bet.kind not in kinds:
        return f"There is no {bet.kind} betting on this race."
    return _wrong_posts(bet, runners, next_runners) or _wrong_stake(bet.cents)


def _wrong_posts(bet: Bet, runners: int, next_runners: int) -> str | None:
    if len(bet.posts) != bet.kind.picks:
        horses = ("one horse", "two horses", "three horses")[bet.kind.picks - 1]
        return f"Every {bet.kind} bet names {horses}."
    for leg, post in enumerate(bet.posts):
        field, race = (next_runners, "the next") if leg and bet.kind is Kind.DOUBLE else (runners, "this")
        if not 1 <= post <= field:
            return f"There is no post {post} in {race} race."
    if bet.kind is not Kind.DOUBLE and len(set(bet.posts)) < len(bet.posts):
        return f"The horses in the {bet.kind} must all be different."
    return None


def _wrong_stake(cents: int) -> str | None:
    if not MIN_STAKE <= cents <= MAX_STAKE:
        return f"A stake is from {dollars(MIN_STAKE)} to {dollars(MAX_STAKE)}."
    return "A stake is in whole dollars." if cents % 100 else None


def orders(finish: Finish, depth: int) -> list[Posts]:
    """The first so many horses, in every order that dead heats allow. Empty if too few finished."""
    level = Counter(each.place for each in finish)
    slots = (
        [each.post for each in finish if each.place <= slot < each.place + level[each.place]]
        for slot in range(1, depth + 1)
    )
    return [posts for posts in product(*slots) if len(set(posts)) == depth]


def winners(kind: Kind, finish: Finish, next_finish: Finish = ()) -> list[Posts]:
    """Every winning selection of this kind."""
    if kind is Kind.DOUBLE:
        return [first + second for first, second in product(orders(finish, 1), orders(next_finish, 1))]
    if kind.picks == 1:
        return [(each.post,) for each in finish if each.place <= kind.depth]
    return orders(finish, kind.depth)


def is_winner(bet: Bet, finish: Finish, next_finish: Finish = ()) -> bool:
    return bet.posts in winners(bet.kind, finish, next_finish)


def is_void(kind: Kind, finish: Finish, next_finish: Finish = ()) -> bool:
    """Whether all fell in a race that the bet is on. So settle a Daily Double only after both races."""
    return not finish or (kind is Kind.DOUBLE and not next_finish)


def legs(kind: Kind, posts: Posts, form: Form, next_form: Form | None = None) -> list[tuple[int, int]]:
    """For each race that a selection is on: how often it won, and in how many results."""
    if kind is not Kind.DOUBLE:
        return [(form.hits[kind][posts], form.results)]
    if next_form is None:
        raise ValueError("A Daily Double needs the form of the next race.")
    return legs(Kind.WIN, posts[:1], form) + legs(Kind.WIN, posts[1:], next_form)


def chance(kind: Kind, posts: Posts, form: Form, next_form: Form | None = None) -> Fraction:
    """The chance that a bet wins if it is not returned. A dead heat counts in full."""
    won = run = 1
    for hits, results in legs(kind, posts, form, next_form):
        won, run = won * hits, run * results
    return Fraction(won, run or 1)


def describe(bet: Bet) -> str:
    return f"{bet.kind} {'-'.join(map(str, bet.posts))}"
