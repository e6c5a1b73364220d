"""The tables of a league's file, and how a value is packed into a row."""

import json
from functools import lru_cache
from typing import Any, TypeVar, cast

from attrs import evolve, frozen

from racing.league.events import News, OldNews
from racing.league.model import Allocation, League
from tabletop.errors import Mistake
from tabletop.inputs.files import parse_json
from tabletop.inputs.values import check_format, read_value, write_value
from tabletop.storage.database import Damaged, Schema, packed, unpacked

T = TypeVar("T")

FORMAT = 1

_VERSION_1 = (
    "CREATE TABLE league (name TEXT NOT NULL, state BLOB NOT NULL)",
    """CREATE TABLE races (
        id INTEGER PRIMARY KEY, season INTEGER NOT NULL, day INTEGER NOT NULL, number INTEGER NOT NULL,
        result BLOB NOT NULL, UNIQUE (season, day, number))""",
    "CREATE TABLE replays (race INTEGER PRIMARY KEY, record BLOB NOT NULL)",
    "CREATE TABLE starts (horse INTEGER, race INTEGER, PRIMARY KEY (horse, race)) WITHOUT ROWID",
    """CREATE TABLE track_records (
        discipline TEXT, spaces INTEGER, time REAL NOT NULL, race INTEGER NOT NULL,
        PRIMARY KEY (discipline, spaces)) WITHOUT ROWID""",
    "CREATE TABLE awards (id INTEGER PRIMARY KEY, season INTEGER NOT NULL, award BLOB NOT NULL)",
    "CREATE INDEX awards_by_season ON awards (season)",
    "CREATE TABLE departed (id INTEGER PRIMARY KEY, honoured INTEGER NOT NULL, horse BLOB NOT NULL)",
    "CREATE INDEX honoured ON departed (id) WHERE honoured",
)

SCHEMA = Schema("a Railbird league", int.from_bytes(b"RBLG", "big"), [_VERSION_1])


def pack_data(data: dict[str, Any]) -> bytes:
    return packed(json.dumps(data, separators=(",", ":")))


def unpack_data(cell: bytes) -> object:
    return parse_json(unpacked(cell))


def pack(value: object) -> bytes:
    return pack_data({"format": FORMAT, **write_value(value)})


def unpack(cell: bytes, kind: type[T]) -> T:
    return cast(T, _unpack(cell, cast(type, kind)))


@lru_cache(maxsize=512)
def _unpack(cell: bytes, kind: type) -> object:
    return _read(check_format(unpack_data(cell), FORMAT), kind)


def _read(data: object, kind: type[T]) -> T:
    try:
        return read_value(data, kind)
    except Mistake as mistake:
        raise Damaged(str(mistake).rstrip(".")) from None


@frozen
class _StoredSetup:
    filling: Allocation = Allocation.DRAFT


@frozen
class _StoredEvent:
    kind: str
    fields: dict[str, Any]


@frozen
class _StoredApart:
    """The parts of a league that are not stored as the model has them."""

    setup: _StoredSetup
    news: tuple[str, ...] = ()
    """Sentences, which are all that the first versions stored or can read."""
    events: tuple[_StoredEvent, ...] = ()


_NEWS = {kind.__name__: kind for kind in News.__subclasses__()}


@lru_cache(maxsize=2)
def pack_league(league: League) -> bytes:
    """Pack a league, in a form that the first versions can read too."""
    data = write_value(evolve(league, news=()))
    data["setup"]["filling"] = data["setup"].pop("allocation")
    data["news"] = [news.words for news in league.news if isinstance(news, OldNews)]
    events = (news for news in league.news if not isinstance(news, OldNews))
    data["events"] = [{"kind": type(event).__name__, "fields": write_value(event)} for event in events]
    return pack_data({"format": FORMAT, **data})


@lru_cache(maxsize=16)
def unpack_league(cell: bytes) -> League:
    """Read a league. News of a kind that a later version added is passed over."""
    data = check_format(unpack_data(cell), FORMAT)
    league, apart = _read(data | {"news": []}, League), _read(data, _StoredApart)
    events = (_read(event.fields, _NEWS[event.kind]) for event in apart.events if event.kind in _NEWS)
    setup = evolve(league.setup, allocation=apart.setup.filling)
    return evolve(league, setup=setup, news=(*map(OldNews, apart.news), *events))
