"""Horses too small for outlines, pixel by pixel. The letters are those of `Part`."""

from functools import lru_cache

from textual_ui.art.horses.builds import Build, Figure, Part

SPRITES = {
    2: "..mF BBB.",
    4: """
        ..mFN
        mDDB.
        .L.L.
        .L.L.
    """,
    6: """
        ....mF.
        ...mBHN
        mDDBB..
        mBBBB..
        .L..L..
        .L..L..
    """,
    8: """
        ......e..
        .....mHF.
        ....mBBHN
        mDDDBBB..
        mBBBBBB..
        mL....L..
        .L....L..
        .L....L..
    """,
    10: """
        ........e...
        .......mHF..
        ......mBoHF.
        .....mBBBHHN
        .mDDDBBBB...
        mBBBBBBBB...
        mBBBBBBBB...
        mLLl..l.L...
        .L.l..l.L...
        .L.l..l.L...
    """,
    12: """
        ..........e...
        ........mmHF..
        .......mmBoHF.
        ......mmBBHHHF
        .mDDDDmBBB..NN
        mBBBBBBBBB....
        mBBBBBBBBB....
        mBBBBBBBBB....
        mLLl...l.L....
        .L.l...l.L....
        .L.l...l.L....
        .h.h...h.h....
    """,
    14: """
        ...........e....
        .........mmHF...
        ........mmBoHF..
        .......mmBBHHHF.
        ......mmBBB.HHNN
        .mDDDDmBBBB...N.
        mmBBBBBBBBB.....
        mBBBBBBBBBB.....
        mBBBBBBBBBB.....
        m.LLl.BBlLL.....
        m.L.l...l.L.....
        ..L.l...l.L.....
        ..L.l...l.L.....
        ..h.h...h.h.....
    """,
}
FOALS = {
    1: "B",
    2: "H B",
    3: "..H BBB L.L",
    4: "..HN BBB. L.L. L.L.",
    5: "..e. ..HN BBB. L.L. L.L.",
    6: "...e. ...HN mBBB. .BBB. .L.L. .L.L.",
    7: "....e. ...mHN ...BB. mBBB.. .BBB.. .L.L.. .L.L..",
    10: ".....e... ....mHH.. ....mHoH. ...mBB.NN mBBBBB... mBBBBB... .L...L... .L...L... .L...L... .L...L...",
    8: "....e.. ...mHH. ...mBHN mBBBB.. .BBBB.. .L..L.. .L..L.. .L..L..",
}


def _figure(rows: list[str]) -> Figure:
    high, wide = len(rows), len(rows[0])
    parts = {(x, y - high): Part(c) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."}
    return Figure(
        parts, {(x, y): (116 * (x + 0.5) / wide, 100 + 100 * (y + 0.5) / high) for x, y in parts}, high
    )


def _reshaped(rows: list[str], build: Build) -> list[str]:
    """Shorter legs for a pony, a deeper body for a draft horse, and long ears for a donkey."""
    knee = next((y for y, row in enumerate(rows) if "L" in row), None)
    if knee is None:
        return rows
    if build.girth > 1.1:
        rows[knee] = rows[knee - 1].replace("D", "B").replace("N", ".")
    if build.ears > 2 or (build.size < 0.9 and len(rows) > 4):
        del rows[min(knee + 1, len(rows) - 1)]
    if build.ears > 2:
        ear = max(rows[0].find("e"), rows[0].find("F"))
        rows.insert(0, ("." * ear + "e").ljust(len(rows[0]), "."))
    return rows


@lru_cache(maxsize=256)
def small_horse(build: Build, height: int) -> Figure:
    return _figure(_reshaped(SPRITES[max(high for high in SPRITES if high <= max(height, 2))].split(), build))


@lru_cache(maxsize=16)
def small_foal(height: int) -> Figure:
    return _figure(FOALS[max(high for high in FOALS if high <= height)].split())
