"""How a game on the trail is set up. It holds the board and the decks, so a save outlives their tuning."""

from enum import StrEnum
from functools import cached_property
from itertools import product

from attrs import field, frozen

from herd.deck import RANCHES, HorseCard, Role
from tabletop.board import MAX_SIDE, Board
from tabletop.errors import Mistake, not_one_of
from tabletop.inputs.checks import between, counting, named, text

STALLIONS = ("Black Bart", "Rio Rojo", "Gold Dust", "Stormcloud")
_LOOKS = ("mountains", "mesa", "forest", "lake", "cactus", "canyon")
_DANGEROUS = "!mra"


class Kind(StrEnum):
    ESCAPE = "mustang-escape"
    ROUNDUP = "ranchers-roundup"
    REVENGE = "ranchers-revenge"
    DANGER = "herd-in-danger"

    @property
    def is_ranchers(self) -> bool:
        return self in (Kind.ROUNDUP, Kind.REVENGE)


class Spot(StrEnum):
    """The marks of the drawing. Lower case, or ! for a plain spot, adds a danger border."""

    START = "S"
    PLAIN = "."
    MUSTANG = "M"
    RANCH = "R"
    ADVENTURE = "A"
    PASS = "P"
    VALLEY = "V"


@frozen
class Landmark:
    name: str = field(validator=named(40))
    look: str
    """One of mountains, mesa, forest, lake, cactus and canyon."""
    x: int = field(validator=between(0, MAX_SIDE))
    y: int = field(validator=between(0, MAX_SIDE))


@frozen
class Country:
    board: Board
    landmarks: tuple[Landmark, ...] = field(default=(), validator=counting(0, 50))

    def __attrs_post_init__(self) -> None:
        self.board.check("".join(Spot) + _DANGEROUS)
        if (
            self.spots.count(Spot.START) != 1
            or self.spots.count(Spot.VALLEY) != 1
            or Spot.PASS not in self.spots
        ):
            raise Mistake("the board must have one start, one valley and a pass.")
        for landmark in self.landmarks:
            if landmark.look not in _LOOKS:
                raise not_one_of(landmark.look, _LOOKS)
        self._check_moves()

    def _check_moves(self) -> None:
        """A player must always move, even with a herd that may not enter the Valley."""
        stops = {space for space, spot in enumerate(self.spots) if spot not in (Spot.PASS, Spot.VALLEY)}
        for space, roll in product(sorted(stops), range(1, 7)):
            walks = self.board.walks(space, roll, lambda to: to != self.start)
            if not any(len(path) == roll and path[-1] in stops for path in walks):
                raise self.board.fault(space, f"has no move for a roll of {roll}")

    @cached_property
    def spots(self) -> tuple[Spot, ...]:
        return tuple(Spot(space.mark.upper().replace("!", ".")) for space in self.board.spaces)

    @cached_property
    def start(self) -> int:
        return self.spots.index(Spot.START)

    @cached_property
    def valley(self) -> int:
        return self.spots.index(Spot.VALLEY)

    def spot(self, space: int) -> Spot:
        return self.spots[space]

    def is_dangerous(self, space: int) -> bool:
        return self.board.spaces[space].mark in _DANGEROUS


class Effect(StrEnum):
    GAIN = "gain"
    LOSE = "lose"
    TAKE = "take"
    MOVE = "move"
    ROLL_AGAIN = "roll again"
    MISS_TURN = "miss a turn"


@frozen
class Adventure:
    title: str = field(validator=text(80))
    story: str = field(validator=text(300))
    effect: Effect
    amount: int = field(default=1, validator=between(-6, 6))
    """How many horses, spots or turns. A negative move is a chase back toward the start."""
    mule_helps: bool = False


@frozen
class Player:
    name: str = field(validator=named(80))
    stallion: str
    ranch: str
    head_start: bool = False


@frozen
class TrailSetup:
    kind: Kind
    players: tuple[Player, ...]
    country: Country
    deck: tuple[HorseCard, ...] = field(validator=counting(1, 200))
    adventures: tuple[Adventure, ...] = field(validator=counting(0, 200))
    pairs: int = 3
    trading: bool = False
    gentle: bool = False
    """Whether this is a gentle game, in which nobody takes a horse from anybody."""
    picture_side_up: bool = False
    lead_mare: str = ""
    """The name of the mare that the player is, in A Herd in Danger."""

    def __attrs_post_init__(self) -> None:
        check_players(self.kind, len(self.players))
        _check_each_once([player.stallion for player in self.players], STALLIONS, "stallion")
        _check_each_once([player.ranch for player in self.players], RANCHES, "ranch")
        if self.pairs not in (3, 4):
            raise Mistake(f"the game is for 3 or 4 pairs, not {self.pairs}.")
        if self.pairs == 4 and len(self.players) != 2:
            raise Mistake("four pairs is a game for two players.")
        mares = [horse.name for horse in self.deck if horse.role is Role.LEAD_MARE]
        if self.kind is Kind.DANGER and self.lead_mare not in mares:
            raise not_one_of(self.lead_mare, mares)

    @cached_property
    def lead_card(self) -> int | None:
        """The card that stands for the player in A Herd in Danger."""
        names = [horse.name for horse in self.deck]
        return names.index(self.lead_mare) if self.kind is Kind.DANGER else None

    @cached_property
    def cards(self) -> tuple[int, ...]:
        """The horse cards that are shuffled."""
        if self.kind is Kind.ROUNDUP:
            ranches = {player.ranch for player in self.players}
            return tuple(card for card, horse in enumerate(self.deck) if horse.ranch in ranches)
        return tuple(card for card in range(len(self.deck)) if card != self.lead_card)


def check_players(kind: Kind, players: int) -> None:
    if kind is Kind.DANGER and players != 1:
        raise Mistake(f"A Herd in Danger is for one player, not {players}.")
    if kind is not Kind.DANGER and not 2 <= players <= len(STALLIONS):
        raise Mistake(f"this game is for 2 to {len(STALLIONS)} players, not {players}.")


def _check_each_once(chosen: list[str], known: tuple[str, ...], thing: str) -> None:
    for name in chosen:
        if name not in known:
            raise not_one_of(name, known)
        if chosen.count(name) > 1:
            raise Mistake(f"two players have chosen {name}. Each needs a different {thing}.")
