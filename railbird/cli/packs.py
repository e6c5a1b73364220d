"""Commands for the user's own packs of Horse Sense questions."""

from pathlib import Path
from typing import Any

import click

from railbird.cli.options import complain, json_option, print_json
from tabletop.errors import Mistake
from tabletop.words import counted
from trivia.questions.packs import add_pack, own_packs, read_pack
from trivia.questions.question import Category, Level

_file_argument = click.argument("file", type=click.Path(path_type=Path))


def _summary(path: Path) -> dict[str, Any]:
    cards = read_pack(path)
    piles = [(card.category, card.level) for card in cards]
    counts = {
        section.value: {level.value: piles.count((section, level)) for level in Level} for section in Category
    }
    return {"name": path.stem, "questions": len(cards), "categories": counts}


def _print_piles(summary: dict[str, Any]) -> None:
    click.echo(" " * 8 + "".join(f"{level:>8}" for level in Level))
    for category, levels in summary["categories"].items():
        note = "" if any(levels.values()) else "   Railbird's own will be asked"
        click.echo(f"{category:8}" + "".join(f"{count:8}" for count in levels.values()) + note)


@click.group()
def pack() -> None:
    """Check, add or list Horse Sense question packs."""


@pack.command()
@_file_argument
@json_option
def check(file: Path, as_json: bool) -> None:
    """Read a pack and say what is wrong with it."""
    summary = _summary(file)
    if as_json:
        print_json(summary)
    else:
        _print_piles(summary)
        click.echo(f"\nThe pack is in order, with {counted(summary['questions'], 'question')}.")


@pack.command()
@_file_argument
@click.option("--force", is_flag=True, help="Replace a pack of the same name.")
@json_option
def add(file: Path, force: bool, as_json: bool) -> None:
    """Check a pack and copy it to your folder."""
    name = add_pack(file, replace=force)
    summary = _summary(own_packs()[name])
    if as_json:
        print_json(summary)
    else:
        _print_piles(summary)
        click.echo(f"\nAdded {name}, with {counted(summary['questions'], 'question')}.")


@pack.command("list")
@json_option
def list_(as_json: bool) -> None:
    """List your packs."""
    summaries = []
    for path in own_packs().values():
        try:
            summaries.append(_summary(path))
        except Mistake as mistake:
            complain(mistake)
    if as_json:
        print_json(summaries)
    else:
        lines = [f"{summary['name']}: {counted(summary['questions'], 'question')}" for summary in summaries]
        click.echo("\n".join(lines) or "You have no packs to play. Add one with `railbird pack add FILE`.")
