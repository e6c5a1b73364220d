"""The menus, and the windows that open over any screen."""

from tabletop.inputs.files import user_folder
from tabletop.storage.autosave import new_save
from tabletop.storage.saves import keep
from tabletop.storage.scores import Score, keep_score
from tabletop.words import listed
from tests.textual_ui.pictures.scene import FAMILY, Scene, reading
from textual_ui.games import GAMES
from textual_ui.herd.menu import HerdMenuScreen
from textual_ui.home.saves import SavesScreen
from textual_ui.home.settings import SettingsScreen
from textual_ui.home.statistics import StatisticsScreen


def _many_saves():
    for number, name in enumerate([*GAMES] * 2):
        keep(new_save(name, listed(FAMILY[: 1 + number % 3])), "{}")


def _damaged_saves():
    (user_folder() / "saves.sqlite").write_bytes(b"hay" * 999)


def _many_scores():
    for seed, name in enumerate([*GAMES] * 5):
        keep_score(Score(name, "", seed, (FAMILY[seed % 6],), FAMILY[:4], 12 + seed, helped=seed % 7 == 0))


SCENES = {
    "home": Scene(needs=reading("First ride", "Settings"), is_main=True),
    "home-with-saves": Scene(before=_many_saves, needs=reading("Continue", "Saved games", "Settings")),
    "saves": Scene(SavesScreen, before=_many_saves, is_main=True),
    "give-up": Scene(SavesScreen, ("x",), before=_many_saves),
    "damaged-file": Scene(keys=("enter",), before=_damaged_saves, needs=reading("Set it aside")),
    "herd-menu": Scene(HerdMenuScreen, is_main=True),
    "settings": Scene(SettingsScreen, is_main=True),
    "statistics-new": Scene(StatisticsScreen),
    "statistics": Scene(StatisticsScreen, before=_many_scores, is_main=True),
    "palette": Scene(keys=("ctrl+p",), has_titles=True),
    "help": Scene(keys=("question_mark",), is_main=True),
}
