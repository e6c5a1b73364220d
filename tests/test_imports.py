"""What importing really loads, which import-linter cannot see through other libraries."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
CORE = ("tabletop", "racing", "racecards", "herd", "trivia")


def loaded_by(modules, then="pass"):
    script = f"import sys, {', '.join(modules)}; {then}; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, capture_output=True, text=True)
    return set(run.stdout.split())


def test_the_core_never_imports_textual():
    paths = (path.relative_to(ROOT) for package in CORE for path in (ROOT / package).rglob("[!_]*.py"))
    loaded = loaded_by(".".join(path.with_suffix("").parts) for path in paths)
    assert {"racing.odds.compiled", "trivia.game"} <= loaded
    assert not loaded & {"textual", "rich", "click", "textual_ui"}


def test_a_game_played_out_by_the_computer_needs_no_textual():
    assert "textual" not in loaded_by(
        ["railbird"], then="[railbird.play_out(n) for n in railbird.games()[1:]]"
    )


def test_importing_railbird_loads_nothing_until_it_is_used():
    assert not loaded_by(["railbird"]) & {*CORE, "textual_ui", "attrs"}
