"""The graph of a finished race's chances."""

from typing import TYPE_CHECKING

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Label

from racing.card import Card
from racing.rules.game import RaceHistory
from textual_ui.art.cloths import cloth
from textual_ui.racing.waiting import WORKING
from textual_ui.reports.layout import percent
from textual_ui.widgets.background import in_thread
from textual_ui.widgets.graph import Graph, Plot, Series

if TYPE_CHECKING:
    from racing.odds.live import Story


class StoryGraph(Vertical):
    DEFAULT_CSS = """
    StoryGraph { height: 15; margin-top: 1; }
    .-tall StoryGraph { height: 21; }
    """
    DEFAULT_CLASSES = "framed"
    BORDER_TITLE = "Winning chances, turn by turn"

    def __init__(self, history: RaceHistory) -> None:
        super().__init__()
        self._history = history

    def compose(self) -> ComposeResult:
        yield Label(WORKING, classes="remark")
        yield Graph()

    @work
    async def on_mount(self) -> None:
        story = await in_thread(self._work_out)
        self.query_one(Label).update(Text(_caption(self._history.setup.card, story)))
        self.query_one(Graph).show(_plot(self._history.setup.card, story))

    def _work_out(self) -> "Story":
        from racing.odds.live import story_of

        return story_of(self._history.copy())


def _caption(card: Card, story: "Story") -> str:
    if story.winner is None or story.turning_point is None:
        return "Nobody won."
    before, after = story.swings[story.turning_point - 1 : story.turning_point + 1]
    when = f"turn {after.turn}" + f" of heat {after.heat}" * card.heats
    rise = " to ".join(percent(swing.chances[story.winner - 1]) for swing in (before, after))
    return f"The turning point was {when}: {card.horse(story.winner).name} went from {rise}."


def _plot(card: Card, story: "Story") -> Plot:
    series = [
        Series(f" {post} ", [swing.chances[post - 1] for swing in story.swings], *cloth(card, post))
        for post in sorted(card.posts, key=lambda post: post == story.winner)
    ]
    ticks = [
        f"heat {swing.heat}" * (swing.turn == 1) if card.heats else str(swing.turn or "gate")
        for swing in story.swings
    ]
    mark = (story.turning_point, " turning point ") if story.turning_point else None
    return Plot(series, ticks, 0, 1, percent, mark)
