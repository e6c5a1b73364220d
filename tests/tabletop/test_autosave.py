import subprocess
import sys

import pytest

from racing.bots import BOTS
from racing.meeting import open_race
from racing.rules.game import RACE
from racing.rules.setup import RaceSetup
from tabletop import Mistake
from tabletop.errors import MovedOn
from tabletop.room import Room
from tabletop.storage import saves
from tabletop.storage.autosave import Saver, autosave, new_save, resume, wait_for_saves
from tabletop.storage.scores import score_of, scores
from tests.support.racing import card

KILLED = """
import os
from tests.tabletop.test_autosave import saving_race, wait_for_saves
room, _ = saving_race()
for _ in range(20):
    room.advance()
wait_for_saves()
for _ in range(20):
    room.advance()
os._exit(9)
"""


def saving_race(on_failure=pytest.fail):
    room = Room(open_race(RaceSetup(card(spaces=200)), 4), BOTS)
    save = new_save("race", "Robert'); DROP TABLE saves;--")
    autosave(room, Saver(save, on_failure), score_of)
    return room, save


def test_a_killed_game_resumes_with_the_same_dice_to_come():
    assert subprocess.run([sys.executable, "-c", KILLED]).returncode == 9
    (save,) = saves.saved_games()
    resumed, unbroken = resume(RACE, save)[0], open_race(RaceSetup(card(spaces=200)), 4)
    assert len(resumed.steps) >= 20 and save.title.startswith("Robert');")
    for table in (resumed, unbroken):
        Room(table, BOTS).run()
    assert resumed.steps == unbroken.steps


def test_an_undo_is_saved_and_a_finished_game_leaves_the_store():
    room, save = saving_race()
    for _ in range(5):
        room.advance()
    room.take_back(2)
    assert len(resume(RACE, save)[0].steps) == 2
    room.run()
    wait_for_saves()
    assert saves.saved_games() == []


def test_a_store_that_cannot_be_written_is_reported_and_play_goes_on(home):
    (home / "saves.sqlite").write_bytes(b"hay" * 999)
    failures = []
    room, _ = saving_race(failures.append)
    room.run()
    wait_for_saves()
    (failure,) = failures
    assert room.is_over and "damaged" in str(failure) and len(scores()) == 1


def test_a_damaged_record_is_named():
    save = new_save("race", "Ours")
    saves.keep(save, '{"format": 1, "ga')
    with pytest.raises(Mistake, match="Ours: its record is damaged"):
        resume(RACE, save)


def second_window(save, failures):
    table, save = resume(RACE, save)
    autosave(room := Room(table, BOTS), Saver(save, failures.append), score_of)
    return room


def test_a_stale_window_cannot_overwrite_a_newer_save():
    first, save = saving_race()
    stale = second_window(save, failures := [])
    for room, steps in ((first, 9), (stale, 2)):
        for _ in range(steps):
            room.advance()
        wait_for_saves()
    assert [type(failure) for failure in failures] == [MovedOn]
    assert len(resume(RACE, save)[0].steps) == 9


@pytest.mark.parametrize("ending", ["finished", "given up"])
@pytest.mark.parametrize("stale_play", [lambda room: room.advance(), lambda room: room.run()])
def test_a_stale_window_neither_brings_a_game_back_nor_scores_it(ending, stale_play):
    first, save = saving_race()
    stale = second_window(save, failures := [])
    wait_for_saves()
    first.run() if ending == "finished" else saves.give_up(save)
    stale_play(stale)
    wait_for_saves()
    assert "finished or given up" in str(failures[0])
    assert saves.saved_games() == [] and len(scores()) == (ending == "finished")


def test_a_game_that_is_undone_after_its_end_is_saved_again_and_counts_once():
    room, save = saving_race()
    room.run()
    room.take_back(3)
    assert len(resume(RACE, save)[0].steps) == 3
    room.run()
    wait_for_saves()
    assert saves.saved_games() == [] and len(scores()) == 1


def test_a_game_is_saved_afresh_when_the_file_has_been_taken_away(home):
    room, save = saving_race()
    wait_for_saves()
    (home / "saves.sqlite").unlink()
    room.advance()
    assert len(resume(RACE, save)[0].steps) == 1
