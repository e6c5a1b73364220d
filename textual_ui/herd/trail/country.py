"""The map of Mustang Country."""

from math import hypot, sin

from herd.trail.setup import Country, Landmark, Spot
from tabletop.dice import mix
from textual_ui.art import colours
from textual_ui.art.canvas import Canvas, blend
from textual_ui.widgets.board_map import BoardMap, Grid, SpaceLook

_RANGE, _VALLEY = "#a8a05c", "#4f9a48"
_DANGER = "#d91f1f"
LOOKS = {
    Spot.START: SpaceLook(" ⌂ ", colours.RAIL, "#8a3a24"),
    Spot.PLAIN: SpaceLook(" · ", colours.SHADE, "#e6d3a3"),
    Spot.MUSTANG: SpaceLook(" M ", colours.RAIL, "#6b3f1d"),
    Spot.RANCH: SpaceLook(" R ", colours.INK, "#f0bf3a"),
    Spot.ADVENTURE: SpaceLook(" ? ", colours.RAIL, "#3568b8"),
    Spot.PASS: SpaceLook(" ▲ ", "#d8d4cc", "#57524f"),
    Spot.VALLEY: SpaceLook(" ★ ", colours.GOLD, "#17682f"),
}

_INKS = {
    "#": "#7d7873", "s": "#5d5956", "*": "#f4f4f4", "r": "#b5603a", "R": "#d4875a", "t": colours.HEDGE,
    "T": colours.LEAF, "|": "#5a3a1e", "w": colours.WATER, "W": "#8cc6e6", "c": "#3f7d44", "d": "#5e2f1e",
}  # fmt: skip
# Each landmark, small and large.
_PICTURES = {
    "mountains": (
        ("..*....", ".##s.*.", "###ss#s"),
        (
            "....*........",
            "...***....*..",
            "..###ss..**s.",
            ".####sss###ss",
            "#####ssss##ss",
            "####ssssssss.",
        ),
    ),
    "mesa": (
        (".RRRR.", ".rrrr.", "rrrrrr"),
        ("..RRRRRRR..", "..rrrrrdr..", "..RrRRrdr..", ".rrrrrrddr.", "rrrrrrrrddr"),
    ),
    "forest": (
        (".t..T.", "tttTTT", ".|..|."),
        ("..t....T....", ".ttt..TTT.t.", ".ttt.TTTTttt", "tttttTTTTttt", "..|....|..|."),
    ),
    "lake": (
        (".wwww.", "wWwwww", ".www.."),
        ("...wwwww...", ".wwWWwwwww.", "wwwwwwwWWww", ".wwwwwwwww.", "...wwww...."),
    ),
    "cactus": (
        ("c.c..", "ccc.c", "..ccc"),
        ("..c.......", "c.c.c...c.", "c.ccc.c.c.", "ccc...ccc.", "..c.....c.", "..c.....c."),
    ),
    "canyon": (
        ("RRd.RR", "rrddrr", "rrrdrr"),
        ("RRRRd.dRRRR", "rrrrd.drrrr", "RRRrdddrRRR", "rrrrrdrrrrr", "rrrrrwrrrrr"),
    ),
}


class CountryMap(BoardMap):
    def __init__(self, country: Country) -> None:
        super().__init__(country.board)
        self._country = country

    def look(self, space: int) -> SpaceLook:
        look = LOOKS[self._country.spot(space)]
        if self._country.is_dangerous(space):
            return look._replace(signs=f"!{look.signs[1]}!", border=_DANGER)
        return look

    def scenery(self, grid: Grid) -> Canvas:
        canvas = Canvas(grid.width, grid.rows, _RANGE)
        valley_x, valley_row = self.cell_of(self.board.marked(Spot.VALLEY)[0])
        for y in range(2 * grid.rows):
            for x in range(grid.width):
                # Dry range, greener in drifts, and lush round the valley.
                lush = 1.2 - 4 * hypot(x - valley_x, y - 2 * valley_row) / grid.width
                drift = 0.2 + 0.12 * (sin(x / 7 + y / 5) + sin(y / 3.3 - x / 11))
                tuft = 0.25 * (grid.is_large and mix(x, y) % 37 == 0)
                canvas.pixel(x, y, blend(_RANGE, _VALLEY, min(1, round(6 * max(lush, drift + tuft)) / 6)))
        for y in range(2 * grid.rows):
            canvas.rectangle(grid.width - 2 - round(sin(y / 3) * (1 + grid.is_large)), y, 2, 1, colours.WATER)
        for landmark in self._country.landmarks:
            picture = _PICTURES[landmark.look][grid.is_large]
            x, row = grid.cell(landmark.x, landmark.y)
            canvas.stamp(x - len(picture[0]) // 2, 2 * row + 2 - len(picture) + grid.is_large, picture, _INKS)
        return canvas

    def signposts(self, canvas: Canvas, grid: Grid) -> None:
        if not grid.is_large:
            return
        names = {Spot.START: "Double Cross", Spot.PASS: "Dead Horse Pass", Spot.VALLEY: "Green River Valley"}
        places = [self.board.spaces[(found := self.board.marked(spot))[len(found) // 2]] for spot in names]
        posts = [
            Landmark(name, "", place.x, place.y) for name, place in zip(names.values(), places, strict=True)
        ]
        for landmark in (*self._country.landmarks, *posts):
            x, row = grid.cell(landmark.x, landmark.y)
            left = max(0, min(x - len(landmark.name) // 2, grid.width - len(landmark.name)))
            below = 2 if landmark.name != names[Spot.VALLEY] else -2
            canvas.write(left, min(row + below, grid.rows - 1), landmark.name, colours.INK, "#e6d3a3")
