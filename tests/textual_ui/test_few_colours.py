import os
import re
import subprocess
import sys
from itertools import combinations
from math import dist
from statistics import mean

import pytest
from rich.color import ColorType

from herd.deck import full_deck
from tests.support.screens import running
from textual_ui.art.cloths import CLOTHS
from textual_ui.art.horses.builds import SPORTING
from textual_ui.art.horses.coats import COATS
from textual_ui.art.horses.figure import outlined
from textual_ui.art.horses.hide import Hide, coloured
from textual_ui.art.palette import contrast, lightness_chroma_hue, oklab, one_of_256, rgb, shown
from textual_ui.settings import change_settings

JUST_SEEN = 0.02
"""About the least distance in Oklab that the eye notices."""


def in_256(colour):
    return shown(one_of_256(rgb(colour)))


def test_any_two_coats_stay_apart():
    hides = {Hide.of(card).coat: card for card in full_deck()}
    true, few = {}, {}
    for coat, card in hides.items():
        pixels = coloured(Hide(coat, "", 1, False), outlined(SPORTING, 18)).values()
        true[card.name], few[card.name] = ([oklab(see(each)) for each in pixels] for see in (rgb, in_256))
    for one, other in combinations(true, 2):
        was, now = (mean(map(dist, seen[one], seen[other])) for seen in (true, few))
        assert now >= min(was, max(JUST_SEEN, was / 4)), (one, other, was, now)


@pytest.mark.parametrize(
    "colour", [*(coat.body for coat in COATS.values()), *(each.colour for each in CLOTHS)]
)
def test_a_coat_or_a_cloth_keeps_its_hue(colour):
    (_, chroma, hue), (_, now_chroma, now_hue) = map(lightness_chroma_hue, (rgb(colour), in_256(colour)))
    if chroma > 0.04:
        assert now_chroma > 0.04 and abs((hue - now_hue + 180) % 360 - 180) < 35


def test_saddlecloths_stay_apart():
    assert min(dist(*(oklab(in_256(each.colour)) for each in pair)) for pair in combinations(CLOTHS, 2)) > 0.1


async def drawn(monkeypatch, term, colorterm=""):
    monkeypatch.setenv("TERM", term)
    monkeypatch.setenv("COLORTERM", colorterm)
    async with running() as pilot:
        return [segment for strip in pilot.app.screen._compositor.render_strips() for segment in strip]


@pytest.mark.skipif(os.name != "posix", reason="Windows does not go by TERM")
@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize(
    ("term", "kind"), [("xterm-256color", ColorType.EIGHT_BIT), ("xterm", ColorType.STANDARD)]
)
async def test_words_are_legible_in_the_terminals_own_colours(monkeypatch, theme, term, kind):
    change_settings(theme=theme)
    segments = await drawn(monkeypatch, term)
    styles = {style for text, style, _ in segments if re.search("[a-z]", text)}
    assert {colour.type for style in styles for colour in (style.color, style.bgcolor)} == {kind}
    assert min(contrast(style.color.triplet, style.bgcolor.triplet) for style in styles) >= 4


@pytest.mark.skipif(os.name != "posix", reason="Windows does not go by TERM")
async def test_the_dawn_is_blue_and_truecolour_is_left_alone(monkeypatch):
    assert 17 in {style.bgcolor.number for _, style, _ in await drawn(monkeypatch, "xterm-256color")}
    segments = await drawn(monkeypatch, "xterm-256color", "truecolor")
    assert {style.bgcolor.type for _, style, _ in segments} == {ColorType.TRUECOLOR}


@pytest.mark.skipif(os.name != "posix", reason="Windows does not go by TERM")
def test_commands_print_the_chosen_colours():
    terminal = {"TERM": "xterm-256color", "COLORTERM": "", "FORCE_COLOR": "1"}
    command = [sys.executable, "-m", "railbird", "card", "check", "belmont-1973"]
    printed = subprocess.check_output(command, env=os.environ | terminal)
    assert all(b"48;5;%dm" % one_of_256(rgb(each.colour)) in printed for each in CLOTHS[:5])
