from fractions import Fraction

import pytest

from racing.betting.bets import Bet, Form, Kind, Placings, chance, describe, kinds_offered, refusal, winners
from racing.rules.state import Placing

WIN, PLACE, SHOW, DOUBLE, EXACTA, TRIFECTA = Kind


def by_post(*places):
    return tuple(Placing(post, place) for post, place in enumerate(places, 1))


def test_small_fields_offer_only_what_makes_sense():
    assert kinds_offered(2, True, True) == (WIN, DOUBLE)
    assert kinds_offered(3, True, False) == (WIN, PLACE, EXACTA)
    assert kinds_offered(4, True, True) == tuple(Kind)
    assert kinds_offered(6, False, False) == (WIN, PLACE, SHOW)


@pytest.mark.parametrize(
    ("bet", "why"),
    [
        (Bet(TRIFECTA, (1, 2, 3), 200), "no trifecta betting"),
        (Bet(EXACTA, (1,), 200), "two horses"),
        (Bet(EXACTA, (2, 2), 200), "different"),
        (Bet(WIN, (0,), 200), "no post 0 in this race"),
        (Bet(WIN, (7,), 200), "no post 7 in this race"),
        (Bet(DOUBLE, (6, 4), 200), "no post 4 in the next race"),
        (Bet(WIN, (1,), 100), "from $2 to $5,000"),
        (Bet(WIN, (1,), 5001_00), "from $2 to $5,000"),
        (Bet(WIN, (1,), 250), "whole dollars"),
    ],
)
def test_an_impossible_bet_is_refused_with_the_reason(bet, why):
    assert why in refusal(bet, (WIN, DOUBLE, EXACTA), 6, 3)


def test_bets_at_the_limits_are_taken():
    assert refusal(Bet(DOUBLE, (3, 3), 200), tuple(Kind), 6, 3) is None
    assert refusal(Bet(WIN, (6,), 5000_00), tuple(Kind), 6) is None


@pytest.mark.parametrize(
    ("kind", "places", "won"),
    [
        (WIN, (1, 1, 3, 4), ["1", "2"]),
        (PLACE, (1, 1, 3, 4), ["1", "2"]),
        (PLACE, (1, 2, 2, 4), ["1", "2", "3"]),
        (SHOW, (1, 2, 3, 3, 5), ["1", "2", "3", "4"]),
        (EXACTA, (2, 3, 1), ["3-1"]),
        (EXACTA, (1, 1, 3), ["1-2", "2-1"]),
        (EXACTA, (1, 2, 2), ["1-2", "1-3"]),
        (TRIFECTA, (1, 1, 3, 3), ["1-2-3", "1-2-4", "2-1-3", "2-1-4"]),
        (TRIFECTA, (1, 2), []),
        (DOUBLE, (1, 1, 3), ["1-2", "2-2"]),
    ],
)
def test_winners_with_dead_heats_and_falls(kind, places, won):
    found = winners(kind, by_post(*places), by_post(2, 1))
    assert [describe(Bet(kind, posts, 200)) for posts in found] == [f"{kind} {posts}" for posts in won]


def test_a_chance_counts_dead_heats_and_leaves_out_races_with_no_result():
    form = Form(3, (Placings((1, 2), (1, 2), 3), Placings((1, 2), (1, 1), 1), Placings((), (), 4)))
    assert [chance(WIN, (post,), form) for post in (1, 2, 3)] == [1, Fraction(1, 4), 0]
    assert chance(DOUBLE, (2, 2), form, form) == Fraction(1, 16)
