"""Horse Sense as a Game."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from tabletop.game import CHANCE, NOBODY, Game, Outcome, check_die
from tabletop.seats import Seat
from trivia import events
from trivia.actions import (
    Answer,
    Challenge,
    Decline,
    Die,
    DrawQuestion,
    DrawWild,
    HorseSenseAction,
    Move,
    Piece,
    Roll,
)
from trivia.chance import chance, wilds_in_pile
from trivia.events import HorseSenseEvent
from trivia.paths import check_path, reachable
from trivia.questions.question import Category, Question
from trivia.setup import HorseSenseSetup
from trivia.state import HorseSense, Phase, Quiz
from trivia.turns import apply

NAME = "horse-sense"

HorseSenseGame = Game[HorseSenseSetup, HorseSense, HorseSenseAction, HorseSenseEvent]

_AWAITED = {
    Phase.START: "a player to roll",
    Phase.DIE: "the die",
    Phase.MOVE: "a move",
    Phase.CHALLENGE: "a challenge",
    Phase.DRAW: "a card to be drawn",
    Phase.ANSWER: "an answer",
    Phase.PIECE: "a player to pick a piece of ribbon",
    Phase.OVER: "nothing",
}
_REVEALING = (events.Rolled, events.Asked, events.WildDrawn, events.Answered)


def start(setup: HorseSenseSetup) -> HorseSense:
    players = len(setup.players)
    return HorseSense(
        setup, Phase.START, (setup.barn,) * players, ((),) * players, ((),) * players, owed=(0,) * players
    )


def actor(state: HorseSense) -> int:
    match state.phase:
        case Phase.DIE | Phase.DRAW:
            return CHANCE
        case Phase.OVER:
            return NOBODY
        case Phase.CHALLENGE | Phase.PIECE:
            return state.chooser
        case Phase.ANSWER if state.asking:
            return state.asking.seat if state.setup.players[state.asking.seat].accuracy is None else CHANCE
    return state.turn


def challengeable(state: HorseSense) -> list[int]:
    """Whom the chooser may challenge: anyone else from a horseshoe, but in return only the challenger."""
    if state.chooser != state.turn:
        return [state.turn]
    return [seat for seat in state.seats if seat != state.turn]


def choices(state: HorseSense) -> tuple[HorseSenseAction, ...]:
    match state.phase:
        case Phase.START:
            return (Roll(),)
        case Phase.MOVE:
            return tuple(map(Move, reachable(state).values()))
        case Phase.CHALLENGE:
            return (
                *(Challenge(seat, category) for seat in challengeable(state) for category in Category),
                Decline(),
            )
        case Phase.ANSWER if state.asking:
            return tuple(map(Answer, range(len(state.asking.options))))
    return state.pieces


def check(state: HorseSense, action: HorseSenseAction) -> str | None:
    match action, state.phase:
        case (Roll(), Phase.START) | (Decline(), Phase.CHALLENGE):
            return None
        case Die(face), Phase.DIE:
            return check_die(face)
        case Move(path), Phase.MOVE:
            return check_path(state, path)
        case Challenge(seat), Phase.CHALLENGE:
            return None if seat in challengeable(state) else "you cannot challenge that player."
        case DrawQuestion() | DrawWild() as card, Phase.DRAW if state.quiz:
            return _check_card(state, state.quiz, card)
        case Answer(), Phase.ANSWER:
            return None if action in choices(state) else "choose one of the answers on the card."
        case Piece(), Phase.PIECE:
            return None if action in state.pieces else "you cannot pick that piece."
    return f"the game is waiting for {_AWAITED[state.phase]}."


def _check_card(state: HorseSense, quiz: Quiz, card: DrawQuestion | DrawWild) -> str | None:
    if isinstance(card, DrawWild):
        from_pile = card.wild in wilds_in_pile(state, quiz)
    elif sorted(card.options) != sorted(card.question.options):
        return "the options must be the card's own, each once."
    else:
        from_pile = card.question.category is quiz.category
    return None if from_pile else f"the card must come from the {quiz.category} pile."


def view(state: HorseSense, seat: int) -> HorseSense:
    return evolve(state, asking=evolve(state.asking, card=None)) if state.asking else state


def outcome(state: HorseSense, seats: Sequence[Seat]) -> Outcome:
    """Who brought a ribbon home, and in which round."""
    return Outcome(
        names=tuple(seat.name for seat in seats),
        winning_seats=() if state.winner is None else (state.winner,),
        turns=state.round,
        figure=state.round,
        variation=state.setup.variation.value,
        details=tuple({"ribbon": list(ribbon)} for ribbon in state.ribbons),
    )


def horse_sense(pool: Sequence[Question] = (), seen: Sequence[str] = ()) -> HorseSenseGame:
    """Horse Sense as a Game that draws its questions from `pool`.

    `seen` has the keys of those met in earlier games, oldest first. Only chance uses either.
    """
    return Game(
        name=NAME,
        setup_type=HorseSenseSetup,
        action_types=(Roll, Die, Move, DrawQuestion, DrawWild, Answer, Challenge, Decline, Piece),
        seats=lambda setup: len(setup.players),
        start=start,
        actor=actor,
        choices=choices,
        chance=partial(chance, tuple(pool), tuple(seen)),
        check=check,
        apply=apply,
        outcome=outcome,
        view=view,
        reveals=lambda event: isinstance(event, _REVEALING),
    )
