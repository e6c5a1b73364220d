"""Playing any game from a script, with people's seats, our bots and bots of your own."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, get_args

from attrs import evolve

from tabletop.description import Description
from tabletop.errors import Mistake, not_one_of, quoted
from tabletop.game import NOBODY, Bot, Game, Outcome
from tabletop.inputs.arguments import argument, seed_argument, with_checked_fields
from tabletop.room import Room, seat_argument
from tabletop.seats import BOT_NAMES, Seat, bot_seats
from tabletop.table import Table
from textual_ui.games import GAMES

if TYPE_CHECKING:
    from racing.card import Card
    from racing.rules.house import Rulebook

__all__ = ["GameInPlay", "Outcome", "actions", "bots", "games", "new_game", "new_race", "play_out"]

OwnBot = Callable[[Any, list[Any]], Any]
"""Is given its seat's view and the choices, and returns an action."""
Sitter = str | OwnBot | None


class GameInPlay:
    """A game that a script is playing. The dice and the bots move by themselves, up to the script's turn."""

    def __init__(
        self, table: Table[Any, Any, Any, Any], bots: Mapping[str, Bot[Any, Any]], guide: str
    ) -> None:
        """Made by `new_game` and `new_race`."""
        self._table, self._room, self._guide = table, Room(table, bots), bots[guide]
        self._room.run()

    @property
    def seed(self) -> int:
        """The number that gives these dice again."""
        return self._room.seed

    @property
    def players(self) -> list[str]:
        """The players' names, by seat."""
        return [seat.name for seat in self._room.seats]

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._room.is_over

    @property
    def seat(self) -> int | None:
        """The seat to act, counted from 0, or None once the game is over."""
        return None if self.is_over else self._room.actor

    @property
    def outcome(self) -> Outcome | None:
        """How the game came out, or None until it is over."""
        return self._room.outcome

    def view(self, seat: int | None = None) -> Any:
        """The position as the seat may see it. With no seat, as a spectator may."""
        return self._room.view(seat_argument(seat))

    def events(self, since: int = 0) -> list[Any]:
        """Everything that has happened, less the first `since` events. No event holds a secret."""
        every = [event for update in self._room.updates(NOBODY, 0) for event in update.events]
        return every[argument("since", since, int) :]

    def choices(self) -> list[Any]:
        """Actions that the seat to act may take, our own bot's favourite first. None once the game is over.

        Bids, bets and paths are too many to list, so `play` takes other legal actions too.
        """
        choices = self._room.choices(self._room.actor)
        favourite = self._table.ask(self._guide) if len(choices) > 1 else None
        return sorted(choices, key=lambda choice: choice != favourite)

    def play(self, action: object) -> None:
        """Take an action for the seat to act. If it is refused, raises a Mistake and changes nothing."""
        self._room.submit(self._room.actor, with_checked_fields(action), self._room.step)
        self._room.run()

    def to_json(self) -> dict[str, Any]:
        """A finished race, as `race_to_json` gives it. For any other game, its set-up and its actions."""
        from racing.public.write import race_to_json
        from tabletop.record import write_record

        if not self.is_over:
            raise Mistake("the game is not over, and its record would give its secrets away.")
        return (race_to_json if self._room.name == "race" else write_record)(self._table)


def games() -> list[str]:
    """The names that `new_game` and `railbird play` take."""
    return list(GAMES)


def bots(name: str) -> list[str]:
    """The names of our bots for this game, or for "race"."""
    from racing.bots import BOTS

    return list(BOTS if name == "race" else _description(name).bots)


def actions(name: str) -> SimpleNamespace:
    """The kinds of action in a game, in "race" or in "league", to make one that `choices` does not list.

    Where there is betting, `Bet` is among them.
    """
    from racing.betting.bets import Bet
    from racing.league.orders import Order
    from racing.rules.game import RACE

    if name == "league":
        kinds = get_args(Order)
    else:
        kinds = (RACE if name == "race" else _description(name).game).action_types
    return SimpleNamespace(
        **{kind.__name__: kind for kind in kinds + (Bet,) * (name in ("league", "race-day"))}
    )


