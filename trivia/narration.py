"""What has happened and what to do next, in plain words."""

from tabletop.words import shortened
from trivia import events
from trivia.events import HorseSenseEvent
from trivia.game import actor
from trivia.state import HorseSense, Phase


def short_name(state: HorseSense, seat: int, longest: int = 16) -> str:
    return shortened(state.setup.players[seat].name, longest)


def told(before: HorseSense, event: HorseSenseEvent) -> str:
    """A line for the log, or nothing."""
    if isinstance(event, events.NoPiece):
        return "No piece changes hands."
    name = short_name(before, event.seat)
    match event:
        case events.Rolled(face=face):
            return f"{name} rolls {face}."
        case events.Bumped(seat) if seat != before.turn and before.phase is Phase.MOVE:
            return f"{short_name(before, before.turn)} bumps {name} back to the barn."
        case events.Bumped():
            return f"{name} goes back to the barn."
        case events.Challenged(rival=rival, category=category):
            return f"{name} challenges {short_name(before, rival)} on {category}."
        case events.Answered(question=card, right=right):
            return f"{name} gets the {card.category} question {'right' if right else 'wrong'}."
        case events.WildDrawn(wild=wild):
            return f"{name} draws a wild card. {wild.words}"
        case events.Kept(category=category):
            return f"{name} keeps the card: one more wins the {category} piece."
        case events.Gained(category=category, rival=int(rival)):
            return f"{name} takes the {category} piece from {short_name(before, rival)}!"
        case events.Gained(category=category):
            return f"{name} wins the {category} piece!"
        case events.Returned(category=category):
            return f"{name}'s {category} piece goes back to its pile."
        case events.Missed():
            return f"{name} misses a turn."
        case events.Won():
            return f"{name} is in the barn with the ribbon, and wins!"
    return ""


def prompt(state: HorseSense) -> str:
    if state.winner is not None:
        return f"{short_name(state, state.winner)} wins!"
    if state.asking:
        return f"{short_name(state, state.asking.seat)}, here is your {state.asking.category} question."
    name = short_name(state, state.turn if actor(state) < 0 else actor(state))
    match state.phase:
        case Phase.START if state.is_whole(state.turn):
            return f"{name}, you have your ribbon. Roll, and hurry to the barn!"
        case Phase.START:
            return f"{name}, it is your turn. Roll the die."
        case Phase.MOVE:
            return f"{name}, you rolled {state.die}. Where will you go?"
        case Phase.CHALLENGE if state.chooser == state.turn:
            return f"{name}, a horseshoe! Will you challenge someone?"
        case Phase.CHALLENGE:
            return f"{name}, now you may challenge {short_name(state, state.turn)} back."
        case Phase.PIECE:
            verb = "put back" if state.pieces[0].seat == state.chooser else "take"
            return f"{name}, which piece will you {verb}?"
    return "The die is rolling." if state.phase is Phase.DIE else "A card is being drawn."
