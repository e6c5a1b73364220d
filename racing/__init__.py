"""Win, Place & Show: cards as values, the rules, bots and charts."""

from pathlib import Path

from racing.card import Card
from racing.horse import Horse
from racing.meeting import run_race
from racing.public.read import race_from_json
from racing.public.write import race_to_json
from racing.rules import house
from tabletop.inputs.arguments import path_argument

__all__ = ["Card", "Horse", "load_rulebook", "race_from_json", "race_to_json", "run_race"]


def load_rulebook(path: str | Path) -> house.Rulebook:
    """Read a rules file. What it leaves out stays standard, and a fault in it is a Mistake."""
    return house.load_rulebook(path_argument("path", path))
