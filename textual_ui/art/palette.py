"""Our colours on a terminal that has only 256, or 16. Rich's own match turns cream pink and brown olive."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from math import atan2, cbrt, degrees, dist, hypot

from rich.color import Color, ColorType
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style

from textual_ui.art.canvas import Colour, blend

Rgb = tuple[int, int, int]

_GREYS = range(232, 256)
_BLOCKS = frozenset(" ▀▄▘▝▖▗▞▚▛▜▙▟█▌▐")
READABLE = 4.5
"""The contrast that text keeps, if it had as much."""

# Among the 256 there are few browns, so the nearest to a brown in shadow is an olive or a grey.
_DARKER = {
    88: 52, 124: 88, 94: 94, 103: 60, 130: 94, 131: 95, 137: 94, 138: 95, 139: 96,
    166: 130, 172: 130, 173: 131, 174: 131, 178: 136, 179: 137, 180: 137, 181: 138, 215: 173, 216: 173,
    217: 174, 222: 179, 223: 180, 230: 187,
}  # fmt: skip
_LIGHTER = {
    52: 95, 88: 131, 124: 131, 94: 137, 95: 138, 101: 144, 103: 146, 130: 173, 131: 174, 137: 180, 138: 181,
    139: 182, 166: 173, 172: 179, 173: 180, 174: 181, 178: 221, 179: 222, 180: 223, 181: 224, 215: 222,
    216: 223, 217: 224, 222: 223, 223: 230, 230: 231,
}  # fmt: skip

_chosen: dict[Colour, int] = {}
_gradients: list[tuple[Rgb, Rgb, Mapping[float, int]]] = []


def rgb(colour: Colour) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


@cache
def shown(number: int) -> ColorTriplet:
    """What a colour of the terminal looks like. The first 16 vary from one terminal to another."""
    return Color.from_ansi(number).get_truecolor()


def choose(numbers: Mapping[Colour, int]) -> None:
    """Say which of the 256 stand for these colours. Call it before they are first drawn."""
    _chosen.update(numbers)


def choose_gradient(one: Colour, other: Colour, numbers: Mapping[float, int]) -> None:
    """Say which of the 256 stand for the blends of two colours.

    Each number serves up to its share of the way from `one` to `other`, and none serves beyond the last.
    """
    _gradients.append((rgb(one), rgb(other), numbers))


def _on_gradient(colour: Rgb) -> int | None:
    for one, other, numbers in _gradients:
        share = dist(one, colour) / dist(one, other)
        if dist(colour, [a + (b - a) * share for a, b in zip(one, other, strict=True)]) < 1:
            return next((number for end, number in numbers.items() if share <= end), None)
    return None


def between(one: Colour, other: Colour, share: float) -> Colour:
    """A blend, which in 256 colours is its nearer end, so that a gradient has no bands of other hues."""
    return _drawn_as(blend(one, other, share), _chosen.get(one if share <= 0.5 else other))


def shaded(base: Colour, tint: Colour, share: float) -> Colour:
    """A blend with shadow or light, which in 256 colours keeps to the hue chosen for the base."""
    number = _chosen.get(base)
    if number and share >= 0.15:
        number = (_DARKER if sum(rgb(tint)) < sum(rgb(base)) else _LIGHTER).get(number)
    return _drawn_as(blend(base, tint, share), number)


def _drawn_as(colour: Colour, number: int | None) -> Colour:
    """Note which of the 256 stands for a colour, and return the colour.

    Greys are left to be matched: there are plenty, and many different blends give the same one.
    """
    if number and number not in _GREYS:
        _chosen.setdefault(colour, number)
    return colour


def _linear(colour: Rgb) -> Iterator[float]:
    return (part / 3294.6 if part < 11 else ((part + 14.025) / 269.025) ** 2.4 for part in colour)


@lru_cache(maxsize=1024)
def oklab(colour: Rgb) -> tuple[float, float, float]:
    """Lightness and two axes of hue, in which equal distances look about equal."""
    red, green, blue = _linear(colour)
    long = cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue)
    middle = cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue)
    short = cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue)
    return (
        0.2104542553 * long + 0.7936177850 * middle - 0.0040720468 * short,
        1.9779984951 * long - 2.4285922050 * middle + 0.4505937099 * short,
        0.0259040371 * long + 0.7827717662 * middle - 0.8086757660 * short,
    )


@lru_cache(maxsize=1024)
def lightness_chroma_hue(colour: Rgb) -> tuple[float, float, float]:
    lightness, a, b = oklab(colour)
    return lightness, hypot(a, b), degrees(atan2(b, a))


@lru_cache(maxsize=1024)
def _luminance(colour: Rgb) -> float:
    red, green, blue = _linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def contrast(one: Rgb, other: Rgb) -> float:
    """The contrast ratio of two colours as WCAG defines it, from 1 to 21."""
    ratio = _luminance(one) / _luminance(other)
    return max(ratio, 1 / ratio)


def _unlikeness(colour: Rgb, number: int) -> float:
    """How badly a terminal's colour matches: a wrong hue counts most, then the loss of a strong one."""
    light, chroma, hue = lightness_chroma_hue(colour)
    its_light, its_chroma, its_hue = lightness_chroma_hue(shown(number))
    turn = abs((hue - its_hue + 180) % 360 - 180)
    dullness = (chroma - its_chroma) * (1.8 if chroma > its_chroma + 0.05 else 1)
    return hypot(light - its_light, dullness, 0.03 * turn * its_chroma)


