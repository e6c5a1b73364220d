"""One whole day, to be read: Ann and Bob, and two dashes for four horses that finish in post order."""

from racing.day.actions import FoulClaim, Pass, Verdict
from racing.day.game import winners
from racing.day.state import HOUSE, Phase
from tests.racing.day.days import bet, bid, cash, idle_until, open_day, play, slip


def test_a_short_day():
    table = open_day()
    assert cash(table) == [50_000, 50_000]

    play(table, bid(500), bid(2000), bid(3000), Pass())  # Ann outbids Bob for post 1.
    play(table, bid(1000), Pass())  # Bob speaks first on post 2, and has it.
    play(table, Pass(), Pass(), Pass(), Pass())  # Nobody wants the others.
    assert table.state.owners == (0, 1, HOUSE, HOUSE)

    # The programme makes each horse 5-2 to win, and each double 12-1.
    play(table, slip(bet("win", 1000, 3), bet("daily double", 100, 1, 1)))
    play(table, slip(bet("win", 2000, 1)))  # Bob backs Ann's horse against his own.
    assert cash(table) == [45_900, 47_000]

    idle_until(table, Phase.CLAIMS)
    assert cash(table) == [45_900 + 5000, 47_000 + 2000 + 7000]

    play(table, FoulClaim(2), Verdict(given_away=300, upheld=True))  # Bob loses his purse and his bet.
    assert cash(table) == [50_900, 47_000]

    # He cannot accuse a winner, so the second sale opens, and it is his turn to speak first.
    play(table, bid(9000), Pass())
    play(table, bid(4000), Pass())
    idle_until(table, Phase.CLAIMS)
    assert cash(table) == [50_900 - 4000 + 10_000 + 1300, 47_000 - 9000 + 25_000]

    play(table, FoulClaim(2))  # Bob tries to get his own back, but Ann rode honestly.
    assert table.throw().action == Verdict(given_away=0, upheld=False)

    assert table.is_over
    assert cash(table) == [60_200, 61_000]
    assert winners(table.state) == (1,)
