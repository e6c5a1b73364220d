"""A user's folder as the first release left it. Never rewrite it: a new format migrates it."""

import shutil
from pathlib import Path

import pytest

from tabletop.autosave import resume
from tabletop.scores import Score, scores
from tabletop.store import saved_games
from tests.test_every_game import GAMES
from textual_ui.settings import load_settings
from trivia import memory
from trivia.question import Category, Level, Question


@pytest.fixture(autouse=True)
def first_release(home):
    shutil.copytree(Path(__file__).with_name("version-1"), home, dirs_exist_ok=True)


def test_a_save_of_each_game_goes_on_from_its_twentieth_step():
    games, saves = {game.name: game for game, _, _ in GAMES}, saved_games()
    tables = [resume(games[save.game], save)[0] for save in saves]
    assert [(len(table.steps), table.seed, table.is_over) for table in tables] == [(20, 2, False)] * 9


def test_scores_settings_and_answers_are_as_they_were():
    card, settings = Question(Category.CARE, Level.EASY, "Which?", "Hay", ("Sand",)), load_settings()
    assert scores() == [Score("mustang-escape", "", 7, ("Zoë",), ("Zoë",), 14, helped=True)]
    assert (settings.theme, settings.betting, settings.names) == ("light", False, ("Zoë",))
    assert memory.answers("Zoë") == {card.key: memory.LastAnswer(right=False, since=0)}
