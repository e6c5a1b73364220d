import sqlite3

import pytest

from tabletop import Mistake
from tabletop.storage.database import Database, Schema

FIRST = ["CREATE TABLE horses (name TEXT)"]
SECOND = ["ALTER TABLE horses ADD COLUMN age INTEGER DEFAULT 3"]


def stable(tmp_path, *migrations, owner=7):
    return Database(tmp_path / "stable.sqlite", Schema("a stable", owner, migrations))


def test_an_older_file_is_migrated_with_its_rows(tmp_path):
    with stable(tmp_path, FIRST).writing() as file:
        file.execute("INSERT INTO horses VALUES ('Eclipse')")
    with stable(tmp_path, FIRST, SECOND).reading() as file:
        assert file.execute("SELECT * FROM horses").fetchall() == [("Eclipse", 3)]


def test_a_failed_transaction_or_migration_changes_nothing(tmp_path):
    with pytest.raises(ZeroDivisionError), stable(tmp_path, FIRST).writing() as file:
        file.execute("INSERT INTO horses VALUES (?)", ["Eclipse"])
        file.execute("INSERT INTO horses VALUES (?)", [1 / 0])
    with pytest.raises(Mistake), stable(tmp_path, FIRST, [*SECOND, "NONSENSE"]).reading():
        pass
    with stable(tmp_path, FIRST).reading() as file:
        assert file.execute("SELECT * FROM horses").fetchall() == []


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: sqlite3.connect(path).execute("PRAGMA user_version = 9"), "newer Railbird"),
        (lambda path: sqlite3.connect(path).execute("PRAGMA application_id = 8"), "is not a stable"),
        (lambda path: path.write_bytes(b"hay" * 999), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_as_it_was(tmp_path, spoil, message):
    database = stable(tmp_path, FIRST)
    with database.writing():
        pass
    spoil(database.path)
    before = database.path.read_bytes()
    with pytest.raises(Mistake, match=message), database.writing():
        pass
    assert database.path.read_bytes() == before


def test_a_full_disk_is_named(tmp_path):
    with pytest.raises(Mistake, match="disk is full"), stable(tmp_path, FIRST).writing() as file:
        file.execute("PRAGMA max_page_count = 3")
        file.execute("INSERT INTO horses VALUES (?)", ["x" * 100_000])
