import json
import os

import pytest

from tabletop import Mistake
from tabletop.inputs.files import (
    SIZE_LIMIT,
    made_folder,
    read_json,
    read_text,
    read_toml,
    user_folder,
    write_text,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file"


def test_the_user_folder_follows_the_environment(tmp_path):
    assert user_folder() == tmp_path


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(path, encoding, newline):
    path.write_bytes(f"Zoë{newline}1¼{newline}".encode(encoding))
    assert read_text(path) == "Zoë\n1¼\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "empty"), (b" \r\n", "empty"), (b"PK\3\4\0\0", "not a text file"), (b"\x81\x8d", "not text in")],
)
def test_what_is_not_text_is_refused(path, content, message):
    path.write_bytes(content)
    with pytest.raises(Mistake, match=message):
        read_text(path)


def test_a_missing_file_a_folder_and_a_huge_file(path):
    with pytest.raises(Mistake, match="no such file"):
        read_text(path)
    with pytest.raises(Mistake, match="cannot be read"):
        read_text(path.parent)
    with path.open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    with pytest.raises(Mistake, match="over the limit of 10 MB"):
        read_text(path)


def test_json_cut_off_anywhere_says_so(path):
    whole = json.dumps({"name": "[/] {x}", "path": [[1, 2]], "heats": False, "seed": -1.5, "é": None})
    for length in range(1, len(whole)):
        path.write_text(whole[:length])
        with pytest.raises(Mistake, match="cut off"):
            read_json(path)


@pytest.mark.parametrize("content", ['{"a": 1,, "b": 2}', 'name = "Stakes"', '{"a": 1} and more'])
def test_other_bad_json_is_not_called_cut_off(path, content):
    path.write_text(content)
    with pytest.raises(Mistake, match=r"not valid JSON.*line 1"):
        read_json(path)


@pytest.mark.parametrize(("read", "opening"), [(read_json, ""), (read_toml, "a = ")])
def test_endless_nesting_is_refused(path, read, opening):
    path.write_text(opening + "[" * 200_000)
    with pytest.raises(Mistake, match="nested too deeply"):
        read(path)


def test_writing_replaces_the_file_and_leaves_no_draft(path):
    write_text(path, "old")
    write_text(path, "流星\n")
    assert path.read_bytes() == "流星\n".encode()
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_write_keeps_the_old_file(path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    write_text(path, "old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(Mistake, match="no space left"):
        write_text(path, "new")
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


def test_places_that_cannot_be_written(path):
    with pytest.raises(Mistake, match="cannot be written"):
        write_text(path / "below", "text")
    with pytest.raises(Mistake, match="not an ordinary file"):
        write_text(path.parent, "text")
    path.touch()
    with pytest.raises(Mistake, match="folder cannot be made"):
        made_folder(path / "below")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_writing_over_a_file_keeps_its_mode_and_owner(path, mode):
    path.touch()
    path.chmod(mode)
    if os.geteuid() == 0:
        os.chown(path, 1234, 5678)
    before = path.stat()
    write_text(path, "new")
    after = path.stat()
    assert (after.st_mode, after.st_uid, after.st_gid) == (before.st_mode, before.st_uid, before.st_gid)
    assert read_text(path) == "new"


def test_a_read_only_file_is_not_written_over(path):
    write_text(path, "old")
    path.chmod(0o444)
    with pytest.raises(Mistake, match="read-only"):
        write_text(path, "new")
    assert read_text(path) == "old" and list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="Windows guesses at other users' folders")
def test_the_home_of_an_unknown_user_is_refused(monkeypatch):
    monkeypatch.setenv("RAILBIRD_HOME", "~nobody-here/x")
    with pytest.raises(Mistake, match="RAILBIRD_HOME is '~nobody-here/x'"):
        user_folder()
