"""A card's numbers as people type them, in a sheet or in the editor."""

import re

from racing.horse import MAX_BLOCK
from tabletop.errors import Mistake, quoted, within
from tabletop.inputs.checks import MAX_TYPED, check_length
from tabletop.inputs.sheets import whole_number

read_block = whole_number(0, MAX_BLOCK)
read_bonus = whole_number(2, 12)


def read_row(typed: str) -> tuple[int, ...]:
    check_length(typed, MAX_TYPED)
    blocks = re.split(r"\s+[-–]\s+|(?<=\d)[-–](?=\d)|[\s,;/|]+", typed.strip("[](),;' "))
    return tuple(map(read_block, blocks))


def read_dollars(typed: str) -> int:
    check_length(typed)
    try:
        return whole_number(0, 10**9)(re.sub(r"(?<=\d),(?=\d{3}\b)", "", typed).lstrip("$ "))
    except Mistake:
        raise Mistake(
            f"expected whole dollars, such as 1,500, up to a billion, not {quoted(typed)}."
        ) from None


def read_purse(typed: str) -> tuple[int, ...]:
    """The dollars for each place, from text such as "$6,000 2000"."""
    with within("Purse"):
        check_length(typed, MAX_TYPED)
        return tuple(map(read_dollars, re.findall(r"(?:[^\s,;$]|,(?=\d{3}\b))+", typed)))
