"""A solitaire played out by the computer."""

from typing import Any

from herd.corrals.bots import CORRALS
from herd.doubles.bots import HORSE_DOUBLES
from herd.solitaire.kind import BOT, Solitaire
from tabletop.seats import computer_seats
from textual_ui.games import Played

SOLITAIRES: dict[str, Solitaire[Any, Any, Any]] = {
    HORSE_DOUBLES.game.name: HORSE_DOUBLES,
    CORRALS.game.name: CORRALS,
}


def play_out(name: str, players: int, seed: int) -> Played:
    solitaire, (seat,) = SOLITAIRES[name], computer_seats(1, [BOT])
    table = solitaire.dealt(seed, seat)
    table.run({BOT: solitaire.bot})
    score = solitaire.score(table)
    turns = sum(step.actor == 0 for step in table.steps)
    return Played(turns, list(score.winners), [{"name": seat.name, f"{solitaire.unit}s_left": score.figure}])
