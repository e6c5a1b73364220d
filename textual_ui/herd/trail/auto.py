"""A game on the trail played out by the computer."""

from herd.trail.bots import BOTS
from herd.trail.game import TRAIL_GAMES
from herd.trail.setup import Kind
from herd.trail.standard import standard_setup
from tabletop.seats import computer_seats
from tabletop.table import Table
from textual_ui.games import Played


def play_out(name: str, players: int, seed: int) -> Played:
    seats = computer_seats(players, ["good"])
    setup = standard_setup(Kind(name), [seat.name for seat in seats])
    table = Table(TRAIL_GAMES[setup.kind], setup, seats, seed)
    table.run(BOTS)
    trail = table.state
    herds = [
        {"name": seat.name, "herd": [setup.deck[card].name for card in herd]}
        for seat, herd in zip(seats, trail.herds, strict=True)
    ]
    return Played(trail.round, [] if trail.winner is None else [seats[trail.winner].name], herds)
