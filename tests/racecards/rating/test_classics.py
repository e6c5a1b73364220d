"""The built-in cards against their results. `benchmarks/rating.py` prints the figures for all of them."""

import pytest

from racecards.cardfile import read_card
from racecards.library import BUILT_IN
from racecards.rating import refit
from racecards.rating.report import fit_report

FULL_MARGINS = [
    "arc-1986",
    "arc-2009",
    "king-george-1975",
    "pimlico-special-1938",
    "preakness-1973",
    "preakness-1978",
    "preakness-1997",
]


def built_in(card_id):
    return read_card(BUILT_IN / f"{card_id}.toml")


@pytest.mark.parametrize("card_id", FULL_MARGINS)
def test_order_margins_and_time(card_id):
    report = fit_report(built_in(card_id))
    assert report.rank_correlation >= 0.9
    for horse in report.horses:
        assert horse.median_behind == pytest.approx(horse.real_behind, abs=2, rel=0.25)
    assert report.real_time is None or report.median_time == pytest.approx(report.real_time, rel=0.02)


def test_secretariat_runs_away_with_the_belmont():
    secretariat, second, *_ = fit_report(built_in("belmont-1973")).horses
    assert secretariat.win >= 0.9 and 25 <= second.median_behind <= 37


def test_sunday_silence_and_easy_goer_share_the_preakness():
    assert all(horse.win >= 0.3 for horse in fit_report(built_in("preakness-1989")).horses[:2])


def test_jim_dandy_is_still_an_upset():
    jim_dandy, gallant_fox, *_ = fit_report(built_in("travers-1930")).horses
    assert 0.005 < jim_dandy.win < 0.15 and gallant_fox.win > 0.4


@pytest.mark.slow
def test_a_card_is_what_a_rebuild_makes_of_it():
    """If this fails, the rules, the riders or the fit have changed: run `make cards`."""
    card = built_in("preakness-1989")
    assert refit(card) == card
