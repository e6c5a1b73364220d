"""Horse Sense played out by the computer."""

from tabletop.seats import computer_seats
from tabletop.table import Table
from textual_ui.games import Played
from trivia.bots import ACCURACY, BOTS
from trivia.game import horse_sense
from trivia.questions.packs import built_in
from trivia.questions.question import Level
from trivia.setup import Player, Variation
from trivia.standard import standard_setup


def play_out(name: str, players: int, seed: int) -> Played:
    seats = computer_seats(players, ["rider"])
    setup = standard_setup(
        [Player(seat.name, Level.MEDIUM, ACCURACY["rider"]) for seat in seats], Variation.STANDARD
    )
    table = Table(horse_sense(built_in()), setup, seats, seed)
    table.run(BOTS)
    state = table.state
    ribbons = [
        {"name": seat.name, "ribbon": list(ribbon)} for seat, ribbon in zip(seats, state.ribbons, strict=True)
    ]
    return Played(state.round, [] if state.winner is None else [seats[state.winner].name], ribbons)
