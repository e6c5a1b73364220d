"""How Horse Doubles is played."""

from herd.doubles.bots import bot, solve
from herd.doubles.game import DOUBLES, doubles_deck
from herd.solitaire.description import describe

HORSE_DOUBLES = describe(DOUBLES, doubles_deck, bot, solve, "card")
