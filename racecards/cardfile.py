"""Cards as TOML files."""

import re
from datetime import date
from pathlib import Path
from typing import Any

from racing.card import Card
from racing.distance import read_distance
from tabletop.errors import Mistake, misspelt, quoted, within
from tabletop.inputs.files import read_toml, write_text
from tabletop.inputs.values import check_format, plain_keys, read_value, write_value

FORMAT = 1


def read_card(path: Path) -> Card:
    with within(path):
        return card_from(read_toml(path, typed=True))


def card_from(content: dict[str, Any]) -> Card:
    data = check_format(plain_keys(content), FORMAT)
    if "distance" not in data:
        raise Mistake(f"distance is missing.{misspelt('distance', data)}")
    if "spaces" in data:
        raise Mistake("unknown key 'spaces'. Give a distance instead, such as '100 spaces'.")
    with within("distance"):
        data["spaces"] = read_distance(_distance(data["distance"]))
    when = data.get("date")  # TOML reads 1965 and 1965-09-23 as a number and a date
    if isinstance(when, date) or (type(when) is int and 0 < when < 10**8):
        data["date"] = str(when)
    return read_value(data, Card, typed=True)


def _distance(value: object) -> str:
    return value if isinstance(value, str) else quoted(value)


def card_text(card: Card) -> str:
    """The card as TOML, without the keys that hold their defaults."""
    import tomli_w

    data = {"format": FORMAT, **write_value(card, defaults=False), "distance": card.distance_name}
    del data["spaces"]
    data = dict(
        sorted(data.items(), key=lambda item: item[0] not in ("format", "name", "discipline", "distance"))
    )
    # tomli_w gives each number of a list a line, and a row reads better on one.
    return re.sub(
        r"= \[\n((?: +\d+,\n)+)\]", lambda row: f"= [{' '.join(row[1].split())[:-1]}]", tomli_w.dumps(data)
    )


def write_card(path: Path, card: Card, *, replace: bool = False) -> None:
    write_text(path, card_text(card), replace=replace)
