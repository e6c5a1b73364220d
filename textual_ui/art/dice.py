"""A die, seven cells by three."""

from textual_ui.art.canvas import Canvas, Colour
from textual_ui.art.palette import choose

RED = ("#d92525", "#ffffff")
BLUE = ("#2158d6", "#ffffff")
WHITE = ("#f4f1ea", "#15130f")
choose({WHITE[0]: 231})  # whiter than the light theme's paper

_FACES = {
    0: ("     ", "     ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("    ●", "     ", "●    "),
    3: ("    ●", "  ●  ", "●    "),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def draw_die(canvas: Canvas, x: int, row: int, shows: int, colours: tuple[Colour, Colour] = WHITE) -> None:
    """Draw a die's pips, or its number if that is over six. 0 is a blank face."""
    paper, ink = colours
    for down, pips in enumerate(_FACES.get(shows) or ("     ", f"{shows:^5}", "     "), row):
        canvas.write(x, down, f" {pips} ", ink, paper)
