"""The paints for each of the deck's colours."""

from enum import Enum, auto
from typing import NamedTuple

from textual_ui.art.canvas import Colour
from textual_ui.art.palette import choose

WHITE = "#fdfbf5"
BLACK = "#1b181c"
FLAXEN = "#f6e6bd"


class Pattern(Enum):
    SOLID = auto()
    DUN = auto()
    ZEBRA = auto()
    MEALY = auto()
    DAPPLE = auto()
    FLECKS = auto()
    ROAN = auto()
    CORN = auto()
    TOBIANO = auto()
    OVERO = auto()
    SABINO = auto()
    SPLASH = auto()
    LEOPARD = auto()
    BLANKET = auto()


class Coat(NamedTuple):
    body: Colour
    mane: Colour
    legs: Colour = ""
    head: Colour = ""
    """With no colour of their own, the legs and the head take the body's."""
    pattern: Pattern = Pattern.SOLID


COATS = {
    "Mahogany Bay": Coat("#74231e", BLACK, BLACK),
    "Blood Bay": Coat("#9c301c", BLACK, BLACK),
    "Standard Bay": Coat("#96502a", BLACK, BLACK),
    "Sandy Bay": Coat("#bf8348", BLACK, BLACK),
    "Liver Chestnut": Coat("#633727", "#42221a"),
    "Bright Chestnut": Coat("#cc5c1e", "#963812"),
    "Standard Chestnut": Coat("#a8532a", "#74321a"),
    "Sorrel": Coat("#cf7936", FLAXEN),
    "Slate Grullo": Coat("#737a88", BLACK, BLACK, "#383a44", Pattern.DUN),
    "Olive Grullo": Coat("#8d8262", BLACK, BLACK, "#4a4234", Pattern.DUN),
    "Zebra Dun": Coat("#dcbc82", "#30261f", "#43342a", "", Pattern.ZEBRA),
    "Gray Dun": Coat("#9a918a", "#332d2c", "#4a4340", "", Pattern.DUN),
    "Buckskin": Coat("#dba858", BLACK, BLACK),
    "Lilac Dun": Coat("#b3959a", "#61424a", "#7b5a60", "#94747a", Pattern.DUN),
    "Red Dun": Coat("#d78c5e", "#96391c", "#a44c28", "", Pattern.DUN),
    "Claybank": Coat("#e3b073", "#a5562a", "#bd7a44", "", Pattern.DUN),
    "Yellow Dun": Coat("#e6c670", "#87602c", "#a37a3c", "", Pattern.DUN),
    "Apricot Dun": Coat("#f0ad7c", "#c0683a", "#d1834f", "", Pattern.DUN),
    "Rose Gray": Coat("#c2a5a2", "#70595c", "#8a7273"),
    "Fleabitten Gray": Coat("#e9e6e2", "#a9a5a6", "", "", Pattern.FLECKS),
    "Dapple Gray": Coat("#9599a3", "#ecebee", "#50535c", "#bfc2c9", Pattern.DAPPLE),
    "Black": Coat("#2b2932", "#0e0d12"),
    "Faded Black": Coat("#3d3331", "#6b452c", "#262021"),
    "Brown": Coat("#594130", BLACK, BLACK),
    "Seal Brown": Coat("#392820", "#141012", BLACK, "", Pattern.MEALY),
    "Strawberry Roan": Coat("#d9a08c", "#a5482a", "#ad5634", "#b35a36", Pattern.ROAN),
    "Red Roan": Coat("#bb8678", BLACK, BLACK, "#8a3f26", Pattern.ROAN),
    "Blue Roan": Coat("#7a869e", BLACK, BLACK, "#2d2f3c", Pattern.ROAN),
    "Blue Corn": Coat("#8794ad", BLACK, BLACK, "#2d2f3c", Pattern.CORN),
    "Purple Corn": Coat("#9f8195", BLACK, BLACK, "#54262c", Pattern.CORN),
    "Tobiano": Coat("#7d4020", BLACK, "", "", Pattern.TOBIANO),
    "Overo": Coat("#b05424", "#66290f", "", "", Pattern.OVERO),
    "Sabino": Coat("#8f4a38", "#4d241c", "", "", Pattern.SABINO),
    "Splashed White": Coat("#7a4a2c", "#2e1d16", "", "", Pattern.SPLASH),
    "Leopard": Coat("#f3efe7", "#6a5a52", "", "", Pattern.LEOPARD),
    "Blanket": Coat("#7c4528", BLACK, "#33241e", "", Pattern.BLANKET),
    "Cremello": Coat("#f5e4c3", "#fffaea"),
    "Perlino": Coat("#f1dab8", "#cf9560", "#deb083"),
    "Palomino": Coat("#e2a93f", "#fff6dc"),
    "White": Coat("#f8f7f6", "#d9dae2"),
    "Silver Dapple": Coat("#665249", "#ebe4d8", "", "", Pattern.DAPPLE),
}

