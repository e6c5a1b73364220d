"""One horse's line in the card editor."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Label

from racecards.draft import TypedHorse
from racing.discipline import Gait
from textual_ui.widgets.fields import Field, Picker

HEADINGS = {
    "post": "",
    "name": "Horse",
    "jockey": "Rider",
    "rank": "",
    "gait": "",
    "bonus": "Bonus",
    "running": "Running blocks",
    "figures": "Class Wins",
}


class HorseLine(Horizontal):
    def __init__(self, horse: TypedHorse) -> None:
        super().__init__(classes="line")
        self._original = horse.original
        self.post = Label(classes="post")
        self.horse_name = Field(horse.name, classes="name")
        self.jockey = Field(horse.jockey, classes="jockey")
        self.apprentice = Picker({False: "vet", True: "app"}, horse.apprentice, classes="rank")
        self.gait = Picker({Gait.TROTTER: "T", Gait.PACER: "P"}, horse.gait, classes="gait")
        self.bonus = Field(horse.bonus, classes="bonus")
        self.running = Field(horse.running, classes="running")
        self.figures = Label(classes="figures")

    def compose(self) -> ComposeResult:
        yield from (self.post, self.horse_name, self.jockey, self.apprentice, self.gait)
        yield from (self.bonus, self.running, self.figures)

    @property
    def typed(self) -> TypedHorse:
        rider = self.jockey.value, self.apprentice.value
        numbers = self.bonus.value, self.running.value
        return TypedHorse(self._original, self.horse_name.value, *rider, self.gait.value, *numbers)

    def show_figures(self, class_: int, chance: str) -> None:
        self.figures.update(Text.assemble(f"{class_:>5}", (f"{chance:>5}", "bold green")))
