"""Outlines turned into pixels."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import floor

Point = tuple[float, float]
Pixel = tuple[int, int]

_FINE = 3


def outline(text: str) -> list[Point]:
    """Points written as "x,y x,y"."""
    return [(float(x), float(y)) for x, y in (point.split(",") for point in text.split())]


def rounded(points: Sequence[Point]) -> list[Point]:
    """The outline with its corners cut. A point given twice stays sharp."""
    return [
        (ax + (bx - ax) * share, ay + (by - ay) * share)
        for (ax, ay), (bx, by) in pairwise([*points, points[0]])
        for share in (0.25, 0.75)
    ]


def mirrored(half: Sequence[Point]) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half))]


def covered(points: Sequence[Point], least: float = 0.45) -> set[Pixel]:
    """The pixels of which the outline covers at least this share."""
    shares: Counter[Pixel] = Counter()
    edges = list(pairwise([*points, points[0]]))
    heights = [y for _, y in points]
    for line in range(floor(min(heights) * _FINE), floor(max(heights) * _FINE) + 1):
        y = (line + 0.5) / _FINE
        cuts = sorted(
            ax + (bx - ax) * (y - ay) / (by - ay) for (ax, ay), (bx, by) in edges if (ay < y) != (by < y)
        )
        for left, right in zip(cuts[::2], cuts[1::2], strict=True):
            for x in range(floor(left), floor(right) + 1):
                shares[x, line // _FINE] += round(100 * (min(right, x + 1) - max(left, x)))
    return {pixel for pixel, share in shares.items() if share >= 100 * _FINE * least}


def limb(joints: Sequence[tuple[float, float, float]]) -> Iterator[Pixel]:
    """The pixels of a leg, from its joints as (x, y, width), top first.

    Rows are whole pixels wide, so a thin leg never breaks.
    """
    centred = [(floor(x) + 0.5, y, width) for x, y, width in joints]
    for (ax, ay, a_width), (bx, by, b_width) in pairwise(centred):
        for y in range(round(ay), round(by)):
            share = min(1, (y + 0.5 - ay) / (by - ay))
            width = max(1, round(a_width + (b_width - a_width) * share))
            left = floor(ax + (bx - ax) * share - width / 2 + 0.5)
            yield from ((x, y) for x in range(left, left + width))


def noise(x: int, y: int, seed: int) -> float:
    """A random-looking number from 0 to 1, which is always the same for the same place and seed."""
    mixed = (x * 374761393 + y * 668265263 + seed * 2246822519) & 0xFFFFFFFF
    mixed = ((mixed ^ mixed >> 13) * 1274126177) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 16) & 0xFFFF) / 0x10000
