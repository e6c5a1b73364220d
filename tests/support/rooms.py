"""Putting a table in a room, and looking behind a room at its table."""

from textual_ui.games import GAMES


def room_of(table):
    return GAMES[table.game.name].description.room_for(table)


def table_in(holder):
    """Of a game's screen, a race's screen or a live race."""
    return getattr(getattr(holder, "director", None), "live", holder).room._table


def undo(table):
    if (point := table.undo_point()) is not None:
        table.rewind(point)
    return point is not None
