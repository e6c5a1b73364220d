"""A betting slip that has not been handed in, kept beside its game's save."""

import json
from functools import partial
from typing import NamedTuple

from attrs import frozen

from racing.betting.bets import Bet
from tabletop.errors import Mistake
from tabletop.inputs.files import parse_json
from tabletop.inputs.values import check_format, read_value, write_value
from tabletop.storage.autosave import wait_for_saves, write_later
from tabletop.storage.saves import Save, draft_of, keep_draft

FORMAT = 1


@frozen
class _Written:
    bets: tuple[Bet, ...]


class SlipDraft(NamedTuple):
    """Reads and writes one unfinished slip. It says nothing if the saves fail: the game does that."""

    save: Save
    moment: str
    """Whose slip it is, and on which race."""

    def read(self) -> tuple[Bet, ...]:
        wait_for_saves()
        try:
            return read_value(check_format(parse_json(draft_of(*self)), FORMAT), _Written).bets
        except Mistake:  # as when there is none
            return ()

    def write(self, bets: tuple[Bet, ...]) -> None:
        draft = json.dumps({"format": FORMAT, **write_value(_Written(bets))}) if bets else ""
        write_later(partial(keep_draft, *self, draft), lambda mistake: None)
