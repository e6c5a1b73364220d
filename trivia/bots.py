"""The bots for Horse Sense. They choose moves, challenges and pieces; chance answers their questions."""

from collections.abc import Sequence
from functools import cache

from attrs import frozen

from tabletop.board import Board
from tabletop.dice import Dice
from tabletop.game import Bot
from trivia.actions import Challenge, HorseSenseAction, Move, Piece
from trivia.game import choices
from trivia.paths import routes
from trivia.setup import BARN, SECTIONS, pieces_needed
from trivia.state import HorseSense

ACCURACY = {"beginner": 45, "rider": 65, "expert": 85}

# Every worth is in turns saved, roughly.
_WIN = 1000.0
_PIECE = 5.0
_PERSONS_ACCURACY = 70


@cache
def _turns_by_distance(board: Board, marks: str) -> Sequence[float]:
    distances = [board.distances(goal) for goal in board.marked(marks)]
    return [1 + min(steps) / 3.5 for steps in zip(*distances, strict=True)]


@cache
def _turns_by_odds(board: Board, marks: str) -> Sequence[float]:
    """From each space, the mean number of well-steered turns that it takes to land on one of the marks."""
    goals, spaces = set(board.marked(marks)), range(len(board.spaces))
    ends = [[routes(board, space, face, marks == BARN) for face in range(1, 7)] for space in spaces]
    turns = [0.0] * len(spaces)
    for _ in range(20):
        left = [0.0 if space in goals else turns[space] for space in spaces]
        turns = [1 + sum(min(map(left.__getitem__, roll)) for roll in rolls) / 6 for rolls in ends]
    return turns


def _knows(state: HorseSense, seat: int) -> float:
    accuracy = state.setup.players[seat].accuracy
    return (_PERSONS_ACCURACY if accuracy is None else accuracy) / 100


def _piece_worth(state: HorseSense, seat: int, piece: Piece) -> float:
    """What the seat gains by taking a rival's piece: its own progress, and the rival's set-back."""
    needed = piece.category not in state.ribbons[seat] and not state.is_whole(seat)
    lead = len(state.ribbons[piece.seat]) / pieces_needed(state.setup)
    setback = 2.0 if state.is_whole(piece.seat) else lead / len(state.seats)
    return _PIECE * (needed + setback)


def _challenge_worth(state: HorseSense, seat: int, rival: int) -> float:
    pieces = [Piece(rival, category) for category in state.ribbons[rival]]
    prize = max((_piece_worth(state, seat, piece) for piece in pieces), default=0.0)
    at_risk = seat == state.turn and bool(state.ribbons[seat])
    rival_knows, seat_knows = _knows(state, rival), _knows(state, seat)
    return (1 - rival_knows) * prize - rival_knows * (1 - seat_knows) * _PIECE * at_risk


@frozen
class _Steering:
    counts_odds: bool
    """Whether it knows which spaces give the best rolls, or only which are nearest."""
    seeks_rivals: bool
    """Whether it goes out of its way to bump and to challenge."""

    def __call__(self, state: HorseSense, dice: Dice) -> HorseSenseAction:
        # Rounded, so that equal moves tie on every machine and the dice choose between them.
        return max(dice.shuffled(choices(state)), key=lambda action: round(self._worth(state, action), 6))

    def _worth(self, state: HorseSense, action: HorseSenseAction) -> float:
        seat = state.chooser
        match action:
            case Move(path):
                return self._landing(state, path[-1]) + self._bumping(state, path[-1])
            case Challenge(rival, category):
                # A wild card may give the piece of its own pile.
                return _challenge_worth(state, seat, rival) + 0.01 * (category not in state.ribbons[seat])
            case Piece(owner, category) if owner == seat:
                mark = next(mark for mark, section in SECTIONS.items() if section is category)
                return -self._turns(state, mark.upper(), state.spaces[seat])
            case Piece():
                return _piece_worth(state, seat, action)
        return 0.0

    def _turns(self, state: HorseSense, marks: str, space: int) -> float:
        return (_turns_by_odds if self.counts_odds else _turns_by_distance)(state.setup.board, marks)[space]

    def _turns_to_goal(self, state: HorseSense, seat: int, space: int) -> float:
        wanted = "".join(
            mark.upper() for mark, section in SECTIONS.items() if section not in state.ribbons[seat]
        )
        return self._turns(state, BARN if state.is_whole(seat) else wanted, space)

    def _landing(self, state: HorseSense, end: int) -> float:
        seat, category = state.turn, state.setup.purple(end)
        worth = -self._turns_to_goal(state, seat, end)
        if state.is_whole(seat) and end == state.setup.barn:
            return _WIN
        if category and category not in state.ribbons[seat] and not state.is_whole(seat):
            return worth + _PIECE * _knows(state, seat) + (category in state.kept[seat])
        rivals = [
            rival for rival in state.seats if rival != seat and (self.seeks_rivals or state.is_whole(rival))
        ]
        if state.setup.is_horseshoe(end):
            return worth + max([0.0, *(_challenge_worth(state, seat, rival) for rival in rivals)])
        return worth

    def _bumping(self, state: HorseSense, end: int) -> float:
        if (rival := state.rival_on(end)) is None:
            return 0.0
        if state.is_whole(rival):
            return -_WIN
        setback = self._turns_to_goal(state, rival, state.setup.barn) - self._turns_to_goal(state, rival, end)
        return self.seeks_rivals * setback / (len(state.seats) - 1)


BOTS: dict[str, Bot[HorseSense, HorseSenseAction]] = {
    "beginner": _Steering(counts_odds=False, seeks_rivals=False),
    "rider": _Steering(counts_odds=False, seeks_rivals=True),
    "expert": _Steering(counts_odds=True, seeks_rivals=True),
}
