"""A user's folder in each version of the formats. Never rewrite one: a new format migrates it."""

import shutil
from pathlib import Path

import pytest

from racecards.draft import read_draft
from racing.betting.bets import Bet, Kind
from tabletop import store
from tabletop.autosave import resume
from tabletop.errors import MovedOn
from tabletop.scores import Score, keep_score, scores
from tabletop.store import Save, saved_games
from tests.test_every_game import GAMES
from textual_ui.day.slip_draft import SlipDraft
from textual_ui.settings import load_settings
from trivia import memory
from trivia.game import horse_sense
from trivia.question import Category, Level, Question


@pytest.fixture
def first_release(home):
    shutil.copytree(Path(__file__).with_name("version-1"), home, dirs_exist_ok=True)


@pytest.fixture
def version_2(home):
    shutil.copytree(Path(__file__).with_name("version-2"), home, dirs_exist_ok=True)


def test_a_save_of_each_game_goes_on_from_its_twentieth_step(first_release):
    games, saves = {game.name: game for game, _, _ in GAMES}, saved_games()
    tables = [resume(games[save.game], save)[0] for save in saves]
    assert [(len(table.steps), table.seed, table.is_over) for table in tables] == [(20, 2, False)] * 9


def test_scores_settings_and_answers_are_as_they_were(first_release):
    card, settings = Question(Category.CARE, Level.EASY, "Which?", "Hay", ("Sand",)), load_settings()
    assert scores() == [Score("mustang-escape", "", 7, ("Zoë",), ("Zoë",), 14, helped=True)]
    assert (settings.theme, settings.betting, settings.names) == ("light", False, ("Zoë",))
    assert memory.answers("Zoë") == {card.key: memory.LastAnswer(right=False, since=0)}


def test_the_first_releases_saves_and_scores_can_be_added_to(first_release):
    (old,) = scores()
    keep_score(new := Score("mustang-escape", "", 7, (), ("Zoë",)), "the same deal")
    record, save = store.read(saved_games()[-1])
    store.keep(save, record)
    assert scores() == [old, new] and saved_games()[0] == save


def test_version_2_keeps_help_by_seat_the_pack_drafts_and_ended_games(version_2):
    card, sense = saved_games()
    table, _ = resume(horse_sense(), sense)
    assert (len(table.steps), table.helped_seats, table.setup.pack) == (20, {0}, "ponies")
    assert read_draft(store.read(card)[0]).distance == "1 1/"
    assert SlipDraft(Save("day", "", ""), "race 0, seat 1").read() == (Bet(Kind.EXACTA, (2, 1), 1234_00),)
    assert [(score.seed, score.unaided) for score in scores()] == [(7, ("Bob",)), (7, ())]
    with pytest.raises(MovedOn):
        store.keep(Save("over", "corrals", "Deal 1"), "{}")