def _neighbours(colour: Rgb) -> Iterator[int]:
    steps = (max(0, (part - 35) // 40) for part in colour)
    for red, green, blue in product(*(range(max(0, step - 1), min(6, step + 2)) for step in steps)):
        yield 16 + 36 * red + 6 * green + blue
    grey = sum(colour) // 30
    yield from _GREYS[max(0, grey - 3) : grey + 3]


@lru_cache(maxsize=8192)
def _nearest(colour: Rgb) -> int:
    return min(_neighbours(colour), key=lambda number: _unlikeness(colour, number))


def one_of_256(colour: Rgb) -> int:
    """The number that stands for a colour among the 256. Never one of the first 16, which users change."""
    return _chosen.get("#" + bytes(colour).hex()) or _on_gradient(colour) or _nearest(colour)


@lru_cache(maxsize=8192)
def one_of_16(colour: Rgb) -> int:
    """The number that stands for a colour among the 16. It goes by hue, as the nearest is mostly grey."""
    light, chroma, hue = lightness_chroma_hue(colour)
    if chroma < (0.06 if light > 0.8 else 0.045):
        return 0 if light < 0.42 else 8 if light < 0.68 else 7 if light < 0.88 else 15
    hues = ((-15, 5), (48, 1), (112, 3), (172, 2), (180, 6))
    number = (6 if hue < -135 else 4) if hue < -70 else next(each for end, each in hues if hue <= end)
    if number == 4 and light > 0.62:
        number = 6  # a terminal's blue is too dark for a sky
    return number + 8 * (light > (0.62 if number in (1, 4, 5) else 0.8))


@lru_cache(maxsize=8192)
def _matched(ink: Color | None, paper: Color | None, system: str | None, is_text: bool) -> Style:
    match, numbers = (one_of_256, range(16, 256)) if system == "256" else (one_of_16, range(16))
    inked, papered = (
        colour.triplet if colour and colour.type is ColorType.TRUECOLOR else None for colour in (ink, paper)
    )
    fore, back = (None if colour is None else match(colour) for colour in (inked, papered))
    if is_text and inked and papered and fore is not None and back is not None:
        wanted = min(READABLE, 0.9 * contrast(inked, papered))
        if contrast(shown(fore), shown(back)) < wanted:
            legible = (number for number in numbers if contrast(shown(number), shown(back)) >= wanted)
            fore = min(legible, key=lambda number: _unlikeness(inked, number), default=fore)
    return Style.from_color(*(None if number is None else _colour(number) for number in (fore, back)))


@cache
def _colour(number: int) -> Color:
    """A terminal's colour with its triplet, for whatever blends it further, such as a dialog's shade."""
    return Color.from_ansi(number)._replace(triplet=shown(number))


@lru_cache(maxsize=4096)
def _style(style: Style, system: str | None, is_text: bool) -> Style:
    return style + _matched(style.color, style.bgcolor, system, is_text)


def is_limited(system: str | None) -> bool:
    """Whether a Rich console's `color_system` has only 256 colours, or 16."""
    return system in ("256", "standard")


def in_palette(segments: Iterable[Segment], system: str | None) -> list[Segment]:
    """The segments in the colours that the terminal has. Those that are its own already are left alone."""
    return [
        Segment(text, style and _style(style, system, not _BLOCKS.issuperset(text)), control)
        for text, style, control in segments
    ]
