"""The command that reads the horse guide."""

import click
from attrs import asdict

from herd.deck import HorseCard
from herd.guide.lookup import LONGEST_SEARCH, search
from railbird.cli.options import json_option, print_json, show
from tabletop.errors import Mistake, quoted
from textual_ui.reports.guide import contents_page, found_page


@click.command()
@click.argument("words", metavar="[WORD]", nargs=-1)
@json_option
def guide(words: tuple[str, ...], as_json: bool) -> None:
    """Look up a breed, colour, marking or horse."""
    word = " ".join(words).strip()
    if len(word) > LONGEST_SEARCH:
        raise Mistake(f"a search of the guide can be at most {LONGEST_SEARCH} characters long.")
    found = search(word)
    if not found.entries:
        advice = (
            f"Did you mean {quoted(found.near_word)}?"
            if found.near_word
            else "'railbird guide' lists it all."
        )
        raise Mistake(f"the guide has nothing on {quoted(word)}. {advice}")
    if as_json:
        print_json(
            {"horses": list(map(_horse_json, found.horses)), "entries": list(map(asdict, found.entries))}
        )
    else:
        show(found_page(found) if word else contents_page(found.horses))


def _horse_json(card: HorseCard) -> dict[str, object]:
    return {
        "name": card.name,
        "deck": "mustang" if card.is_mustang else "ranch",
        "role": card.role.value,
        "foals": card.foals,
        "family": card.family,
        "colour": card.colour,
        "marking": card.marking,
        "breed": card.breed,
        "category": card.category,
        "ranch": card.ranch,
    }
