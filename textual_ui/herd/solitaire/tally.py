"""Personal records in words."""

from collections.abc import Sequence

from attrs import astuple

from herd.solitaire.records import record
from tabletop.storage.scores import Score
from tabletop.words import counted
from textual_ui.reports.layout import dotted


def record_line(games: Sequence[Score], unit: str, *, pictures: bool, helped: bool) -> str:
    played, won, best, streak = astuple(record(games, pictures=pictures, helped=helped))
    if not played:
        return "no games yet"
    return dotted(
        f"won {won} of {played}",
        f"best {counted(best or 0, unit)} left",
        streak > 1 and f"{streak} wins in a row",
    )
