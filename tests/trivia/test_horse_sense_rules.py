"""The printed rules and our rulings, on a board small enough to follow."""

import pytest
from attrs import evolve

from tabletop.board import Board
from trivia import events
from trivia.actions import Answer, Challenge, Decline, Die, DrawQuestion, DrawWild, Move, Piece, Roll
from trivia.game import actor, check, choices, start
from trivia.narration import told
from trivia.questions.question import Category, Level, Question
from trivia.setup import HORSESHOE, Effect, Player, Variation
from trivia.standard import standard_setup
from trivia.state import Phase
from trivia.turns import apply

CARE, RIDING, ANATOMY, BREEDS = ALL = tuple(Category)
LANE = Board((".-X-.-C-U-.-R-.",))
BEHIND, BARN, GATE, PURPLE, SHOE = range(5)
RIGHT, WRONG = Answer(0), Answer(1)


def game(variation=Variation.STANDARD, ribbons=((), (), ()), spaces=(BARN,) * 3):
    setup = standard_setup([Player(name, Level.EASY) for name in "ABC"], variation)
    return evolve(start(evolve(setup, board=LANE)), ribbons=ribbons, spaces=spaces)


def after(state, *actions):
    for action in actions:
        assert check(state, action) is None
        state, _ = apply(state, action)
    return state


def going(*path):
    return Roll(), Die(len(path)), Move(path)


def card(category=CARE):
    return DrawQuestion(Question(category, Level.EASY, "Which?", "Hay", ("Sand",)), ("Hay", "Sand"))


def wild(effect, category=CARE):
    kinds = [(wild.category, wild.effect) for wild in game().setup.wilds]
    return DrawWild(kinds.index((category, effect)))


TO_PURPLE, TO_SHOE = going(GATE, PURPLE), going(GATE, PURPLE, SHOE)


def test_the_board_has_four_sections_horseshoes_and_a_move_for_every_roll():
    state = start(standard_setup(game().setup.players))
    setup, spaces = state.setup, range(len(state.setup.board.spaces))
    assert set(state.spaces) == {setup.barn} and setup.board.marked(HORSESHOE)
    assert [[setup.purple(space) for space in spaces].count(category) for category in ALL] == [2] * 4
    for space in spaces:
        for face in range(1, 7):
            assert choices(after(evolve(state, spaces=(space,) * 3), Roll(), Die(face)))


@pytest.mark.parametrize(
    ("path", "reason"),
    [((GATE, PURPLE, GATE), "one way"), ((GATE, PURPLE), "exactly 3"), ((GATE, SHOE, 5), "follow the paths")],
)
def test_a_move_is_the_whole_roll_in_one_direction(path, reason):
    assert reason in check(after(game(), Roll(), Die(3)), Move(path))


@pytest.mark.parametrize(("answer", "ribbon"), [(RIGHT, (CARE,)), (WRONG, ())])
def test_a_right_answer_wins_the_piece_and_either_answer_ends_the_turn(answer, ribbon):
    state = after(game(), *TO_PURPLE, card(), answer)
    assert (state.ribbons[0], state.turn, state.phase) == (ribbon, 1, Phase.START)


def test_the_card_is_from_the_section_and_a_piece_already_held_asks_nothing():
    assert "care pile" in check(after(game(), *TO_PURPLE), card(RIDING))
    assert after(game(ribbons=((CARE,), (), ())), *TO_PURPLE).turn == 1


def test_landing_on_a_rival_sends_them_to_the_barn_with_their_ribbon():
    state = after(game(ribbons=((), (RIDING,), ()), spaces=(BARN, PURPLE, GATE)), *TO_PURPLE)
    assert (state.spaces, state.ribbons[1]) == ((PURPLE, BARN, GATE), (RIDING,))


def test_nobody_is_bumped_in_the_barn_and_it_needs_no_exact_roll():
    state = after(game(spaces=(GATE, BARN, BARN)), Roll(), Die(6))
    assert apply(state, Move((BARN,)))[1] == (events.Walked(0, (BARN,)),)
    assert Move((BARN,)) in choices(state)


def test_a_whole_ribbon_wins_only_in_the_barn():
    state = after(game(ribbons=(ALL[1:], (), ())), *TO_PURPLE, card(), RIGHT)
    assert state.is_whole(0) and state.winner is None
    home = after(evolve(state, turn=0), Roll(), Die(3))
    assert "stop in the barn" in check(home, Move((GATE, BARN, BEHIND)))
    assert after(home, Move((GATE, BARN))).winner == 0


def test_the_log_says_who_bumped_whom():
    state = after(game(spaces=(BARN, GATE, BARN)), Roll(), Die(1))
    assert "A bumps B back to the barn." in [told(state, event) for event in apply(state, Move((GATE,)))[1]]


def test_a_bump_can_hand_a_rival_the_game():
    assert after(game(ribbons=((), ALL, ()), spaces=(BARN, PURPLE, BARN)), *TO_PURPLE).winner == 1


def test_a_horseshoe_offers_any_rival_in_any_category_or_no_challenge():
    state = after(game(), *TO_SHOE)
    assert set(choices(state)) == {Decline(), *(Challenge(seat, c) for seat in (1, 2) for c in ALL)}
    assert check(state, Challenge(0, CARE)) and after(state, Decline()).turn == 1


