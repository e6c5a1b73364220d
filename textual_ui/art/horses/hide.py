"""Colouring a figure: its coat, the pattern over that, its marking, and the light on it."""

from math import hypot, sin
from typing import NamedTuple
from zlib import crc32

from herd.deck import HorseCard
from textual_ui.art.canvas import Colour, blend
from textual_ui.art.horses.builds import Figure, Part
from textual_ui.art.horses.coats import BLACK, COATS, OWN_COATS, WHITE, Coat, Pattern
from textual_ui.art.palette import between, choose, shaded
from textual_ui.art.shapes import Pixel, noise

BLUE_EYE = "#2f9bff"
PUPIL = "#08060a"
PINK = "#e6aba2"
HORN = "#51463f"
PALE_HORN = "#d2b183"
MEAL = "#d8bf9c"
SHADOW = "#1c1420"
SHINE = "#fff4de"
choose({BLUE_EYE: 33, PINK: 217, HORN: 239, PALE_HORN: 180, MEAL: 180})

LEG_WHITE = {"Coronet": 2.5, "Pastern": 6.5, "Sock": 12, "Stocking": 22}
"""How far the white climbs above the hoof, on a horse 100 high."""
_LEGS = (Part.LEG, Part.FAR_LEG)
_HEAD = (Part.HEAD, Part.FACE, Part.MUZZLE, Part.NOSTRIL, Part.EAR, Part.EYE)
_MUSCLES = ((27, 43, 13), (74, 45, 9), (52, 46, 9))


class Hide(NamedTuple):
    """All that colours one horse: its coat, its marking, and a seed for its spots."""

    coat: Coat
    marking: str
    seed: int
    mealy: bool

    @classmethod
    def of(cls, card: HorseCard) -> "Hide":
        coat = OWN_COATS.get(card.name, COATS[card.colour])
        coat = coat._replace(legs=coat.legs or coat.body, head=coat.head or coat.body)
        mealy = coat.pattern is Pattern.MEALY or card.breed in ("Donkey", "Mule", "Norwegian Fjord")
        return cls(coat, card.marking, crc32(card.name.encode()) % 1000, mealy)

    def foal(self, number: int) -> "Hide":
        """Her foal's hide, paler than hers, as foals are. A twin is darker, to stand out in front of her."""
        tint = ("#fff0d2", "#70401f")[number]
        body, mane, legs, head = (shaded(colour, tint, 0.3) for colour in self.coat[:4])
        return Hide(Coat(body, mane, legs, head, self.coat.pattern), "", self.seed + number + 1, False)

    @property
    def muzzle(self) -> Colour:
        if self.marking in ("Bald Face", "Wall Eyes"):
            return blend(PINK, WHITE, 0.3)
        return MEAL if self.mealy else shaded(self.coat.head, "#2a2226", 0.45)

    @property
    def eye(self) -> Colour:
        return BLUE_EYE if self.marking == "Wall Eyes" else PUPIL

    @property
    def iris(self) -> Colour:
        return BLUE_EYE if self.marking == "Wall Eyes" else "#24130c"

    @property
    def hoof(self) -> Colour:
        return PALE_HORN if self.marking in LEG_WHITE else HORN


def lightness(colour: Colour) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def lit(colour: Colour, light: float) -> Colour:
    return shaded(colour, SHINE, light) if light > 0 else shaded(colour, SHADOW, -light)


def mixed(base: Colour, tint: Colour, share: float) -> Colour:
    """A blend of two colours in steps of a quarter, which keeps the look of pixel art."""
    return between(base, tint, round(4 * min(1, max(0, share))) / 4)


