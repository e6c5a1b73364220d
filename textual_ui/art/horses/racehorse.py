"""Racehorses in four sizes, facing right. A letter is a quarter of a cell, which makes for slender legs.

H coat, m mane and tail, S saddlecloth, J silks, k cap, W breeches, o wheel.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from textual_ui.art.canvas import Canvas, Colour, blend
from textual_ui.art.cloths import Cloth
from textual_ui.art.palette import choose

_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


class Sprite(NamedTuple):
    body: str
    legs: str
    """The legs' pictures side by side: standing, and then the frames of its stride."""

    @property
    def width(self) -> int:
        return len(self.body.split()[0]) // 2


RIDDEN = {
    4: Sprite(
        """
        ........JJJJkk..mH....
        ........WWJJ..mmHHHHH.
        ..mmHHHHSSSSHHHHHH..HH
        .mm.HHHHSSSSHHHHH.....
        .m..HHHHHHHHHHHH......
        """,
        """
        ....HH.H.....H.H...... ...HHH........HHHH.... ....HHH......HHH...... .....HHH.....HHH......
        ....H..H.....H.H...... .HH.H..........H..HH.. ...H..H......H..H..... .......HH...H..H......
        ....m..m.....m.m...... m..m............m...m. ..m...m.....m....m.... ........m.m...m.......
        """,
    ),
    3: Sprite(
        """
        ......JJkk..mHH...
        ......WW...HHHHHH.
        .mmHHHSSHHHHHH....
        m..HHHSSHHHHH.....
        """,
        """
        ...H.H....H.H..... ..HHH......HHH.... ...HH.....HHH..... ....HH....HH......
        ...m.m....m.m..... mm.m........m.mm.. ..m..m....m..m.... ......m..m........
        """,
    ),
    2: Sprite(
        """
        ......SS..HHH.
        ..mHHHSSHHH.HH
        """,
        """
        .m.HH...HH.... ..HH.....HH... .m.H.H..H.H... ...HH...HH....
        ...H.....H.... .H..H...H..H.. ..H..H..H..H.. .....H.H......
        """,
    ),
    1: Sprite("..SS.HHH", "HHSSHH.. HHSSHH.."),
}

DRIVEN = {
    4: Sprite(
        """
        kk..................mH....
        JJJ...............mmHHHHH.
        JJWW..mmHHHHSSSSHHHHHH..HH
        .oooooooHHHHSSSSHHHHH.....
        o...o...HHHHHHHHHHHH......
        """,
        """
        o...o...HH.H.....H.H...... o...o..HHH.......HHHH..... o...o...HH.H.....HHH......
        .ooo....H..H.....H.H...... .ooo..HH..H......H...H.... .ooo....H..H.....H..H.....
        ........m..m.....m.m...... .....m.....m....m.....m... .......m...m.....m.m......
        """,
    ),
    3: Sprite(
        """
        kk..............mHH...
        JJJ............HHHHHH.
        JJWW..mmHHSSHHHHHH....
        .oooooHHHHSSHHHHH.....
        """,
        """
        o..o...H.H....H.H..... o..o..HHH.....HHH..... o..o...HH.....HH......
        .oo....m.m....m.m..... .oo..m...m...m...m.... .oo....m.m....m.m.....
        """,
    ),
    2: Sprite(
        """
        kk......SS..HHH.
        JJ..mHHHSSHHH.HH
        """,
        """
        oooo.HH...HH.... oooo.HH....HH... oooo.H.H..H.H...
        oo...H.....H.... oo..H..H..H..H.. oo...H.H..H.H...
        """,
    ),
    1: Sprite("JJSS.HHH", "ooSSHH.. ooSSHH.."),
}

_COATS = {
    "black": ("#1d1a1c", "#08070a"),
    "grey": ("#e4e2dd", "#8d8a88"),
    "roan": ("#8f7f86", "#3a2f33"),
    "chestnut": ("#93400f", "#652807"),
    "brown": ("#3f2616", "#140c08"),
    "bay": ("#63301a", "#1a0f0a"),
}
for _paints, _numbers in zip(
    _COATS.values(), ((234, 232), (254, 245), (138, 237), (130, 94), (52, 233), (94, 233)), strict=True
):
    choose(dict(zip(_paints, _numbers, strict=True)))
_UNKNOWN = ("bay", "chestnut", "brown")
BREECHES, TACK, FACE = "#f4f1ea", "#34343c", "#e8b88f"


def coat_name(coat: str, post: int) -> str:
    """The coat to draw for a card's word. A horse with none that we know gets a common one, by its post."""
    coat = coat.lower().replace("gray", "grey").replace("sorrel", "chestnut")
    return next((name for name in _COATS if name in coat), _UNKNOWN[post % len(_UNKNOWN)])


def draw_horse(
    canvas: Canvas,
    sprite: Sprite,
    nose: int,
    row: int,
    post: int,
    cloth: Cloth,
    coat: str = "",
    stride: int | None = None,
) -> None:
    """Draw a racehorse with its nose at column `nose`. `stride` counts its frames; None stands still."""
    body, mane = _COATS[coat_name(coat, post)]
    colours: dict[str, Colour] = {"H": body, "m": mane, "S": cloth.colour, "J": cloth.colour}
    colours |= {"k": blend(cloth.colour, cloth.ink, 0.6), "W": BREECHES, "o": TACK}
    frames, left = _frames(sprite), nose - sprite.width
    cells = frames[0 if stride is None else 1 + stride % (len(frames) - 1)]
    for x, down, glyph, ink, paper in cells:
        canvas.write(left + x, row + down, glyph, colours[ink], colours.get(paper))
    x, down = next((cell.x, cell.row) for cell in cells if cell.ink == "S")
    canvas.write(left + x, row + down, str(post), f"bold {cloth.ink}", cloth.colour)


def type_horse(
    canvas: Canvas, nose: int, row: int, rows: int, post: int, cloth: Cloth, stride: int | None
) -> None:
    """Draw a racehorse in plain ASCII, where whole cells would make it a blot."""
    legs = " |  |" if stride is None else ("/    \\", " \\  /")[stride % 2]
    lines = ("~=  =/>", f" {legs}") if rows > 1 else ("~  =>",)
    left, top = nose - len(lines[0]), row + (rows - 1) // 2
    for down, line in enumerate(lines, top):
        canvas.write(left, down, line, f"bold {TACK}")
    canvas.write(left + lines[0].index(" "), top, f"{post:<2}", f"bold {cloth.ink}", cloth.colour)


class _Cell(NamedTuple):
    x: int
    row: int
    glyph: str
    ink: str
    paper: str


@lru_cache
def _frames(sprite: Sprite) -> list[list[_Cell]]:
    legs = zip(*(line.split() for line in sprite.legs.strip().splitlines()), strict=True)
    pictures = ([*sprite.body.split(), *frame] for frame in legs)
    return [
        [
            _cell(x // 2, row, quarters)
            for row, (upper, lower) in enumerate(zip(picture[::2], picture[1::2], strict=True))
            for x in range(0, len(upper), 2)
            if (quarters := upper[x : x + 2] + lower[x : x + 2]) != "...."
        ]
        for picture in pictures
    ]


def _cell(x: int, row: int, quarters: str) -> _Cell:
    """Four quarters as one cell of two colours. If the ground is one, the commonest letter is the other."""
    letters = [letter for letter, _ in Counter(quarters.replace(".", "")).most_common()]
    paper = "." if "." in quarters else letters[-1]
    inked = sum(1 << index for index, letter in enumerate(quarters) if letter != paper)
    return _Cell(x, row, _QUARTERS[inked], letters[0], paper)