def test_a_rival_who_is_wrong_loses_any_piece():
    state = after(game(ribbons=((), (), (RIDING, BREEDS))), *TO_SHOE, Challenge(2, CARE), card())
    assert actor(state) == 2
    state = after(state, WRONG)
    assert (actor(state), choices(state)) == (0, (Piece(2, RIDING), Piece(2, BREEDS)))
    assert after(state, Piece(2, BREEDS)).ribbons == ((BREEDS,), (), (RIDING,))


def test_a_piece_already_held_goes_back_to_its_pile():
    state = game(ribbons=((RIDING,), (RIDING,), ()))
    state = after(state, *TO_SHOE, Challenge(1, CARE), card(), WRONG, Piece(1, RIDING))
    assert state.ribbons == ((RIDING,), (), ())


def test_a_rival_who_is_right_challenges_back_once():
    state = after(game(ribbons=((CARE,), (), ())), *TO_SHOE, Challenge(2, CARE), card(), RIGHT)
    assert actor(state) == 2 and check(state, Challenge(1, CARE))
    state = after(state, Challenge(0, RIDING), card(RIDING))
    safe, robbed = after(state, RIGHT), after(state, WRONG, Piece(0, CARE))
    assert (safe.ribbons, safe.turn, safe.phase) == (((CARE,), (), ()), 1, Phase.START)
    assert (robbed.ribbons, robbed.turn) == (((), (), (CARE,)), 1)


def test_a_last_piece_taken_while_in_the_barn_wins_at_once():
    state = after(game(ribbons=((CARE,), ALL[1:], ())), *TO_SHOE, Challenge(1, CARE), card(), RIGHT)
    assert after(state, Challenge(0, CARE), card(), WRONG, Piece(0, CARE)).winner == 1


def test_a_wild_card_in_a_challenge_is_followed_by_the_challenger_and_nobody_answers():
    state = after(game(ribbons=((), (), (CARE,))), *TO_SHOE, Challenge(1, CARE), wild(Effect.TAKE))
    state = after(state, Piece(2, CARE))
    assert (state.ribbons, state.asked, state.turn) == (((CARE,), (), ()), (), 1)


def test_every_category_has_good_and_bad_wild_cards():
    assert {(w.category, w.good) for w in game().setup.wilds} == {(c, g) for c in ALL for g in (True, False)}


def test_what_each_wild_card_does():
    state = after(game(ribbons=((RIDING,), (), ())), *TO_PURPLE)
    assert after(state, wild(Effect.GAIN)).ribbons[0] == (CARE, RIDING)
    assert after(state, wild(Effect.LOSE), Piece(0, RIDING)).ribbons[0] == ()
    assert after(state, wild(Effect.BARN)).spaces[0] == BARN
    assert after(state, wild(Effect.TAKE)).turn == 1
    again = after(state, wild(Effect.AGAIN))
    assert (again.turn, after(again, *going(GATE)).turn) == (0, 1)
    assert after(state, wild(Effect.MISS), *going(GATE), *going(BEHIND)).turn == 1


@pytest.mark.parametrize(("variation", "winner"), [(Variation.QUICK, 0), (Variation.STANDARD, None)])
def test_any_two_pieces_win_the_quick_game(variation, winner):
    state = game(variation, ((RIDING, BREEDS), (), ()), (GATE, BARN, BARN))
    assert after(state, *going(BARN)).winner == winner


@pytest.mark.parametrize(
    ("first", "second", "ribbon", "kept"),
    [
        (RIGHT, RIGHT, (CARE,), ()),
        (RIGHT, WRONG, (), (CARE,)),
        (WRONG, RIGHT, (), (CARE,)),
        (WRONG, WRONG, (), ()),
    ],
)
def test_the_hard_game_asks_two_questions_and_one_right_card_is_kept(first, second, ribbon, kept):
    state = after(game(Variation.HARD), *TO_PURPLE, card(), first, card(), second)
    assert (state.ribbons[0], state.kept[0], state.turn) == (ribbon, kept, 1)


@pytest.mark.parametrize(("answer", "ribbon", "kept"), [(RIGHT, (CARE,), ()), (WRONG, (), (CARE,))])
def test_with_a_kept_card_one_question_is_enough(answer, ribbon, kept):
    state = after(evolve(game(Variation.HARD), kept=((CARE,), (), ())), *TO_PURPLE, card(), answer)
    assert (state.ribbons[0], state.kept[0], state.turn) == (ribbon, kept, 1)


def test_a_whole_quick_game():
    state = after(game(Variation.QUICK), *TO_PURPLE, card(), RIGHT)  # A wins the care piece.
    state = after(state, *TO_SHOE, Challenge(0, ANATOMY), card(ANATOMY), WRONG, Piece(0, CARE))  # B takes it.
    state = after(state, *TO_PURPLE, card(), RIGHT)  # C bumps A, and wins one too.
    assert (state.ribbons, state.spaces) == (((), (CARE,), (CARE,)), (BARN, SHOE, PURPLE))

    state = after(state, *going(GATE))
    state = after(state, *going(5, 6), card(RIDING), RIGHT)  # B has two pieces, but is far from home.
    state = after(
        state, *going(SHOE), Challenge(1, BREEDS), card(BREEDS), RIGHT, Decline()
    )  # C tries, in vain.
    assert state.is_whole(1) and state.winner is None

    state = after(state, *going(PURPLE), card(), WRONG)
    state = after(state, Roll(), Die(6), Move((5, SHOE, PURPLE, GATE, BARN)))  # A pip to spare.
    assert (state.phase, state.winner, state.round) == (Phase.OVER, 1, 3)