def new_game(
    name: str, *, players: int | None = None, seed: int | None = None, bots: Sequence[Sitter] | None = None
) -> GameInPlay:
    """Start a game in its usual set-up. Nothing of it is saved or scored.

    `bots` says who sits in each seat: None for the script itself, the name of one of our bots, or a function
    of your own. Seats beyond its end are the script's.
    """
    description, sitters = _description(name), _sitters(bots)
    if (players := argument("players", players, int | None)) is None:
        players = max(len(sitters), description.players[0]) if sitters else description.usual_players
    description.check_players(players)
    people = [Seat(f"Player {seat + 1}") for seat in range(players)]
    seats, own = _seated(people, sitters, description.game)
    seats = [s if s.is_person or s.bot in own else evolve(s, name=BOT_NAMES[n]) for n, s in enumerate(seats)]
    table = Table(description.game, description.usual_setup(seats), seats, seed_argument(seed))
    return GameInPlay(table, {**description.bots, **own}, description.usual_bots[0])


def new_race(
    card: "Card",
    *,
    seed: int | None = None,
    bots: Sequence[Sitter] | None = None,
    rulebook: "Rulebook | None" = None,
) -> GameInPlay:
    """Start a race, in which seat 0 rides post 1. `bots` is as for `new_game`, but journeymen fill it out.

    With no `bots` at all, the script rides every horse.
    """
    from racing.bots import BOTS
    from racing.meeting import race_setup, rider_seats
    from racing.riders.levels import JOURNEYMAN
    from racing.rules.game import RACE

    setup, sitters = race_setup(card, rulebook), _sitters(bots)
    seats, own = _seated(rider_seats(setup.card, () if sitters else setup.card.posts), sitters, RACE)
    return GameInPlay(Table(RACE, setup, seats, seed_argument(seed)), BOTS | own, JOURNEYMAN)


def play_out(name: str, *, players: int | None = None, seed: int | None = None) -> Outcome:
    """Play a whole game with our usual bots in every seat, as `railbird play --auto` does."""
    description, players = _description(name), argument("players", players, int | None)
    description.check_players(players := description.usual_players if players is None else players)
    room = description.open(bot_seats(players, description.usual_bots), seed_argument(seed))
    room.run()
    assert room.outcome is not None
    return room.outcome


def _description(name: str) -> Description[Any, Any, Any, Any]:
    if argument("name", name, str) not in GAMES:
        raise not_one_of(name, GAMES)
    return GAMES[name].description


def _sitters(bots: object) -> list[Sitter]:
    if bots is None:
        return []
    if isinstance(bots, list | tuple) and all(b is None or isinstance(b, str) or callable(b) for b in bots):
        return list(bots)
    raise Mistake(f"bots must be a list of names, functions and Nones, not {quoted(bots)}.")


def _seated(
    seats: Sequence[Seat], sitters: Sequence[Sitter], game: Game[Any, Any, Any, Any]
) -> tuple[list[Seat], dict[str, Bot[Any, Any]]]:
    """The seats with the sitters in the first of them, and the script's own bots by the names given them."""
    if len(sitters) > len(seats):
        raise Mistake(f"there are {len(sitters)} bots for {len(seats)} seats.")
    seated = list(seats)
    own: dict[str, Bot[Any, Any]] = {}
    for number, sitter in enumerate(sitters):
        if callable(sitter):
            own[name := f"own {number}"] = partial(_ask, sitter, game)
            seated[number] = evolve(seats[number], bot=name)
        else:
            seated[number] = evolve(seats[number], bot=sitter)
    return seated, own


def _ask(bot: OwnBot, game: Game[Any, Any, Any, Any], view: object, dice: object) -> object:
    action = bot(view, list(game.choices(view)))
    if not isinstance(action, game.action_types):
        raise Mistake(f"a bot must return an action, such as one of its choices, not {quoted(action)}.")
    return with_checked_fields(action)
