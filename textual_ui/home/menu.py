"""Where the home screen leads. Screens are named, not imported, so that the first one opens quickly."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from textual.screen import Screen

from tabletop.errors import Mistake
from tabletop.storage.saves import Save, saved_games
from textual_ui.games import GAMES, RESUMABLE, new_game, resume_game

if TYPE_CHECKING:
    from textual_ui.app import RailbirdApp


class Destination(NamedTuple):
    title: str
    blurb: str
    open: Callable[[], Screen[Any]]
    save: Save | None = None


def screen_named(path: str) -> Callable[..., Screen[Any]]:
    module, _, name = path.rpartition(".")
    return lambda *details: getattr(import_module(f"textual_ui.{module}"), name)(*details)


def _place(title: str, blurb: str, path: str) -> Destination:
    return Destination(title, blurb, screen_named(path))


def _game(name: str) -> Destination:
    return Destination(GAMES[name].title, GAMES[name].blurb, partial(new_game, name))


_SET_ASIDE = screen_named("home.damaged_file.SetAside")
_FIRST_RIDE = _place(
    "First ride", "New here? Learn to race in two minutes", "racing.first_ride.opening.first_ride"
)
_STATISTICS = _place("Statistics", "Your wins and records in every game", "home.statistics.StatisticsScreen")
_SETTINGS = _place("Settings", "Theme, animation, and your own house rules", "home.settings.SettingsScreen")
PRACTICE = _place(
    "Practice", "Trivia alone, with missed questions coming back", "trivia.practice.PracticeScreen"
)
HERD_MENU = (
    *(_game(name) for name, game in GAMES.items() if game.folder in ("herd.trail", "herd.solitaire")),
    _place("Horse guide", "Breeds, colours, markings and words", "herd.cards.guide.GuideScreen"),
)


def _games(betting: bool) -> list[Destination]:
    day = _game("race-day")
    return [
        _place(
            "Classic races",
            "Watch or ride the great races, space by space",
            "racing.choosing.browser.BrowserScreen",
        ),
        _place(
            "Dream race", "Any horses, any distance, or name your own", "racing.choosing.dream.DreamScreen"
        ),
        day if betting else day._replace(blurb="Six races, and a purse to ride for"),
        _place("League", "A season with your own stable", "racing.league.lobby.front_door"),
        _place("Herd Your Horses", "Six family games, and a guide to horses", "herd.menu.HerdMenuScreen"),
        _place("Horse Sense", GAMES["horse-sense"].blurb, "trivia.menu.HorseSenseMenuScreen"),
    ]


def saves_on_offer(app: "RailbirdApp") -> list[Save]:
    try:
        return [save for save in saved_games() if save.game in RESUMABLE]
    except Mistake as mistake:
        app.warn(mistake)
        return []


def continuing(save: Save) -> Destination:
    return Destination(
        "Continue", f"{RESUMABLE[save.game].title}: {save.title}", partial(resume_game, save), save
    )


def menu(app: "RailbirdApp") -> list[Destination]:
    saves, games = saves_on_offer(app), _games(app.settings.betting)
    places = [*games, _FIRST_RIDE] if app.settings.has_ridden else [_FIRST_RIDE, *games]
    if saves:
        others = _place("Saved games", f"{len(saves)} in progress", "home.saves.SavesScreen")
        places = [continuing(saves[0]), *places, others]
    damaged = [
        Destination(
            "A damaged file", f"Set {path.name} aside, and begin a new one", partial(_SET_ASIDE, path)
        )
        for path in app.damaged_files
    ]
    return [*damaged, *places, _STATISTICS, _SETTINGS]


def everywhere(app: "RailbirdApp") -> list[Destination]:
    """The home screen's places, and those of the menus beneath it."""
    new_card = _place("New card", "Type in a race of your own", "racing.editor.screen.EditorScreen")
    return [*(to for to in menu(app) if not to.save), *HERD_MENU, PRACTICE, new_card]
