"""The close views beside a large portrait: the head from the front, and a leg from the knee down."""

from itertools import product
from math import hypot

from textual_ui.art.canvas import Colour, blend
from textual_ui.art.horses.builds import Build
from textual_ui.art.horses.coats import BLACK, WHITE, Pattern
from textual_ui.art.horses.hide import PALE_HORN, PINK, PUPIL, Hide, lit, mixed, spotted
from textual_ui.art.shapes import Pixel, Point, covered, mirrored, noise, outline, rounded

# Both views are 100 high, with x = 0 down the middle.
SKULL = mirrored(outline("6,14 14,18 18,30 20,41 17,54 12,68 11,77 13,86 11,95 4,97"))
EAR = outline("7,20 8,9 15,-1 15,-1 19,9 16,23")
INNER_EAR = outline("11,18 12,10 15,5 16,11 14,19")
THROAT = outline("-14,30 -20,60 -27,85 -30,104 -30,104 6,104 6,104 8,60")
MANE = outline("-8,14 -19,19 -24,40 -27,62 -30,90 -30,90 -22,76 -17,56")
FORELOCK = outline("-8,15 0,10 8,15 7,22 4,26 2,21 -1,29 -1,29 -5,22 -8,25")
LEG = outline(
    "-14,-6 7,-6 5,8 7,16 6,24 3,30 3,56 6,65 6,71 11,83 11,83 "
    "-7,83 -7,83 -8,76 -14,69 -10,57 -10,30 -13,20 -12,8"
)
HOOF = outline("-8,83 11,83 18,96 -10,96")

WHITE_FROM = {"Coronet": 78, "Pastern": 68, "Sock": 47, "Stocking": 12}
LEG_MARKINGS = (*WHITE_FROM, "Striped Hooves")


def _pixels(points: list[Point], scale: float) -> set[Pixel]:
    return covered([(x * scale + 0.5, y * scale) for x, y in points])


def _face_white(hide: Hide, u: float, v: float, step: float) -> bool:
    """Whether a point of the face is white. `u` is its distance from the middle; `step` a pixel's width."""
    if hide.marking == "Bald Face" or hide.coat.pattern is Pattern.SPLASH:
        return v > 22 and u < min(17, (v - 19) * 1.1)
    match hide.marking:
        case "Star":
            return u / 6.5 + abs(v - 37) / 8 < 1
        case "Snip":
            return u < max(3, step * 1.1) and 79 < v + u < 92
        case "Stripe":
            return u < max(1.8, step / 2) and 29 < v < 82
        case "Blaze":
            return v > 26 + u and u < 7.5 - max(0, v - 50) / 14 and v < 92
    return False


def _face(hide: Hide, pixel: Pixel, scale: float, edge: bool) -> Colour:
    u, v, coat = abs(pixel[0]) / scale, (pixel[1] + 0.5) / scale, hide.coat
    if hypot((u - 7.5) / 2.6, (v - 85.5) / 3.6) < 1:
        return lit(hide.muzzle, -0.65)
    if _face_white(hide, u, v, 1 / scale):
        colour = WHITE if hide.marking == "Snip" else mixed(WHITE, PINK, (v - 80) / 18)
    elif coat.pattern is Pattern.LEOPARD and v < 74 and spotted(pixel, max(3, round(9 * scale)), hide.seed):
        colour = coat.mane
    else:
        colour = lit(mixed(coat.head, hide.muzzle, (v - 69) / 12), 0.08 if u < 6 and v < 76 else 0)
        if coat.pattern is Pattern.FLECKS and noise(*pixel, hide.seed) < 0.12:
            colour = blend(colour, "#8a5a40", 0.5)
    return lit(colour, -0.14) if edge else colour


def _eyes(hide: Hide, scale: float) -> dict[Pixel, Colour]:
    middle, level = round(16 * scale), round(41 * scale)
    wide, high = max(1.2, 3.6 * scale), max(1.7, 4.8 * scale)
    eye = {}
    for across, down in product(range(-int(wide), int(wide) + 1), range(-int(high), int(high) + 1)):
        away = hypot(across / wide, (down - across / 4) / high)
        if away < 1.1:
            eye[middle + across, level + down] = PUPIL if away < 0.45 else hide.iris
    eye[middle - int(wide / 3), level - max(1, int(high / 2))] = blend(hide.iris, WHITE, 0.85)
    return {(side * x, y): colour for (x, y), colour in eye.items() for side in (1, -1)}


def head_view(hide: Hide, build: Build, height: int) -> dict[Pixel, Colour]:
    """The pixels of the head from the front, with x = 0 down the middle and y = 0 at the top."""
    coat, tall = hide.coat, 20 * (build.ears - 1)
    scale = height / (100 + tall)
    view = dict.fromkeys(_pixels(rounded(THROAT), scale), lit(coat.body, -0.38))
    if build.mane != "upright":
        view |= {(x, y): lit(coat.mane, -0.12 * (x % 2)) for x, y in _pixels(rounded(MANE), scale)}
    for shape, colour in ((EAR, coat.head), (INNER_EAR, blend(lit(coat.head, -0.5), PINK, 0.2))):
        ear = _pixels(rounded([(x, 20 - (20 - y) * build.ears) for x, y in shape]), scale)
        view |= {(side * x, y): colour for x, y in ear for side in (1, -1)}
    skull = _pixels(rounded(SKULL), scale)
    view |= {(x, y): _face(hide, (x, y), scale, (abs(x) + 1, y) not in skull) for x, y in skull}
    view |= {(x, y): lit(coat.mane, 0.08 * (x % 2)) for x, y in _pixels(rounded(FORELOCK), scale)}
    view |= _eyes(hide, scale)
    return {(x, y + round(tall * scale)): colour for (x, y), colour in view.items()}


def leg_view(hide: Hide, height: int) -> dict[Pixel, Colour]:
    coat, scale, view = hide.coat, height / 100, {}
    leg = _pixels(rounded(LEG), scale)
    painted = coat.pattern in (Pattern.TOBIANO, Pattern.SABINO, Pattern.SPLASH)
    for x, y in leg:
        v = (y + 0.5) / scale
        colour = mixed(coat.body, coat.legs, v / 14)
        if v > WHITE_FROM.get(hide.marking, 12 if painted else 100):
            colour = WHITE
        elif coat.pattern is Pattern.LEOPARD and spotted((x, y), max(3, round(11 * scale)), hide.seed):
            colour = coat.mane
        view[x, y] = lit(colour, -0.16 if (x - 1, y) not in leg else 0.08 if (x + 1, y) not in leg else 0)
    for x, y in _pixels(HOOF, scale):
        stripe = (PALE_HORN, BLACK)[x // max(1, round(3 * scale)) % 2]
        view[x, y] = stripe if hide.marking == "Striped Hooves" else lit(hide.hoof, -0.25 if x < 0 else -0.1)
    return view
