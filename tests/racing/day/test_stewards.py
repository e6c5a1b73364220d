import pytest

from racing.day import stewards
from racing.day.actions import FoulClaim, Pass, Verdict
from racing.day.bots import BOTS
from racing.day.game import DAY
from racing.day.state import Phase
from racing.riders.levels import journeyman
from racing.rules.game import reachable
from tabletop import Mistake
from tabletop.dice import Dice
from tests.racing.day.days import bet, bid, cash, idle_until, open_day, play, slip
from tests.support.racing import card, horse


def three_owners():
    """Posts 1, 2 and 3 have come home in that order, for Ann, Bob and Cy."""
    table = open_day(3)
    play(table, *[bid(500), Pass(), Pass()] * 3)
    idle_until(table, Phase.CLAIMS)
    return table


def pulled_up(race, dice):
    return list(reachable(race).values())[-1]


def favourite_beaten(rider):
    """Ann owns the best horse, and backs the other."""
    table = open_day(cards=[card([horse(8), horse(7, name="Rival")], spaces=80)], seed=2)
    play(table, bid(500), Pass(), Pass(), Pass(), slip(bet("win", 5000, 2)), slip())
    idle_until(table, Phase.CLAIMS, rider=rider)
    return table


@pytest.mark.parametrize(
    ("post", "reason"), [(0, "no post 0"), (1, "that horse won"), (2, "your own"), (4, "for the house")]
)
def test_an_impossible_claim_is_refused(post, reason):
    table = three_owners()
    table.play(Pass())
    assert DAY.choices(table.state) == (Pass(), FoulClaim(3))
    with pytest.raises(Mistake, match=reason):
        table.play(FoulClaim(post))


def test_a_dismissed_claim_pays_damages_and_a_ride_is_judged_once():
    table = three_owners()
    ann, bob, cy = cash(table)
    play(table, FoulClaim(2), Verdict(0, False))
    assert cash(table) == [ann - 2000, bob + 2000, cy]
    assert table.state.waiting == (1,)


def test_a_thrown_race_is_seen_by_the_stewards_and_the_computer_players():
    table = favourite_beaten(pulled_up)
    assert [table.ask(player) for player in BOTS.values()] == [FoulClaim(1)] * 3
    table.play(FoulClaim(1))
    finding = table.throw().action
    assert finding.given_away > 500 and finding.upheld
    assert cash(table) == [44_500, 50_000]


def test_an_honest_ride_gives_nothing_away():
    table = open_day(cards=[card(4, spaces=60)])
    play(table, bid(500), Pass(), bid(500), Pass(), Pass(), Pass(), Pass(), Pass())
    play(table, *[slip(bet("show", 50, 3), bet("show", 50, 4))] * 2)
    day = idle_until(table, Phase.CLAIMS, rider=journeyman)
    assert [stewards.given_away(day, post, Dice(1)) for post in (1, 2)] == [0, 0]
    assert [table.ask(player) for player in BOTS.values()] == [Pass()] * 3


def test_the_more_was_given_away_the_likelier_a_claim_is_upheld():
    assert list(map(stewards.chance_upheld, (0, 20, 60, 120, 210, 1000))) == [0, 0, 200, 500, 950, 950]
