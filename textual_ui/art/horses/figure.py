"""The shape of a horse from the side, drawn from outlines at any height."""

from collections.abc import Iterable
from functools import lru_cache
from math import floor

from textual_ui.art.horses.builds import Build, Figure, Part
from textual_ui.art.shapes import Pixel, Point, covered, limb, outline, rounded

# The standard horse: 100 high from the ear tips, with its back at 36 and its belly at 66.
BACK, BELLY, POLL = 36, 66, (93, 12)

TORSO = outline("13,50 16,38 29,32 43,37 55,38 66,33 79,38 85,51 81,62 70,67 55,67 43,64 35,60 22,64 15,59")
NECK = outline("60,37 69,26 78,15 88,9 96,11 96,23 90,30 86,41 84,55 68,52")
HEAD = outline("89,10 97,8 103,15 109,24 115,31 114,37 108,38 103,32 94,30 89,22")
EAR = outline("90,12 90,5 93,-1 93,-1 96,6 96,12")
NOSTRIL = outline("108,30 111,30 112,34 110,34")
FORELOCK = outline("92,9 98,7 103,15 103,15 97,13")
MANES = {
    "flowing": outline("92,7 83,6 73,13 66,22 57,35 57,35 66,34 68,29 73,30 75,23 80,23 82,16 88,16"),
    "long": outline(
        "92,7 82,5 71,12 64,22 56,36 62,44 62,44 67,35 71,41 71,41 75,28 79,33 79,33 83,19 89,17"
    ),
    "trim": outline("92,7 84,7 75,14 67,24 59,35 59,35 67,32 77,20 85,14 91,13"),
    "upright": outline("92,5 83,4 73,11 65,22 59,34 59,34 66,31 76,18 85,11 92,11"),
}
TAILS = {
    "flowing": outline("21,35 12,35 5,44 4,60 2,72 0,82 0,82 9,78 12,64 12,50 17,42"),
    "high": outline("21,36 15,27 6,27 0,38 1,54 0,68 0,68 8,60 9,46 11,37 17,42"),
    "short": outline("20,35 10,35 3,44 2,57 2,57 10,52 12,44 17,42"),
    "tufted": outline("19,37 12,40 8,52 8,62 4,70 6,80 6,80 12,72 11,62 12,52 16,44"),
}

Joints = tuple[tuple[float, float, float], ...]
"""A leg, as (x, y, width) from the top down."""
FORE: Joints = ((75, 56, 13), (75, 68, 8.5), (75, 78, 5.2), (75, 81, 6), (75, 85, 4.8), (75, 100, 4.8))
FAR_FORE: Joints = ((68, 58, 11), (66, 70, 7), (64, 79, 5.2), (64, 85, 4.8), (64, 100, 4.8))
HIND: Joints = ((25, 50, 22), (25, 62, 17), (21, 71, 9), (17, 78, 6.4), (17, 84, 4.8), (17, 100, 4.8))
FAR_HIND: Joints = ((33, 56, 14), (33, 68, 9), (30, 78, 6), (30, 84, 4.8), (30, 100, 4.8))
FETLOCK: Joints = ((0, 88, 4.4), (-0.5, 91, 6.2), (1, 94, 4.4), (2, 96, 5), (3, 100, 7))
LIFTED = outline("76,54 84,56 96,63 98,67 95,78 93,83 88,82 90,76 92,68 78,66")
LIFTED_HOOF = outline("88,81 94,82 91,88 85,85")


