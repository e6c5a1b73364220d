"""The table and its records, on a toy game: roll a die, then take up to that many, racing to 12."""

import pytest
from attrs import evolve, frozen

from tabletop import Mistake
from tabletop.game import CHANCE, NOBODY, Game, Outcome
from tabletop.record import read_record, write_record
from tabletop.room import Room
from tabletop.seats import Seat
from tabletop.table import Table
from tests.support.rooms import undo


@frozen
class Pile:
    goal: int = 12
    turn: int = 0
    die: int = 0
    secret: str = "hidden"


@frozen
class Roll:
    die: int


@frozen
class Take:
    amount: int


def apply(pile, action):
    if isinstance(action, Roll):
        return evolve(pile, die=action.die), ("rolled",)
    return evolve(pile, goal=pile.goal - action.amount, turn=pile.turn + 1, die=0), (f"took {action.amount}",)


def check(pile, action):
    legal = 1 <= action.amount <= pile.die if isinstance(action, Take) else not pile.die
    return None if legal else "not now."


TOY = Game(
    name="toy",
    setup_type=Pile,
    action_types=(Roll, Take),
    seats=lambda setup: 2,
    start=lambda pile: pile,
    actor=lambda pile: NOBODY if pile.goal <= 0 else pile.turn % 2 if pile.die else CHANCE,
    choices=lambda pile: [Take(amount) for amount in range(1, pile.die + 1)],
    chance=lambda pile, dice: Roll(dice.at(pile.turn).roll()),
    check=check,
    apply=apply,
    outcome=lambda pile, seats: Outcome(names=tuple(s.name for s in seats), winning_seats=(~pile.turn % 2,)),
    view=lambda pile, seat: evolve(pile, secret=""),
    reveals=lambda event: event == "took 5",
)
BOTS = {"timid": lambda pile, dice: Take(1)}


def table_after(*actions):
    table = Table(TOY, Pile(), [Seat("Zoë"), Seat("Bot", "timid")], 3)
    for action in actions:
        table.play(action)
    return table


def test_the_table_runs_until_a_person_must_act():
    table = table_after(Roll(3), Take(2))
    Room(table, BOTS).run()
    assert [step.actor for step in table.steps] == [CHANCE, 0, CHANCE, 1, CHANCE]
    assert table.waits_for_person and not Room(table, BOTS).advance()


def test_bots_and_seats_see_only_their_view():
    table = table_after(Roll(3), Take(2), Roll(1))
    assert table.ask(lambda pile, dice: pile.secret) == ""


def test_undo_goes_back_past_bots_and_forced_moves_to_a_real_choice():
    table = table_after(Roll(3), Take(2), Roll(4), Take(3), Roll(1), Take(1))
    assert undo(table)
    assert table.state == Pile(die=3)
    assert not undo(table)


def test_undo_stops_where_a_secret_was_shown():
    table = table_after(Roll(3), Take(2), Roll(6), Take(5))
    assert not undo(table)
    assert len(table.steps) == 4


def test_a_record_is_plain_data_and_later_keys_are_passed_over():
    record = write_record(table_after(Roll(3), Take(2)))
    assert record["format"] == 1
    assert record["actions"] == [{"do": "Roll", "die": 3}, {"do": "Take", "amount": 2}]
    assert read_record(TOY, record | {"added later": 1}).state == Pile(goal=10, turn=1)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"format": 2}, "it has format 2"),
        ({"format": "1"}, "format must be a whole number"),
        ({"game": "race"}, "a game of 'race', not of 'toy'"),
        ({"seed": -1}, "seed must be from 0"),
        ({"seats": [{}]}, "seats #1: name is missing"),
        ({"actions": [{"do": "Rol"}]}, "action 1: 'Rol' is not one of Roll, Take"),
        ({"actions": [{"do": "Roll", "die": "3"}]}, "action 1: die: expected a whole number"),
        ({"actions": [{"do": "Roll", "die": 3}, {"do": "Take", "amount": 4}]}, "action 2: not now"),
    ],
)
def test_a_damaged_record_is_refused(damage, message):
    with pytest.raises(Mistake, match=message):
        read_record(TOY, write_record(table_after()) | damage)
