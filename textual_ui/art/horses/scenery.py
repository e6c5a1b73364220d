"""What lies behind a horse: mesas for a mustang, a fence for a ranch horse."""

from math import sin

from textual_ui.art.canvas import Colour, blend
from textual_ui.art.horses.coats import Pattern
from textual_ui.art.horses.hide import Hide, lightness
from textual_ui.art.palette import between, choose
from textual_ui.art.shapes import Pixel, noise

PALE_SKY = ("#7dbdea", "#c4e4f2")
MIDDLING_SKY = ("#579fdc", "#8cc3ea")
DEEP_SKY = ("#2b5fa5", "#5b97cc")
PASTURE = "#58994a"
SAGEBRUSH = "#7f9560"
FLOWERS = ("#ffe27a", "#f7b6d2")
choose(dict(zip((*PALE_SKY, *MIDDLING_SKY, *DEEP_SKY), (117, 153, 75, 117, 25, 68), strict=True)))
choose({PASTURE: 71, SAGEBRUSH: 107})
_WHITE_FACES = ("Blaze", "Stripe", "Star", "Snip")
_PIED = (Pattern.TOBIANO, Pattern.OVERO, Pattern.SABINO, Pattern.SPLASH, Pattern.BLANKET)


def sky_for(hide: Hide) -> tuple[Colour, Colour]:
    """The top and the foot of a sky that the horse stands out against."""
    if lightness(hide.coat.body) > 0.56:
        return DEEP_SKY
    return MIDDLING_SKY if hide.coat.pattern in _PIED or hide.marking in _WHITE_FACES else PALE_SKY


def scenery(hide: Hide, wild: bool, width: int, height: int) -> dict[Pixel, Colour]:
    (top, foot), ground = sky_for(hide), SAGEBRUSH if wild else PASTURE
    if min(width, height) < 6:
        # Any detail this small would be taken for part of the horse.
        return {(x, y): between(top, foot, 0.5) for x in range(width) for y in range(height)}
    horizon = height - max(1, round(height * 0.36))
    scene: dict[Pixel, Colour] = {}
    for y in range(height):
        colour = (
            between(top, foot, y / horizon)
            if y < horizon
            else between(ground, "#2c5a2c", (y - horizon) / height)
        )
        scene |= {(x, y): colour for x in range(width)}
    if height >= 14:
        scene |= dict.fromkeys(
            _skyline(wild, hide.seed, width, horizon), blend(foot, "#96688c" if wild else "#3f8068", 0.4)
        )
    if height >= 20:
        scene |= dict.fromkeys(_cloud(width * 0.14, height * 0.15, height / 16), blend(top, "#ffffff", 0.55))
    if height >= 26:
        scene |= (
            {} if wild else dict.fromkeys(_fence(width, horizon, height // 10), blend(foot, "#c9b48c", 0.7))
        )
        scene |= _tufts(ground, hide.seed, width, range(horizon + 3, height))
    return scene


def _skyline(wild: bool, seed: int, width: int, horizon: int) -> list[Pixel]:
    pixels = []
    for x in range(width):
        swell = sin(x / horizon * 4 + seed) + 0.4 * sin(x / horizon * 9 + 2 * seed)
        rise = min(0.32, max(0.06, swell * 0.6)) if wild else 0.2 + 0.07 * swell
        pixels += [(x, y) for y in range(horizon - round(rise * horizon), horizon)]
    return pixels


def _cloud(left: float, foot: float, size: float) -> list[Pixel]:
    puffs = ((0, 0.9), (1.4, 1.5), (3, 1))
    return [
        (x, y)
        for x in range(round(left + 5 * size))
        for y in range(round(foot) + 1)
        if any((x - left - at * size) ** 2 + (y - foot) ** 2 < (radius * size) ** 2 for at, radius in puffs)
    ]


def _fence(width: int, horizon: int, high: int) -> list[Pixel]:
    rails = [(x, horizon - rise) for x in range(width) for rise in {high - 1, (high - 2) // 3}]
    return rails + [(x, horizon - rise) for x in range(2, width, 3 * high) for rise in range(-1, high + 1)]


def _tufts(ground: Colour, seed: int, width: int, rows: range) -> dict[Pixel, Colour]:
    """Grass and flowers on the ground. They are faint, so that none is taken for a marking on a leg."""
    paints = [blend(ground, "#1f4a26", 0.3)] * 4 + [between(ground, flower, 0.4) for flower in FLOWERS]
    chances = {(x, y): int(noise(x, y, seed) * 130) for x in range(width) for y in rows}
    return {pixel: paints[chance] for pixel, chance in chances.items() if chance < len(paints)}
