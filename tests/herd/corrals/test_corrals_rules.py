import pytest

from herd.corrals.description import CORRALS
from herd.corrals.game import CORRALS_GAME as GAME
from herd.corrals.game import Corrals, Deal, Move, corrals_deck, is_won
from herd.deck import HorseCard, Role
from herd.solitaire.deal import Shuffle
from tabletop.game import NOBODY


def horses(names):
    """A letter for the breed type and a digit for the ranch."""
    return tuple(HorseCard(n, Role.MARE, "Bay", "Bay", "Star", 0, n, n[0], n[1]) for n in names.split())


def laid(row, deck=""):
    return Corrals(horses(deck), tuple(map(horses, row.split(","))))


def after(state, action):
    assert GAME.check(state, action) is None
    return GAME.apply(state, action)[0]


def test_it_is_played_with_the_32_ranch_horses():
    state = CORRALS.dealt(1).state
    assert len(corrals_deck()) == 32 and all(card.ranch for card in corrals_deck())
    assert len(state.row) == 1 and {*state.deck, *state.row[0]} == set(corrals_deck())


def test_cards_are_dealt_left_to_right_even_when_a_move_is_open():
    assert after(laid("a1,a2", "b3 c4"), Deal()) == laid("a1,a2,b3", "c4")


@pytest.mark.parametrize("last", ["a4", "d1"], ids=["breed type", "ranch"])
def test_a_card_moves_one_or_three_places_left(last):
    assert GAME.choices(laid(f"b2,c3,a1,{last}")) == [Move(3, 2)]
    assert GAME.choices(laid(f"a1,b2,c3,{last}")) == [Move(3, 0)]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Move(2, 0), "third before"),
        (Move(4, 0), "third before"),
        (Move(3, 4), "third before"),
        (Move(0, -1), "third before"),
        (Move(1, 0), "neither"),
        (Deal(), "empty"),
    ],
)
def test_refusals(action, reason):
    assert reason in GAME.check(laid("a1,b2,a3,c4,a4"), action)


def test_the_cards_beneath_go_along_and_the_gap_closes_in_order():
    assert after(laid("a1 e1,b2,c3,a4 f4,g5,h6"), Move(3, 0)) == laid("a4 f4 a1 e1,b2,c3,g5,h6")


def test_only_the_top_card_matches():
    assert "neither" in GAME.check(laid("a1 b1,b2", "c3"), Move(1, 0))


def test_three_stacks_or_fewer_win_once_all_are_dealt():
    assert GAME.actor(laid("a1,b2", "c3")) == 0
    for state in (after(laid("a1,b2,c3,c4"), Move(3, 2)), after(laid("a1", "a2"), Deal())):
        assert is_won(state) and GAME.actor(state) == NOBODY


def test_four_stacks_that_cannot_move_lose():
    state = laid("a1,b2,c3,d4")
    assert (GAME.actor(state), is_won(state), len(state.row)) == (NOBODY, False, 4)


def test_the_order_of_the_deck_is_hidden():
    assert GAME.view(laid("a1", "b2 c3"), 0) == GAME.view(laid("a1", "c3 b2"), 0)


def test_a_whole_game():
    state = after(Corrals(horses("a1 b2 c3 a4 d3 e5 e3")), Shuffle(tuple(range(7))))
    for _ in range(4):
        state = after(state, Deal())
    assert state == laid("a1,b2,c3,a4,d3", "e5 e3")

    state = after(state, Move(3, 0))  # Two of a type, three apart.
    state = after(state, Move(3, 2))  # The gap closes, and two of a ranch are side by side.
    assert state == laid("a4 a1,b2,d3 c3", "e5 e3") and not is_won(state)

    state = after(after(state, Deal()), Deal())
    state = after(state, Move(4, 3))  # The last card covers its neighbour,
    state = after(state, Move(3, 2))  # and takes it along.
    assert state == laid("a4 a1,b2,e3 e5 d3 c3")
    assert GAME.actor(state) == NOBODY and is_won(state)
