"""Naming a league's export, so that it replaces its own earlier files and never another's."""

import re
from collections.abc import Mapping
from hashlib import sha256
from html import unescape
from pathlib import Path

from racecards.library import id_for
from racing.league.model import League

PAGE, RESULTS = ".html", "-results.csv"
_MARK = re.compile(r'<meta name="railbird-league" content="(\w+)">')
_UNMARKED = re.compile(r"<title>(.*?)</title>.*<footer>Run with Railbird", re.DOTALL)


def mark_of(file: Path, league: League) -> str:
    """What tells a league from any other, even from a namesake or a copy."""
    identity = f"{file.stem}\n{league.setup.name}\n{league.setup.seed}"
    return sha256(identity.encode(errors="replace")).hexdigest()[:8]


def export_name(folder: Path, name: str, mark: str, contents: Mapping[str, str]) -> str:
    """The league's plain name or, where other files have that, the name and its mark.

    `contents` are the files to be written, by how their names end.
    """
    plain = id_for(name)
    marked = f"{plain}-{mark}"
    if _read(folder / (marked + PAGE)) is not None:
        return marked
    page = _read(folder / (plain + PAGE)) or ""
    if found := _MARK.search(page):
        is_free = found[1] == mark
    elif found := _UNMARKED.search(page):  # the first release's pages have only a title
        is_free = unescape(found[1]) == name
    elif results := _read(folder / (plain + RESULTS)):  # with no page to go by: results only ever grow
        is_free = contents[RESULTS].startswith(results)
    else:
        is_free = all(_read(folder / (plain + ending)) is None for ending in contents)
    return plain if is_free else marked


def _read(path: Path) -> str | None:
    """None if there is no such file, and nothing if it cannot be read."""
    try:
        return path.read_bytes().decode(errors="replace") if path.is_file() else None
    except OSError:
        return ""
