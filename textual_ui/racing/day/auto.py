"""A race day played out by the computer."""

from racecards.library import house_programme
from racing.day.bots import BOTS
from racing.day.game import DAY, winners
from racing.day.programme import scaled
from racing.day.setup import DaySetup
from racing.rules.house import standard_rulebook
from tabletop.seats import computer_seats
from tabletop.table import Table
from tabletop.words import in_dollars
from textual_ui.games import Played


def play_out(name: str, players: int, seed: int) -> Played:
    seats = computer_seats(players, list(BOTS))
    setup = DaySetup(
        tuple(seat.name for seat in seats), scaled(house_programme(own=False)), standard_rulebook()
    )
    table = Table(DAY, setup, seats, seed)
    table.run(BOTS)
    day = table.state
    purses = [
        {
            "name": seat.name,
            "character": seat.bot,
            "cash": in_dollars(day.cash(index)),
            "cents": day.cash(index),
        }
        for index, seat in enumerate(seats)
    ]
    return Played(len(day.reports), [seats[seat].name for seat in winners(day)], purses)
