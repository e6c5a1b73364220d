"""Confetti, for a win."""

from tabletop.dice import mix
from textual_ui.art.canvas import Canvas
from textual_ui.art.cloths import CLOTHS


def scatter_confetti(canvas: Canvas, frame: int = 0) -> None:
    for speck in range(canvas.width * canvas.rows // 10):
        noise = mix(5, speck)
        y = (noise // 997 + frame * (1 + speck % 2)) % (2 * canvas.rows)
        canvas.pixel((noise + (y + speck) // 3 % 2) % canvas.width, y, CLOTHS[speck % 10].colour)
