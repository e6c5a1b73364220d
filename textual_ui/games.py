"""The games that `railbird play` and the home screen offer.

Each names its folder here, which is imported only when the game is wanted. The folder has two modules:

- `auto.play_out(name, players, seed) -> Played`, which must not import Textual;
- `opening.new_game(name, players, seed)` and `opening.resume_game(save)`, which each give a screen.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from textual.screen import Screen

    from tabletop.storage.saves import Save


class GameListing(NamedTuple):
    title: str
    blurb: str
    folder: str
    players: range
    usual_players: int


class Played(NamedTuple):
    turns: int
    winners: list[str]
    players: list[dict[str, Any]]
    """Each has a `name`, and whatever else the game reports of a player."""


GAMES = {
    "race-day": GameListing(
        "A day at the races", "Auction, bets and the stewards", "racing.day", range(1, 7), 4
    ),
    "mustang-escape": GameListing(
        "Mustang Escape", "Gather a herd and lead it to safety", "herd.trail", range(2, 5), 2
    ),
    "ranchers-roundup": GameListing(
        "Rancher's Round-up", "Bring in one of each breed type", "herd.trail", range(2, 5), 2
    ),
    "ranchers-revenge": GameListing(
        "Rancher's Revenge", "Find three matching pairs", "herd.trail", range(2, 5), 2
    ),
    "herd-in-danger": GameListing(
        "A Herd in Danger", "Alone, with 22 turns to save nine horses", "herd.trail", range(1, 2), 1
    ),
    "horse-doubles": GameListing(
        "Horse Doubles", "A solitaire of matching markings", "herd.solitaire", range(1, 2), 1
    ),
    "corrals": GameListing(
        "Corrals", "A solitaire of breed types and brands", "herd.solitaire", range(1, 2), 1
    ),
    "horse-sense": GameListing(
        "Horse Sense", "The trivia game, and practice for one", "trivia", range(2, 5), 2
    ),
}
RESUMABLE = GAMES | {
    "race": GameListing("Classic races", "", "racing.race", range(0), 0),
    "league": GameListing("League", "", "racing.league", range(0), 0),
    "card": GameListing("Card editor", "", "racing.editor", range(0), 0),
}
"""These have their own ways in, but are continued like the rest."""


def play_out(name: str, players: int, seed: int) -> Played:
    played: Played = import_module(f"textual_ui.{GAMES[name].folder}.auto").play_out(name, players, seed)
    return played


def new_game(name: str, players: int | None = None, seed: int | None = None) -> "Screen[Any]":
    screen: Screen[Any] = _opening(name).new_game(name, players or GAMES[name].usual_players, seed)
    return screen


def resume_game(save: "Save") -> "Screen[Any]":
    screen: Screen[Any] = _opening(save.game).resume_game(save)
    return screen


def _opening(name: str) -> Any:
    return import_module(f"textual_ui.{RESUMABLE[name].folder}.opening")
