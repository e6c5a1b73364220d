"""What the guide says of the positions that a learner can ride into. EVERY_RIDE=1 tries them all."""

import os
import re
from functools import cache

from racing.chart.standings import standings
from racing.rules.game import reachable
from tabletop.dice import Dice
from tabletop.room import Room
from tests.support.rooms import table_in
from textual_ui.racing.first_ride.ideas import Idea, best_space, lessons
from textual_ui.racing.first_ride.stakes import CARD, RIVALS, YOU, open_stakes
from textual_ui.racing.first_ride.words import WELCOME, advice, feedback, verdict

POSITIONS_A_TURN = None if os.environ.get("EVERY_RIDE") else 40
COURSE = open_stakes().setup.course
POSTS = {horse.name: post for post, horse in enumerate(CARD.horses, 1)}
CHAPTERS = [Idea.COUNT, Idea.LANES, Idea.BEND, Idea.PASSING, Idea.FINISH]


def so_far(table):
    return list(lessons(table, len(table.steps)))


@cache
def every_ride():
    """Each lesson with all its moves, and the ideas met on the way to each finish."""
    moves, endings, tables = [], set(), [table_in(open_stakes())]
    while tables:
        positions = {}
        for table in tables:
            Room(table, RIVALS).run()
            taught = so_far(table)
            ideas = tuple(dict.fromkeys(lesson.idea for lesson in taught))
            if table.is_over:
                endings.add(ideas)
                continue
            branches = {ride: table.copy() for ride in reachable(table.state).values()}
            moves.append((taught[-1], [branch.play(ride).events[0] for ride, branch in branches.items()]))
            positions |= {(ideas, branch.state.runners): branch for branch in branches.values()}
        tables = Dice.seeded(1).shuffled(positions.values())[:POSITIONS_A_TURN]
    return moves, endings


def named(words):
    return next(post for name, post in POSTS.items() if name in words)


def figures(words):
    return [int(figure) for figure in re.findall(r"\d+", words)]


def lane(cell):
    return cell // COURSE.width + 1


def bend_length(lane):
    return COURSE.straight[(lane - 1) * COURSE.width : lane * COURSE.width].count(False)


def past_the_line(cell):
    return (COURSE.progress[cell] - COURSE.finish) // COURSE.unit


def test_every_way_of_riding_meets_the_five_ideas_in_order():
    moves, endings = every_ride()
    assert len(moves) > 100
    assert {tuple(idea for idea in ideas if idea in CHAPTERS) for ideas in endings} == {tuple(CHAPTERS)}


def test_the_advice_is_true_of_every_position():
    for lesson, moves in every_ride()[0]:
        words, race = advice(lesson), lesson.race
        assert best_space(lesson) in {move.end for move in moves}
        match lesson.idea:
            case Idea.COUNT:
                block, white, count = figures(words)
                assert (white, block + white, count) == (race.throw.white, count, race.count(YOU))
            case Idea.LANES:
                own_lane = [m for m in moves if {lane(cell) for cell in m.cells} == {lane(m.start)}]
                assert max(own_lane, key=lambda move: move.end).blocked_by == named(words)
                assert any(not move.lost for move in moves)
            case Idea.BEND:
                assert figures(words) == [bend_length(1), bend_length(4)]
                assert lane(best_space(lesson)) < lane(race.leg.cell) or lane(race.leg.cell) == 1
            case Idea.PASSING:
                assert any(COURSE.passing[move.end] and move.cells for move in moves)
            case Idea.SLIP:
                assert COURSE.passing[race.leg.cell] and named(words) in {m.slipped_past for m in moves}
            case Idea.ONWARD if "bonus" in words:
                total, bonus = figures(words)
                assert total == race.throw.red + race.throw.white
                assert bonus == race.count(YOU) - race.throw.white - CARD.horse(YOU).running[race.turn - 1]
            case Idea.ONWARD:
                assert figures(words) == [race.count(YOU)]
            case Idea.FINISH if "Nobody" in words:
                assert all(runner.rank is None for runner in race.runners)
            case Idea.FINISH:
                first = race.runner(named(words))
                assert first.rank == min(runner.rank for runner in race.runners if runner.rank is not None)
                assert figures(words) == ([] if race.at_wire else [past_the_line(first.cell)])


def test_the_feedback_is_true_of_every_move():
    def ahead(race, move):
        return sum(COURSE.progress[runner.cell] > COURSE.progress[move.end] for runner in race.runners)

    truths = {
        "Over the line": lambda words, race, move: figures(words) == [past_the_line(move.end)],
        "Whoosh": lambda words, race, move: race.runner(named(words)).cell in move.cells,
        "On the stripes": lambda words, race, move: COURSE.passing[move.end],
        "Blocked by": lambda words, race, move: (
            race.runner(named(words)).cell == move.end + 1
            and figures(words) == [race.count(YOU) - len(move.cells)]
        ),
        "You stopped": lambda words, race, move: COURSE.passing[move.end] and figures(words) == [move.lost],
        "On the rail": lambda words, race, move: lane(move.end) == 1,
        "Lane": lambda words, race, move: (
            figures(words) == [lane(move.end), bend_length(lane(move.end)) - bend_length(1)]
        ),
        "No stripes": lambda words, race, move: not COURSE.passing[move.end],
        "Neatly out": lambda words, race, move: (
            not move.lost and COURSE.progress[move.end] >= COURSE.progress[race.runner(named(words)).cell]
        ),
        "And you're off": lambda words, race, move: race.turn == 1 and not move.lost,
        "All": lambda words, race, move: (
            figures(words)[0] == race.count(YOU) and (*figures(words), 1)[1] == 1 + ahead(race, move)
        ),
    }
    heard = set()
    for lesson, moves in every_ride()[0]:
        for move in moves:
            words = feedback(lesson, move)
            heard.add(kind := next(kind for kind in truths if words.startswith(kind)))
            assert truths[kind](words, lesson.race, move), words
    assert heard == set(truths)


def test_taking_the_advice_wins_in_seven_moves_and_under_300_words():
    table = table_in(open_stakes())
    Room(table, RIVALS).run()
    while not table.is_over:
        table.play(reachable(table.state)[best_space(so_far(table)[-1])])
        Room(table, RIVALS).run()
    taught = so_far(table)
    said = [WELCOME, *map(advice, taught), *(feedback(lesson, lesson.move) for lesson in taught)]
    assert [lesson.idea for lesson in taught] == list(Idea)
    assert len(" ".join([*said, verdict(table.state)]).split()) < 300
    assert standings(table.state)[0].post == YOU and "win" in verdict(table.state)
