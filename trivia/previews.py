"""What a choice would lead to, in plain words."""

from tabletop.words import counted
from trivia.actions import Challenge, Decline, HorseSenseAction, Move, Piece
from trivia.narration import short_name
from trivia.questions.question import Category
from trivia.setup import SECTIONS
from trivia.state import HorseSense


def preview(state: HorseSense, action: HorseSenseAction) -> tuple[str, str]:
    """A short label for a choice, and a sentence on what it leads to."""
    match action:
        case Move(path):
            return _move(state, path[-1])
        case Challenge(rival, category):
            return f"Ask {state.setup.players[rival].name}: {category}", _stakes(state, rival)
        case Decline():
            return "No challenge", "Nobody answers a question, and the turn is over."
        case Piece(seat, category) if seat == state.chooser:
            sentence = f"Your {category} piece goes back to its pile. You can win it again."
            return f"Put back {category}", sentence
        case Piece(seat, category):
            spare = category in state.ribbons[state.chooser]
            result = "You have one, so it goes back." if spare else "It joins your ribbon."
            sentence = f"{short_name(state, seat)} loses the {category} piece. {result}"
            return f"{state.setup.players[seat].name}'s {category}", sentence
    return "Roll the die", "Then choose which way to go."


def _stakes(state: HorseSense, rival: int) -> str:
    name = short_name(state, rival, 12)
    if not state.ribbons[rival]:
        return f"{name} has no piece for you to take."
    if state.chooser == state.turn:
        return f"If {name} is wrong, you take a piece. If right, you get asked."
    return f"If {name} is wrong, you take a piece."


def _move(state: HorseSense, end: int) -> tuple[str, str]:
    label, sentence = _landing(state, end)
    if (rival := state.rival_on(end)) is None:
        return label, sentence
    name, bump = short_name(state, rival, 12), f"Bump {state.setup.players[rival].name}"
    if state.is_whole(rival):
        return bump, f"Careful! {name} would go to the barn with the ribbon, and win."
    return bump, f"{name} goes to the barn. {sentence}"


def _landing(state: HorseSense, end: int) -> tuple[str, str]:
    setup = state.setup
    if end == setup.barn and state.is_whole(state.turn):
        return "The barn: win!", "Bring your ribbon home and win."
    if end == setup.barn:
        return "The barn", "Nobody can bump you here."
    if setup.is_horseshoe(end):
        return "Horseshoe", "You may challenge another player."
    if category := setup.purple(end):
        return _purple(state, category)
    section = SECTIONS.get(setup.board.spaces[end].mark)
    label = f"{section.capitalize()} ring" if section else "The lane"
    return label, "A quiet space, with no question."


def _purple(state: HorseSense, category: Category) -> tuple[str, str]:
    if category in state.ribbons[state.turn]:
        return f"{category.capitalize()} (done)", f"You have the {category} piece, so no question."
    answers = counted(state.answers_needed(state.turn, category), "answer")
    return f"{category.capitalize()} question", f"Get {answers} right for the {category} piece."
