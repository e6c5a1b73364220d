import pytest

from racing.day.actions import Bid, Deal, Pass
from racing.day.events import BidMade, DroppedOut, Sold
from racing.day.state import HOUSE, Phase, Reason
from tabletop import Mistake
from tests.racing.day.days import SHORT_RACES, bid, cash, idle_until, open_day, play, procession


@pytest.mark.parametrize(
    ("cents", "reason"),
    [
        (-500_00, r"the least you can bid is \$1,500"),
        (1000_00, r"the least you can bid is \$1,500"),
        (1750_00, r"steps of \$500"),
        (50_500_00, r"you have only \$50,000"),
    ],
)
def test_an_impossible_bid_is_refused(cents, reason):
    table = open_day()
    table.play(bid(1000))
    with pytest.raises(Mistake, match=reason):
        table.play(Bid(cents))


def test_a_pass_is_final_for_the_lot():
    table = open_day(3)
    play(table, Pass(), bid(500), bid(1000))
    assert table.actor == 1
    assert play(table, Pass()) == [DroppedOut(1), Sold(1, 2, 1000_00)]
    assert cash(table) == [50_000, 50_000, 49_000]


def test_a_player_may_buy_only_two_and_the_house_keeps_the_rest():
    events = play(open_day(1), bid(500), bid(500))
    assert events == [
        BidMade(0, 500_00),
        Sold(1, 0, 500_00),
        BidMade(0, 500_00),
        Sold(2, 0, 500_00),
        Sold(3, HOUSE, 0),
        Sold(4, HOUSE, 0),
    ]


def test_a_broke_player_is_skipped_and_then_given_an_allowance():
    table = open_day()
    play(table, Pass(), Pass(), Pass(), Pass(), Pass(), Pass(), Pass())
    assert play(table, bid(50_000)) == [BidMade(0, 50_000_00), Sold(4, 0, 50_000_00)]
    assert table.state.waiting == (1,)
    day = idle_until(table, Phase.AUCTION, 1)
    assert (day.ledger[-1].reason, cash(table)) == (Reason.ALLOWANCE, [1000, 50_000])
    assert play(table, bid(1000)) == [BidMade(1, 1000_00), Sold(1, 1, 1000_00)]


def test_a_stable_is_one_post_in_every_race():
    table = open_day(cards=SHORT_RACES, variant="stables")
    play(table, bid(500), Pass(), *[Pass()] * 10, Pass(), bid(500))
    owners = [report.owners for report in idle_until(table, Phase.OVER).reports]
    assert owners == [(0, *[HOUSE] * 3), (0, HOUSE, HOUSE), (0, *[HOUSE] * 5, 1)]
    assert sum(isinstance(event, Sold) for step in table.steps for event in step.events) == 7


@pytest.mark.parametrize(("players", "shares"), [(1, [2]), (2, [2, 2]), (3, [1] * 3), (5, [1, 1, 1, 1, 0])])
def test_the_deal_gives_equal_shares_while_the_horses_last(players, shares):
    table = open_day(players, variant="racing only")
    with pytest.raises(Mistake, match="each player once"):
        table.play(Deal((0,) * 6))
    table.play(Deal(tuple(range(players))))
    assert [table.state.owners.count(seat) for seat in range(players)] == shares


def test_racing_only_is_for_purses_alone():
    table = open_day(variant="racing only")
    day = idle_until(table, Phase.OVER)
    assert {step.state.phase for step in table.steps} == {Phase.DEALING, Phase.RACING, Phase.OVER}
    assert {payment.reason for payment in day.ledger} == {Reason.BANKROLL, Reason.PURSE}


def test_with_betting_only_the_house_owns_all_and_nobody_can_be_accused():
    table = open_day(cards=[procession()], variant="betting only")
    assert idle_until(table, Phase.OVER).reports[0].owners == (HOUSE,) * 4
    assert {step.state.phase for step in table.steps} == {Phase.BETTING, Phase.RACING, Phase.OVER}
