"""The command that opens a game, or plays it out."""

import click
from rich.console import Group, RenderableType
from rich.text import Text

from railbird.cli.options import json_option, open_app, print_json, seed_option, show
from tabletop.dice import new_seed
from tabletop.errors import Mistake, not_one_of
from tabletop.words import counted, listed
from textual_ui.games import GAMES, Played, new_game, play_out
from textual_ui.reports.layout import ruled


@click.command(epilog=f"GAME is one of: {', '.join(GAMES)}.")
@click.argument(
    "game", shell_complete=lambda ctx, param, typed: [name for name in GAMES if name.startswith(typed)]
)
@click.option("--players", type=int, metavar="N", help="How many seats.")
@seed_option
@click.option(
    "--auto", is_flag=True, help="Play it out with the computer in every seat, and print the result."
)
@json_option
def play(game: str, players: int | None, seed: int | None, auto: bool, as_json: bool) -> None:
    """Open a game."""
    if game not in GAMES:
        raise not_one_of(game, GAMES)
    seats = GAMES[game].players
    if players is not None and players not in seats:
        allowed = f"{seats[0]} to {seats[-1]} players" if len(seats) > 1 else counted(seats[0], "player")
        raise Mistake(f"{game} is for {allowed}, not {players}.")
    if not auto:
        if as_json:
            raise Mistake("--json needs --auto: the app has no result to print.")
        open_app(lambda: new_game(game, players, seed))
        return
    seed = new_seed() if seed is None else seed
    played = play_out(game, players or GAMES[game].usual_players, seed)
    if as_json:
        print_json({"game": game, "seed": seed, **played._asdict()})
    else:
        show(_page(GAMES[game].title, played, seed))


def _page(title: str, played: Played, seed: int) -> RenderableType:
    keys = [key for key in played.players[0] if not key.endswith("cents")]
    lists = [key for key in keys if isinstance(played.players[0][key], list)]
    table = ruled(
        *(key.replace("_", " ").capitalize() for key in keys), wrap="".join(lists[:1]).capitalize(), gap=2
    )
    for player in played.players:
        table.add_row(
            *(Text(", ".join(map(str, player[key])) if key in lists else str(player[key])) for key in keys)
        )
    verdict = f"{listed(played.winners) or 'Nobody'} won, after {counted(played.turns, 'turn')}. Seed {seed}."
    return Group(Text(title, "bold yellow"), "", table, "", Text(verdict))
