"""Short leagues on disk, and processes that mistreat them."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from attrs import evolve

from racing.discipline import Discipline
from racing.league import rules
from racing.league.book import file as files
from racing.league.book.file import LeagueFile
from racing.league.founding import default_setup
from racing.league.history import RaceRun, StepResult
from racing.league.model import Stage
from racing.league.room import LeagueRoom
from railbird.api.leagues import LeagueInPlay
from tabletop.game import NOBODY


def short_setup(name="Spring", seed=5):
    return evolve(default_setup(name, seed, stables=2), days=4, disciplines=(Discipline.QUARTER_HORSE,))


def onward(league):
    return StepResult(league) if league.stage is Stage.SEASON_OVER else rules.step(league, stand_in="careful")


def run_out(file):
    """How many races this process ran."""
    races = 0
    while file.league().stage is not Stage.SEASON_OVER:
        races += file.change(onward).race is not None
    return races


def contents(file):
    with file.reading() as book:
        assert book.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return list(book.iterdump())


def in_a_process(trial, file):
    """Run one of the trials below where it is safe to fork. Gives the numbers that it prints."""
    command = [sys.executable, "-m", __name__, trial, str(file.path)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return list(map(int, done.stdout.split()))


def _forked(work):
    if pid := os.fork():
        return pid
    try:
        work()
    except BaseException:
        sys.excepthook(*sys.exc_info())
    os._exit(0)


def _die_before_the_commit(file):
    enter = files.write_step

    def enter_and_die(book, progress):
        book.execute("PRAGMA cache_size = 1")  # so that half-done work spills into the file itself
        enter(book, progress)
        os.kill(os.getpid(), signal.SIGKILL)

    files.write_step = enter_and_die
    file.change(onward)


def kills(file):
    """Kill each step once before its commit, and then a run at some moment. Prints how many died each way."""
    torn = timed = 0
    while (league := file.league()).stage is not Stage.SEASON_OVER:
        onward(league)  # warm, so that the children are killed at work and not while importing
        torn += os.WIFSIGNALED(os.waitpid(_forked(lambda: _die_before_the_commit(file)), 0)[1])
        assert file.league() == league
        file.change(onward)
        runner = _forked(lambda: run_out(file))
        time.sleep(0.002 + torn * 0.007 % 0.03)
        os.kill(runner, signal.SIGKILL)
        timed += os.WIFSIGNALED(os.waitpid(runner, 0)[1])
    print(torn, timed)


def rivals(file):
    """Two processes run one league at once. Each prints how many races it ran."""

    def compete():
        league = LeagueInPlay(room := LeagueRoom(file))
        while not league.is_over:
            league.run(days=1)
            time.sleep(0.005)  # or one would keep the lock throughout
        events = (event for update in room.updates(NOBODY, 0) for event in update.events)
        print(sum(isinstance(event, RaceRun) for event in events), flush=True)

    for pid in [_forked(compete), _forked(compete)]:
        os.waitpid(pid, 0)


if __name__ == "__main__":
    {"kills": kills, "rivals": rivals}[sys.argv[1]](LeagueFile(Path(sys.argv[2])))
