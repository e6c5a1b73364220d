"""Writing a step of a league into its file. The caller holds the transaction."""

from sqlite3 import Connection

from racing.league.book.schema import pack, pack_data, pack_league
from racing.league.history import RaceRun, StepResult
from tabletop.record import write_record


def write_step(book: Connection, result: StepResult) -> None:
    book.execute("UPDATE league SET state = ?", (pack_league(result.league),))
    if result.race:
        record = pack_data(write_record(result.table)) if result.table else None
        write_race(book, result.race, record)
    book.executemany(
        "INSERT INTO awards (season, award) VALUES (?, ?)",
        [(award.season, pack(award)) for award in result.awards],
    )
    honoured = {horse.id for horse in result.honoured}
    leaving = {horse.id: horse for horse in result.departed + result.honoured}
    book.executemany(
        "INSERT INTO departed (honoured, horse) VALUES (?, ?)",
        [(horse.id in honoured, pack(horse)) for horse in leaving.values()],
    )


def write_race(book: Connection, race: RaceRun, record: bytes | None) -> None:
    row = book.execute(
        "INSERT INTO races (season, day, number, result) VALUES (?, ?, ?, ?)",
        (race.season, race.day, race.number, pack(race)),
    ).lastrowid
    book.executemany("INSERT INTO starts VALUES (?, ?)", [(run.horse, row) for run in race.runs])
    if record:
        book.execute("INSERT INTO replays VALUES (?, ?)", (row, record))
    if race.time:
        book.execute(
            "INSERT INTO track_records VALUES (?, ?, ?, ?) ON CONFLICT (discipline, spaces) "
            "DO UPDATE SET time = excluded.time, race = excluded.race WHERE excluded.time < time",
            (race.fixture.discipline.value, race.fixture.spaces, race.time, row),
        )
