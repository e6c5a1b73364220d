"""Personal records in A Herd in Danger."""

from herd.trail.setup import Kind
from tabletop.errors import Mistake
from tabletop.storage.scores import scores


def best_turns() -> str:
    try:
        wins = [score for score in scores(Kind.DANGER.value) if score.winners and score.people]
    except Mistake as mistake:
        return str(mistake)
    bests = (
        (words, min((win.figure or 0 for win in wins if win.helped == helped), default=0))
        for helped, words in ((False, "Your record"), (True, "Your record with help"))
    )
    return " ".join(f"{words}: turn {best}." for words, best in bests if best) or "No record yet."
