import pytest

from racecards.library import LibraryCard, find_card
from racing.bots import BOTS
from racing.live_race import LiveRace
from racing.meeting import open_race, run_race
from racing.rules.actions import Throw
from racing.rules.game import RACE
from racing.rules.setup import RaceSetup
from tabletop.room import Room
from tabletop.storage.autosave import wait_for_saves
from tabletop.storage.saves import saved_games
from tabletop.storage.scores import Score, keep_score, score_of, scores
from tests.support.racing import card, horse
from tests.support.screens import race_until, running, settled, text_of
from textual_ui.home.statistics import StatisticsScreen
from textual_ui.racing.choosing.paddock import PaddockScreen
from textual_ui.racing.race.opening import resume_game
from textual_ui.racing.race.screen import RaceScreen
from textual_ui.racing.result.screen import ResultScreen
from textual_ui.settings import Settings

MATCH = card([horse(12, name="Hare"), horse(3, name="Tortoise")], spaces=40)


def saves():
    wait_for_saves()
    return saved_games()


async def test_a_ridden_race_is_continued_with_the_same_dice_and_then_scored():
    entry = find_card("railbird-1")
    async with running(lambda: PaddockScreen(entry, seed=7, riding=[2], straight_off=True)) as pilot:
        left = pilot.app.screen.director
        for _ in range(2):
            await pilot.press("enter")
            await race_until(pilot, lambda: left.choice)
    assert [(save.game, save.title) for save in saves()] == [("race", "Early Bird Sprint")]

    async with running() as pilot:
        assert "Continue" in text_of(pilot)
        await pilot.press("enter")
        director = pilot.app.screen.director
        assert director.playback.race == left.live.state
        await pilot.press("f")
        await race_until(pilot, lambda: isinstance(pilot.app.screen, ResultScreen))
        await settled(pilot)
        assert "your 1 rerun" in text_of(pilot) and "You were" in text_of(pilot)
    throws = [
        [step.action for step in table.steps if isinstance(step.action, Throw)][:4]
        for table in (director.live, run_race(entry.card, 7))
    ]
    assert throws[0] == throws[1] and saves() == []
    (score,) = scores()
    assert (score.subject, score.people, score.helped) == ("railbird-1", (entry.card.horse(2).name,), True)


async def test_own_dice_are_still_asked_for_after_a_break():
    table = open_race(RaceSetup(MATCH), 1)
    async with running(lambda: RaceScreen(LiveRace.of(table, real_dice=True), card_id="")) as pilot:
        await race_until(pilot, lambda: pilot.app.screen.director.wants_dice)
        for digit in "35":
            (line,) = (line for line in text_of(pilot).splitlines() if "Your dice" in line)
            await pilot.click("#status", offset=(line.index(f"[{digit}]"), 0))
        await pilot.press("enter")
    async with running(lambda: resume_game(saves()[0], Settings())) as pilot:
        director = pilot.app.screen.director
        await race_until(pilot, lambda: director.wants_dice)
        assert director.live.state.throw == Throw(3, 5)


@pytest.mark.parametrize("riding", [(), (1,)])
async def test_a_dream_race_is_scored_though_nobody_stays_for_the_chart(riding):
    dream = LibraryCard("", MATCH, is_own=True)
    async with running(lambda: PaddockScreen(dream, seed=3, riding=riding, straight_off=True)) as pilot:
        screen = pilot.app.screen
        assert len(saves()) == len(riding)
        while not screen.director.live.is_over:
            screen.action_confirm()
            screen.run_for(1)
        wait_for_saves()
        assert scores() == [Score("race", "", 3, ("Hare",), ("Hare",) * len(riding))]


async def test_a_replay_is_not_scored():
    async with running(lambda: RaceScreen(LiveRace.of(run_race(MATCH, 1)))) as pilot:
        await race_until(pilot, lambda: isinstance(pilot.app.screen, ResultScreen))
        assert scores() == []


async def test_statistics_count_ridden_races_but_list_no_horse_as_a_player():
    for seed, people in enumerate(([1], [2], [1, 2], [])):
        table = open_race(RaceSetup(MATCH), seed, people)
        while not table.is_over:
            Room(table, BOTS).run()
            if not table.is_over:
                table.play(max(RACE.choices(table.state), key=lambda ride: len(ride.path)))
        keep_score(score_of(table, "match"))
    async with running(StatisticsScreen) as pilot:
        (row,) = (line.split() for line in text_of(pilot).splitlines() if "Classic races" in line)
        assert row[2:5] == ["3", "2", "0"] and "Hare" not in text_of(pilot)