# A pattern can lie over any colour, so horses that share one are given different grounds.
OWN_COATS = {
    "Bandit": COATS["Tobiano"]._replace(body="#2b2932"),
    "Freckles": COATS["Leopard"]._replace(mane="#a2552b"),
    "Domino": COATS["Leopard"]._replace(mane="#26232a"),
    "Snowcap": COATS["Blanket"]._replace(body="#b5642e", mane="#753416", legs=""),
    "Scout": COATS["Blanket"]._replace(body="#34323d"),
}

# In 256 colours: a number for each of the coat's paints in turn, but for black and flaxen.
_IN_256 = {
    "Mahogany Bay": (88,),
    "Blood Bay": (124,),
    "Standard Bay": (130,),
    "Sandy Bay": (137,),
    "Liver Chestnut": (95, 52),
    "Bright Chestnut": (166, 130),
    "Standard Chestnut": (130, 94),
    "Sorrel": (172,),
    "Slate Grullo": (242, 237),
    "Olive Grullo": (101, 238),
    "Zebra Dun": (180, 235, 237),
    "Gray Dun": (246, 236, 238),
    "Buckskin": (179,),
    "Lilac Dun": (139, 95, 95, 138),
    "Red Dun": (173, 88, 130),
    "Claybank": (215, 130, 137),
    "Yellow Dun": (222, 94, 136),
    "Apricot Dun": (216, 166, 173),
    "Rose Gray": (181, 95, 138),
    "Fleabitten Gray": (254, 248),
    "Dapple Gray": (247, 255, 240, 251),
    "Black": (235, 232),
    "Faded Black": (237, 94, 235),
    "Brown": (94,),
    "Seal Brown": (52, 233),
    "Strawberry Roan": (217, 131, 131, 131),
    "Red Roan": (174, 131),
    "Blue Roan": (103, 236),
    "Blue Corn": (103, 236),
    "Purple Corn": (96, 52),
    "Tobiano": (94,),
    "Overo": (130, 52),
    "Sabino": (131, 52),
    "Splashed White": (94, 234),
    "Leopard": (255, 95),
    "Blanket": (94, 235),
    "Cremello": (230, 231),
    "Perlino": (223, 173, 180),
    "Palomino": (178, 230),
    "White": (231, 253),
    "Silver Dapple": (95, 254),
}
_COMMON = {WHITE: 231, BLACK: 234, FLAXEN: 230}
for _name, _numbers in _IN_256.items():
    _paints = (paint for paint in COATS[_name][:4] if paint and paint not in _COMMON)
    choose(dict(zip(_paints, _numbers, strict=True)))
choose(_COMMON | {"#a2552b": 130, "#26232a": 235, "#b5642e": 130, "#753416": 94, "#34323d": 236})
# Shades that two coats share, which would otherwise follow whichever was drawn first.
choose({"#43322a": 236, "#583423": 94, "#654332": 94, "#6b4f4a": 95})
