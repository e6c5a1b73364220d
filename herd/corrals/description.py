"""How Corrals is played."""

from herd.corrals.bots import bot, solve
from herd.corrals.game import CORRALS_GAME, corrals_deck
from herd.solitaire.description import describe
from tabletop.words import counted

CORRALS = describe(CORRALS_GAME, corrals_deck, bot, solve, "stack", lambda left: counted(min(left), "stack"))
