from attrs import evolve

from herd.trail.game import TRAIL_GAMES
from herd.trail.setup import Kind
from herd.trail.standard import standard_setup
from herd.trail.state import Phase
from tabletop.history import Step
from tabletop.record import read_record, write_record
from tabletop.room import Room
from tabletop.seats import Seat
from tabletop.storage.scores import Score, keep_score, score_of, scores
from tabletop.storage.statistics import Tally, tally
from tabletop.table import Table

WON = Score("corrals", "words", 7, ("Ann",), ("Ann",), 3)
LOST = evolve(WON, winners=(), figure=9)
WON_WITH_HELP = evolve(WON, subject="words, helped", helped=True)


def test_another_game_of_the_same_deal_erases_nothing():
    bobs = evolve(LOST, people=("Bob",))
    for game, score in enumerate((WON, LOST, bobs)):
        keep_score(score, f"game {game}")
    assert scores() == [WON, LOST, bobs]


def test_a_game_that_is_stuck_undone_and_won_counts_once():
    for score in (LOST, WON_WITH_HELP):
        keep_score(score, "ours")
    assert scores() == [WON_WITH_HELP]


def test_playing_about_after_a_win_cannot_spoil_it():
    for score in (WON, LOST, WON_WITH_HELP):
        keep_score(score, "ours")
    assert scores() == [WON]


def table_where_ann_had_a_hint():
    table = Table(
        TRAIL_GAMES[Kind.ESCAPE], standard_setup(Kind.ESCAPE, ["Ann", "Bob"]), [Seat("Ann"), Seat("Bob")], 1
    )
    Room(table, {}).run()
    assert table.actor == 0
    table.note_help()
    return table


def won_by(table, seat, turn):
    end, twin = evolve(table.state, phase=Phase.OVER, winner=seat, round=turn), table.copy()
    twin.steps.append(Step(seat, None, end, ()))
    return twin


def test_one_players_hint_does_not_mark_anothers_win():
    table = table_where_ann_had_a_hint()
    table = read_record(table.game, write_record(table))
    games = [score_of(won_by(table, 0, 12)), score_of(won_by(table, 1, 15))]
    assert tally(games, "Ann") == Tally(played=2, won=1, helped=1, figures=())
    assert tally(games, "Bob") == Tally(played=2, won=1, helped=0, figures=(15,))


def test_help_in_a_record_of_the_first_release_counts_for_everyone():
    table = table_where_ann_had_a_hint()
    record = {key: value for key, value in write_record(table).items() if key != "helped_seats"}
    assert read_record(table.game, record).helped_seats == {0, 1}
