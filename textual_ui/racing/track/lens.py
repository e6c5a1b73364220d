"""How the close view maps the track onto cells, and how the screen is shared out."""

from typing import NamedTuple

SPACE_WIDTHS = {4: 9, 3: 7, 2: 5, 1: 4}
"""Columns to a space, by rows to a lane."""


class Lens(NamedTuple):
    lane_rows: int
    space_width: float
    left: float
    """The spaces run at the left edge."""
    top: int
    """The row where lane 1 begins."""

    def x(self, run: float) -> int:
        # The two are rounded apart, so that blocks keep their widths as the view scrolls.
        return round(run * self.space_width) - round(self.left * self.space_width)

    def row(self, lane: float) -> int:
        return self.top + round((lane - 1) * self.lane_rows)


class Shares(NamedTuple):
    """Rows for each part of the race screen."""

    top: int
    close: int
    call: int
    lane_rows: int


def share_out(width: int, rows: int, lanes: int, zoom: int | None = None, call: int | None = None) -> Shares:
    """Share out the race screen. `rows` is what is left under the title and over the keys.

    `zoom` asks for so many rows to a lane, and `call` for so many under the track.
    """
    rows -= 1  # the line that tells the count
    room = rows - (call - 2 if call else 0)
    fits = [size for size in SPACE_WIDTHS if lanes * size + 1 <= room - (8 if size < 3 else 12)] or [1]
    roomy = [size for size in fits if width / SPACE_WIDTHS[size] >= 16] or [1]
    size = zoom if zoom in fits else roomy[0]
    spare = rows - (lanes * size + 1)
    call = call or (max(1, (spare + 2) // 5) if spare < 8 else min(4, max(2, spare // 6)))
    scenery = max(0, min(5, (spare - call - 8) // 2, spare - call - lanes))
    return Shares(max(0, spare - call - scenery), lanes * size + 1 + scenery, call, size)
