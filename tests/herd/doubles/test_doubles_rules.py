from collections import Counter

import pytest

from herd.deck import HorseCard, Role, full_deck
from herd.doubles.description import HORSE_DOUBLES
from herd.doubles.game import DOUBLES, Doubles, Pair, Place, cards_left, doubles_deck, pairing_spaces
from herd.solitaire.deal import Shuffle
from tabletop.game import NOBODY
from tabletop.seats import Seat


def horses(letters):
    return tuple(None if m == "." else HorseCard(m.upper(), Role.MARE, "Bay", "Bay", m) for m in letters)


def laid(rows, deck="", filling=False):
    return Doubles(horses(deck), horses(rows.replace(" ", "")), filling)


def after(state, *actions):
    for action in actions:
        assert DOUBLES.check(state, action) is None
        state, _ = DOUBLES.apply(state, action)
    return state


def test_the_three_pasterns_are_set_aside():
    assert {card.name for card in set(full_deck()) - set(doubles_deck())} == {"Freya", "Natasha", "Bertie"}
    assert list(Counter(card.marking for card in doubles_deck()).values()) == [4] * 13


def test_sixteen_cards_are_dealt():
    state = HORSE_DOUBLES.dealt(3).state
    assert len(state.grid) == 16 and Counter(state.grid + state.deck) == Counter(doubles_deck())


def test_a_pair_shares_a_marking_and_a_row_or_column_at_any_distance():
    assert DOUBLES.choices(laid("abca defg hidj kblm")) == [Pair(0, 3), Pair(1, 13)]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Pair(4, 10), "same row or column"),
        (Pair(0, 1), "markings differ"),
        (Pair(0, 0), "two horses"),
        (Pair(0, -13), "two horses"),
        (Pair(3, 15), "two horses"),
        (Place(15), "every pair first"),
    ],
)
def test_refusals(action, reason):
    assert reason in DOUBLES.check(laid("abca defg hidj kbl.", "z"), action)


def test_every_pair_goes_before_the_cards_shift_up():
    state = after(laid("abca defg hidj kblm", "z"), Pair(0, 3))
    assert state == laid(".bc. defg hidj kblm", "z")
    assert after(state, Pair(13, 1)) == laid("decg hifj k.dm ..l.", "z", filling=True)


def test_new_pairs_after_a_shift_go_before_a_card_is_added():
    state = after(laid("aabc bdef .... ....", "z"), Pair(0, 1))
    assert state == laid("bdbc ..ef .... ....", "z")


def test_the_player_chooses_between_overlapping_pairs():
    assert DOUBLES.choices(laid("aab. a... .... ....")) == [Pair(0, 1), Pair(0, 4)]


def test_the_top_card_goes_to_any_space_and_all_are_filled_before_a_pair_goes():
    state = laid("abcd efgh ijkl mn..", "czy", filling=True)
    assert (DOUBLES.choices(state), pairing_spaces(state)) == ([Place(14), Place(15)], [14])
    assert "empty space" in DOUBLES.check(state, Place(0))
    state = after(state, Place(14))
    assert "fill every space" in DOUBLES.check(state, Pair(2, 14))
    assert DOUBLES.choices(after(state, Place(15))) == [Pair(2, 14)]


def test_the_last_card_shifts_up_like_any_other():
    state = after(laid("a... .... .... ....", "a", filling=True), Place(15))
    assert DOUBLES.choices(state) == [Pair(0, 3)]


def test_an_empty_grid_wins_only_once_the_deck_is_gone():
    won = after(laid("aa.. .... .... ...."), Pair(0, 1))
    assert DOUBLES.actor(won) == NOBODY and bool(DOUBLES.outcome(won, [Seat("Ann")]).winners)
    assert after(laid("aa.. .... .... ....", "bb"), Pair(0, 1)).filling


def test_a_stuck_game_scores_the_grid_and_the_deck():
    state = after(laid("abcd efgh ijkl mno.", "pqr", filling=True), Place(15))
    assert (DOUBLES.actor(state), cards_left(state), bool(DOUBLES.outcome(state, [Seat("Ann")]).winners)) == (
        NOBODY,
        18,
        False,
    )


def test_only_the_top_of_the_deck_is_seen():
    one, other = (DOUBLES.view(laid("aa.. .... .... ....", deck), 0) for deck in ("zbc", "zcb"))
    assert one == other and one.deck[0].marking == "z"


def test_a_whole_game():
    state = Doubles(horses("aabcbddefggefhychy"))
    state = after(state, Shuffle(tuple(range(18))))
    assert state == laid("aabc bdde fgge fhyc", "hy")

    state = after(state, Pair(0, 1), Pair(5, 6), Pair(9, 10), Pair(8, 12), Pair(7, 11))
    assert state == laid("..bc b... .... .hyc", "hy")  # Nothing shifts while a pair is left.
    state = after(state, Pair(3, 15))
    assert state == laid("bhb. ..y. .... ....", "hy")  # The shift brings the two b's into line.
    state = after(state, Pair(0, 2))
    assert state == laid(".hy. .... .... ....", "hy", filling=True)

    state = after(state, Place(5), Place(15), Pair(1, 5))  # The h goes under its double, and the y astray,
    assert state == laid("..yy .... .... ....")  # but the last shift saves it.
    state = after(state, Pair(2, 3))
    assert DOUBLES.actor(state) == NOBODY and bool(DOUBLES.outcome(state, [Seat("Ann")]).winners)
