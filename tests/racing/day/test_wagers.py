import pytest
from attrs import evolve

from racing.betting import tote
from racing.day import wagers
from racing.day.accounts import settled_by, takings
from racing.day.events import Wagered
from racing.day.settlement import settle
from racing.day.state import Phase, Reason
from tabletop import Mistake
from tests.racing.day.days import bet, bid, cash, idle_until, open_day, play, procession, slip
from tests.support.rooms import undo

WIN, DOUBLE = bet("win", 100, 1), bet("daily double", 100, 1, 1)


@pytest.mark.parametrize(
    ("bets", "reason"),
    [
        ([WIN] * 4, "only 3 bets"),
        ([DOUBLE] * 2, "only one Daily Double"),
        ([bet("win", 100, 5)], "no post 5"),
        ([bet("win", 5001, 1)], r"to \$5,000"),
        ([bet("exacta", 2, 1, 2)], "no exacta"),
        ([bet("win", 600, 1)] * 2, r"comes to \$1,200, and you have only \$1,000"),
    ],
)
def test_an_impossible_slip_is_refused(bets, reason):
    table = open_day(1)
    table.play(bid(49_000))
    idle_until(table, Phase.BETTING)
    with pytest.raises(Mistake, match=reason):
        table.play(slip(*bets))
    table.play(slip(WIN, WIN, WIN, DOUBLE))
    assert cash(table) == [600]


def test_the_double_is_offered_only_on_the_first_of_two_races():
    table = open_day(variant="betting only")
    assert wagers.quote(table.state, DOUBLE) == (1300_00, 1300_00)
    assert wagers.quote(idle_until(table, Phase.BETTING, 1), DOUBLE) is None
    assert wagers.quote(open_day(cards=[procession()]).state, DOUBLE) is None


def test_a_slip_leaves_no_trace_in_another_seats_view():
    bold, shy = open_day(variant="betting only"), open_day(variant="betting only")
    assert play(bold, slip(WIN, DOUBLE)) == play(shy, slip()) == [Wagered(0)]
    assert bold.view(1) == shy.view(1)
    assert bold.view(0) == bold.state
    assert not undo(bold)


def test_a_double_stays_secret_until_its_second_race():
    bold, shy = open_day(variant="betting only"), open_day(variant="betting only")
    play(bold, slip(WIN, bet("show", 20, 4), DOUBLE))
    play(shy, slip(WIN, bet("show", 20, 4)))
    for table in bold, shy:
        idle_until(table, Phase.BETTING, 1)
    assert bold.view(1) == shy.view(1) == shy.state
    idle_until(bold, Phase.OVER)
    assert [ticket.paid for ticket in bold.view(1).tickets] == [350_00, 0, 1300_00]
    assert takings(bold.state, 0) == takings(shy.state, 0)
    assert takings(bold.state, 1) == {"Bets": [1300_00 - DOUBLE.cents, 0]}
    assert [ticket.bet for ticket in settled_by(bold.state, 1, 0)] == [DOUBLE]


def test_the_players_bet_between_the_third_and_the_last_wave():
    table = open_day(variant="betting only", payout="tote")
    assert len(idle_until(table, Phase.BETTING).crowd) == 3
    assert len(idle_until(table, Phase.RACING).crowd) == 4


def test_the_tote_pays_from_the_crowds_money_and_the_players_together():
    table = open_day(variant="betting only", payout="tote")
    idle_until(table, Phase.BETTING)
    play(table, slip(WIN, DOUBLE), slip(bet("win", 5000, 2)))
    money = [WIN, DOUBLE, bet("win", 5000, 2), *wagers.pool(idle_until(table, Phase.RACING))]
    day = idle_until(table, Phase.OVER)
    paid = tote.payouts(money, day.reports[0].finish, day.reports[1].finish)[:3]
    assert [ticket.paid for ticket in day.tickets] == paid
    assert paid[1] > paid[0] > WIN.cents
    assert (bet("win", 2, 1), paid[0] // 50) in day.reports[0].prices
    assert (bet("daily double", 2, 1, 1), paid[1] // 50) in day.reports[1].prices


@pytest.mark.parametrize("payout", ["fixed odds", "tote"])
def test_bets_are_returned_if_all_fall(payout):
    table = open_day(1, variant="betting only", payout=payout)
    idle_until(table, Phase.BETTING)
    play(table, slip(WIN, DOUBLE))
    day = settle(idle_until(table, Phase.RACING), ())
    day = settle(evolve(day, number=1), ())
    assert [payment.reason for payment in day.ledger[-2:]] == [Reason.REFUND] * 2
    assert (day.cash(0), day.reports[0].prices) == (50_000_00, ())
