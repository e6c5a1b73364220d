"""Commands as processes of their own, in surroundings that are against them."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.commands import json_of
from tests.support.programs import program

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a POSIX shell")
RAILBIRD = [sys.executable, "-m", "railbird"]
ODDS = ["odds", "belmont-1973", "--races", "200", "--seed", "1"]


def ending(words, before=(), **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    options.setdefault("env", os.environ | {"PYTHONWARNINGS": "ignore::EncodingWarning"})  # Numba has one
    done = subprocess.run([*before, *RAILBIRD, *words.split()], encoding="utf-8", timeout=120, **options)
    return done.returncode, done.stderr


@pytest.mark.parametrize("words", ["guide bay", "rules", "--help"])
def test_a_full_disk_is_named(words):
    with Path("/dev/full").open("wb") as full:
        said = ending(words, stdout=full)
    assert said == (1, "railbird: the output cannot be written (no space left on device).\n")


def test_a_closed_output_is_named():
    code, said = ending("--version", ["sh", "-c", 'exec "$@" >&-', "sh"])
    assert code == 1 and said.startswith("railbird: the output cannot be written")


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert ending("guide bay", stdout=pipe) == (1, "")


@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        (".", 2, "entered (permission denied)"),
        ("cards", 0, "read, so your own cards are not listed"),
    ],
)
def test_a_locked_folder_is_named(home, name, code, cause):
    as_a_user = [] if os.geteuid() else [program("setpriv"), "--bounding-set=-dac_override,-dac_read_search"]
    (folder := home / name).mkdir(exist_ok=True)
    folder.chmod(0)
    try:
        said = ending("cards --json", as_a_user)
    finally:
        folder.chmod(0o700)
    assert said == (code, f"railbird: {folder}: the folder cannot be {cause}.\n")


@pytest.mark.parametrize(
    ("setting", "is_ascii"), [("LC_ALL=C", True), ("LC_ALL=C PYTHONIOENCODING=utf-8", False)]
)
def test_the_c_locale_gets_ascii_unless_utf_8_is_asked_for(setting, is_ascii):
    assert subprocess.check_output(["env", *setting.split(), *RAILBIRD, "guide"]).isascii() == is_ascii


def test_a_dumb_terminal_is_told_what_works():
    ours, theirs = os.openpty()
    with os.fdopen(ours, "rb", 0) as screen, os.fdopen(theirs, "wb") as terminal:
        code, _ = ending("", ["env", "TERM=dumb"], stdin=terminal, stdout=terminal, stderr=terminal)
        said = screen.read(1000).decode()
    assert code == 2 and "TERM is 'dumb'" in said and "railbird race CARD" in said


@pytest.mark.slow
def test_odds_are_the_same_with_numba_switched_off(home):
    settings = {"NUMBA_DISABLE_JIT": "1", "NUMBA_CACHE_DIR": str(home)}
    printed = subprocess.check_output([*RAILBIRD, *ODDS, "--json"], env=os.environ | settings)
    assert json.loads(printed) == json_of(*ODDS)


_INTERRUPTED = """
import os, signal, sys
from numba.core import event
class Interrupt(event.Listener):
    sent = False
    def on_start(self, _):
        if not self.sent:
            self.sent = True
            class Callback:
                __del__ = lambda _: (os.kill(os.getpid(), signal.SIGINT), sum(range(100_000)))
            Callback()  # as in the compiler's own callbacks, an exception here is dropped
    def on_end(self, _): pass
event.register("numba:compile", Interrupt())
from railbird.cli.main import main
main(sys.argv[1:])
"""


@pytest.mark.slow
def test_ctrl_c_stops_the_first_compile(home):
    done = subprocess.run(
        [sys.executable, "-c", _INTERRUPTED, *ODDS],
        # Numba opens a file in the default encoding, and the warning would join our message.
        env=os.environ | {"NUMBA_CACHE_DIR": str(home), "PYTHONWARNDEFAULTENCODING": ""},
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (done.returncode, done.stdout, done.stderr.strip()) == (130, b"", b"railbird: stopped.")