def spotted(pixel: Pixel, pitch: int, seed: int) -> bool:
    """Whether the pixel is in one of the round spots that lie about `pitch` pixels apart."""
    x, y = pixel
    if pitch < 3:
        return noise(x, y, seed) < 0.3
    row, down = divmod(y, pitch)
    column, across = divmod(x + row % 2 * (pitch // 2), pitch)
    size = pitch * (0.2 + 0.17 * noise(column, row, seed))
    left, top = (size + (pitch - 2 * size) * noise(column, row, seed + n) for n in (1, 2))
    return hypot(across + 0.5 - left, down + 0.5 - top) < size


def _dapple(pixel: Pixel, pitch: int, seed: int) -> float:
    """The light on a pixel of dappled coat: soft, round spots, close together."""
    x, y = pixel
    if pitch < 3:
        return -0.06 if (x + y) % 2 else 0.34
    row, down = divmod(y, pitch)
    column, across = divmod(x + row % 2 * (pitch // 2), pitch)
    left, top = (pitch * (0.38 + 0.24 * noise(column, row, seed + n)) for n in (1, 2))
    away = hypot(across + 0.5 - left, down + 0.5 - top) / pitch
    return 0.5 if away < 0.28 else 0.2 if away < 0.39 else -0.06


def _is_white(hide: Hide, u: float, v: float, grain: float) -> bool:
    """Whether a point lies in the white of a paint or blanket pattern."""
    wave = sin(v / 6 + hide.seed) * 3 + sin(u / 5 + hide.seed) * 2
    match hide.coat.pattern:
        case Pattern.TOBIANO:
            return (
                v > 76 + wave
                or abs(u + wave - 68 + (v - 36) / 3) < 9
                or hypot(u - 28, (v - 36) / 1.4) < 11 + wave
            )
        case Pattern.OVERO:
            ragged = wave + 5 * grain
            return hypot((u - 50) / 1.9, v - 53) < 7 + ragged or hypot(u - 83, (v - 34) / 1.5) < 2 + ragged
        case Pattern.SABINO:
            return v + 24 * grain > 74 + wave + abs(u - 52) / 4 or grain > 0.95
        case Pattern.SPLASH:
            return v > 55 + wave
        case Pattern.BLANKET:
            return hypot((u - 29) / 1.35, v - 38) < 16 + 4 * grain
    return False


def _coat(hide: Hide, figure: Figure, pixel: Pixel) -> Colour:
    coat, (u, v), grain = hide.coat, figure.places[pixel], noise(*pixel, hide.seed)
    colour = mixed(mixed(coat.body, coat.head, (u - 80) / 16), coat.legs, (v - 65) / 13)
    pitch = round(figure.height / 9)
    if _is_white(hide, u, v, grain):
        return coat.body if coat.pattern is Pattern.BLANKET and spotted(pixel, pitch, hide.seed) else WHITE
    if coat.pattern is Pattern.LEOPARD and spotted(pixel, pitch, hide.seed):
        return lit(coat.mane, -0.2)
    if coat.pattern is Pattern.ZEBRA and 62 < v < 80 and pixel[1] % 2:
        return coat.legs
    if v > 68:
        return colour
    if hide.marking == "Dapples" or coat.pattern is Pattern.DAPPLE:
        return lit(colour, _dapple(pixel, pitch, hide.seed))
    # On a small horse `spotted` goes by the same grain, and would leave no corn marks.
    if coat.pattern is Pattern.CORN and (
        grain > 0.85 if pitch < 3 else grain > 0.3 and spotted(pixel, pitch, hide.seed)
    ):
        return coat.head
    if coat.pattern in (Pattern.ROAN, Pattern.CORN):
        return lit(colour, (-0.08, 0.05, 0.22)[int(grain * 3)])
    if coat.pattern is Pattern.FLECKS and grain < 0.18:
        return blend(colour, "#8a5a40", 0.55)
    return (
        mixed(colour, shaded(colour, MEAL, 0.5), (v - 58) / 8)
        if hide.mealy and 34 < u < 70 and pitch > 1
        else colour
    )


def _head(hide: Hide, figure: Figure, pixel: Pixel) -> Colour:
    part, marking, (x, y) = figure.parts[pixel], hide.marking, pixel
    face = figure.face_rows or [y]
    front = figure.parts.get((x + 1, y)) in (None, Part.FACE)
    if part is Part.EYE:
        glint = figure.parts.get((x - 1, y)) is figure.parts.get((x, y + 1)) is Part.EYE
        return blend(hide.eye, WHITE, 0.7 if glint else 0)
    if part is Part.NOSTRIL:
        return lit(hide.muzzle, -0.6)
    if part is Part.EAR:
        return between(hide.coat.head, hide.coat.legs, 0.5)
    if marking == "Wall Eyes" and part is Part.FACE and figure.height < 10:
        return BLUE_EYE
    if part is Part.MUZZLE:
        tip = (front and figure.parts.get((x, y - 1)) is not Part.MUZZLE) or (front and y <= max(face) + 2)
        return WHITE if tip and marking in ("Snip", "Blaze") else hide.muzzle
    if marking == "Bald Face" or hide.coat.pattern is Pattern.SPLASH:
        white = part is Part.FACE or figure.parts.get((x - 1 - figure.height // 24, y)) in _HEAD or front
    elif marking == "Blaze":
        white = part is Part.FACE or (front and figure.height > 24 and y >= min(face))
    elif marking == "Star":
        white = part is Part.FACE and y <= min(face) + figure.height // 24
    else:
        white = marking == "Stripe" and part is Part.FACE and (x + 1, y) not in figure.parts
    return WHITE if white else hide.coat.head


def _leg_white(hide: Hide, figure: Figure, pixel: Pixel) -> float:
    """How white a pixel of leg is. A marking thinner than a pixel only tints it."""
    x, y = pixel
    hooves = [down for across, down in figure.hooves if abs(across - x) < 2 + figure.height // 20]
    if figure.places[pixel][0] < 84:
        hooves = [down for down in hooves if down > -figure.height / 12]
    elif not hooves:
        return 0
    reach = LEG_WHITE[hide.marking] * figure.height / 100
    if figure.height < 16:
        reach = max(reach * 1.4, {"Coronet": 0.45, "Pastern": 0.7, "Sock": 1, "Stocking": 2}[hide.marking])
    above = min(hooves, default=0) - 1 - y
    return min(1, max(0, (round(reach) if reach > 1 else reach + 0.3 * (figure.height >= 16)) - above))


def _paint(hide: Hide, figure: Figure, pixel: Pixel) -> Colour:
    part, coat, (x, y) = figure.parts[pixel], hide.coat, pixel
    striped = hide.marking == "Striped Hooves"
    if part is Part.MANE:
        streak = noise(x + y // 4, 0, hide.seed) if figure.height > 14 else 0.5
        return lit(coat.mane, (-0.12, 0, 0, 0.1)[int(streak * 4)])
    if part is Part.HOOF or (striped and y == -1):
        return (PALE_HORN, BLACK)[(x if figure.height > 24 else x // 3) % 2] if striped else hide.hoof
    if part in _HEAD:
        return _head(hide, figure, pixel)
    if part is Part.BACK and hide.marking == "Dorsal Stripe":
        return lit(coat.mane, -0.25)
    colour = _coat(hide, figure, pixel)
    if part in _LEGS and hide.marking in LEG_WHITE:
        return blend(colour, WHITE, _leg_white(hide, figure, pixel))
    return colour


def _light(figure: Figure, pixel: Pixel) -> float:
    part, (x, y), (u, v) = figure.parts[pixel], pixel, figure.places[pixel]
    if part is Part.FAR_LEG:
        return -0.22
    if part is Part.LEG and figure.height > 50 and (x - 1, y) not in figure.parts:
        return -0.12
    if part not in (Part.BODY, Part.BACK) or figure.height < 8:
        return 0
    if figure.height > 14 and Part.HEAD in (figure.parts.get((x + 1, y)), figure.parts.get((x, y - 1))):
        return -0.22
    if figure.parts.get((x, y + 1)) in (None, Part.FAR_LEG):
        return -0.2
    if figure.height <= 22:
        return 0
    crease = (abs(hypot(u - 24, (v - 48) / 1.3) - 15) < 1.4 and u > 30) or abs(
        u - 65 - (v - 54) ** 2 / 40
    ) < 1.3
    if (crease and v > 47) or (v > 59 and 36 < u < 68):
        return -0.12
    gloss = min(hypot(u - across, (v - down) * 1.6) / size for across, down, size in _MUSCLES)
    return 0.11 if gloss < 0.55 else 0.05 if gloss < 1 else 0


def coloured(hide: Hide, figure: Figure) -> dict[Pixel, Colour]:
    return {pixel: lit(_paint(hide, figure, pixel), _light(figure, pixel)) for pixel in figure.parts}