class _Sketch:
    """Gathers the parts of one build at one height, back to front."""

    def __init__(self, build: Build, height: int) -> None:
        self.build, self.figure = build, Figure({}, {}, height)
        self._belly = BACK + (BELLY - BACK) * build.girth
        self._ground = self._belly + (100 - BELLY) * build.legs
        self.scale = height * build.size / (self._ground + 12 * (build.ears * build.head - 1))

    def at(self, point: Point) -> Point:
        x, y = point
        if y > BELLY:
            y = self._belly + (y - BELLY) * self.build.legs
        elif y > BACK:
            y = BACK + (y - BACK) * self.build.girth
        return x * self.build.length * self.scale, (y - self._ground) * self.scale

    def on_head(self, point: Point) -> Point:
        (x, y), scale = self.at(POLL), self.scale * self.build.head
        return x + (point[0] - POLL[0]) * scale, y + (point[1] - POLL[1]) * scale

    def add(self, part: Part, pixels: Iterable[Pixel]) -> None:
        for x, y in pixels:
            down = (y + 0.5) / self.scale + self._ground
            if down > self._belly:
                down = BELLY + (down - self._belly) / self.build.legs
            elif down > BACK:
                down = BACK + (down - BACK) / self.build.girth
            self.figure.parts[x, y] = part
            self.figure.places[x, y] = ((x + 0.5) / self.scale / self.build.length, down)

    def shape(self, points: list[Point], least: float = 0.45) -> set[Pixel]:
        return covered([self.at(point) for point in rounded(points)], least)

    def head_shape(self, points: list[Point], least: float = 0.45) -> set[Pixel]:
        return covered([self.on_head(point) for point in rounded(points)], least)

    def leg(self, part: Part, joints: Joints) -> None:
        build = self.build
        if build.feathered:
            joints = (*joints[:-1], (joints[-1][0], 89, 4.6), (joints[-1][0], 100, 7.5))
        elif self.scale > 0.5:
            x = joints[-1][0]
            joints = (*joints[:-1], *((x + forward, y, width) for forward, y, width in FETLOCK))
        stout = [
            (*self.at((x, y)), w * self.scale * (build.bone if w < 10 else build.length))
            for x, y, w in joints
        ]
        pixels = set(limb(stout))
        deep = max(1, round(4 * self.scale))
        self.add(part, pixels)
        hoof = {(x, y) for x, y in pixels if y >= -deep}
        toe = {(x + 1, y) for x, y in hoof if 0.25 < self.scale <= 0.5 and not build.feathered}
        self.add(Part.HOOF, hoof | toe)

    def legs_and_body(self) -> None:
        self.leg(Part.FAR_LEG, FAR_HIND)
        if self.build.prancing:
            self.add(Part.FAR_LEG, self.shape(LIFTED, 0.35))
            self.add(Part.HOOF, self.shape(LIFTED_HOOF, 0.3))
        else:
            self.leg(Part.FAR_LEG, FAR_FORE)
        self.leg(Part.LEG, HIND)
        self.leg(Part.LEG, FORE)
        body = self.shape(TORSO) | self.shape(NECK)
        self.add(Part.BODY, body)
        deep = max(1, round(2.5 * self.scale))
        back = [(x, y) for x, y in body if (x, y - deep) not in body and self.figure.places[x, y][0] < 66]
        self.add(Part.BACK, [pixel for pixel in back if self.figure.places[pixel][1] < 44])

    def head(self) -> None:
        ear = [(x - (12 - y) * (self.build.ears - 1) / 4, 12 - (12 - y) * self.build.ears) for x, y in EAR]
        self.add(Part.EAR, self.head_shape(ear, 0.35))
        head = self.head_shape(HEAD)
        self.add(Part.HEAD, head)
        deep = max(1, round(3 * self.scale))
        brow, nose = self.on_head((0, 12))[1], self.on_head((0, 31))[1]
        self.add(Part.FACE, [(x, y) for x, y in head if (x + deep, y) not in head and brow < y + 0.5 < nose])
        self.add(Part.MUZZLE, [(x, y) for x, y in head if y + 0.5 >= nose and x >= self.on_head((105, 0))[0]])
        if self.scale > 0.25:
            self.add(Part.MANE, self.head_shape(FORELOCK))
        if self.scale > 0.45:
            self.add(Part.NOSTRIL, self.head_shape(NOSTRIL))
        x, y = self.on_head((99, 18.5))
        wide = max(1, round(2.6 * self.scale))
        self.add(Part.EYE, [(floor(x) - a, floor(y) + b) for a in range(wide) for b in range(wide)])


@lru_cache(maxsize=256)
def outlined(build: Build, height: int) -> Figure:
    sketch = _Sketch(build, height)
    sketch.legs_and_body()
    sketch.add(Part.MANE, sketch.shape(TAILS[build.tail], 0.4) | sketch.shape(MANES[build.mane], 0.4))
    sketch.head()
    return sketch.figure
