"""The line of a form that sets a race's discipline and distance."""

from racing.discipline import Discipline
from textual_ui.widgets.fields import Field, Labelled, Picker


class Conditions(Labelled):
    def __init__(self, discipline: Discipline, distance: str, heats: bool) -> None:
        self.discipline = Picker({kind: kind.label for kind in Discipline}, discipline)
        self.distance = Field(distance, "such as 1 1/4 miles")
        self.heats = Picker({False: "one race", True: "in heats"}, heats)
        super().__init__("Discipline", self.discipline, "Distance", self.distance, "Run", self.heats)
