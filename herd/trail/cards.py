"""Where horse cards come from and go to, and which of them a player may pick."""

from attrs import evolve

from herd.deck import Role
from herd.trail.actions import Offer, Raid, Shuffle
from herd.trail.herds import without
from herd.trail.setup import Adventure, Kind, Spot, TrailSetup
from herd.trail.state import Trail
from tabletop.tuples import replaced

HEAD_START = 2
"""The extra cards dealt to a player who has a head start."""
MUSTANGS, RANCH_HORSES = 0, 1


def stack_at(setup: TrailSetup, spot: Spot) -> int:
    """The stack that a Horse Spot or an adventure draws from."""
    return RANCH_HORSES if spot is Spot.RANCH and not setup.kind.is_ranchers else MUSTANGS


def _home(setup: TrailSetup, card: int) -> int:
    return stack_at(setup, Spot.MUSTANG if setup.deck[card].is_mustang else Spot.RANCH)


def deal(trail: Trail, shuffle: Shuffle) -> Trail:
    setup = trail.setup
    homes = (MUSTANGS,) if setup.kind.is_ranchers else (MUSTANGS, RANCH_HORSES)
    stacks = [tuple(card for card in shuffle.horses if _home(setup, card) == home) for home in homes]
    source = RANCH_HORSES if setup.kind is Kind.ESCAPE else MUSTANGS
    each = {Kind.ROUNDUP: len(setup.players), Kind.DANGER: 2}.get(setup.kind, 5)
    lead = () if setup.lead_card is None else (setup.lead_card,)
    herds = []
    for player in setup.players:
        size = each + HEAD_START * player.head_start
        herds.append(lead + stacks[source][:size])
        stacks[source] = stacks[source][size:]
    return evolve(trail, herds=tuple(herds), stacks=tuple(stacks), adventures=shuffle.adventures)


def draw(trail: Trail, stack: int) -> Trail:
    herds = replaced(trail.herds, trail.turn, (*trail.herd, trail.stacks[stack][0]))
    return evolve(trail, herds=herds, stacks=replaced(trail.stacks, stack, trail.stacks[stack][1:]))


def put_back(trail: Trail, card: int) -> Trail:
    home = _home(trail.setup, card)
    herds = tuple(without(herd, card) for herd in trail.herds)
    return evolve(trail, herds=herds, stacks=replaced(trail.stacks, home, (*trail.stacks[home], card)))


def hand_over(trail: Trail, card: int, seat: int) -> Trail:
    herds = tuple(without(herd, card) for herd in trail.herds)
    return evolve(trail, herds=replaced(herds, seat, (*herds[seat], card)))


def losable(trail: Trail, seat: int) -> list[int]:
    return [card for card in trail.herds[seat] if card != trail.setup.lead_card]


def rivals_cards(trail: Trail) -> list[int]:
    """The other herds' cards, in order of play, so that a bot taking the first of equals picks on no seat."""
    return [card for seat in trail.seats_from(trail.turn)[1:] for card in trail.herds[seat]]


def rivals_at(trail: Trail, space: int) -> list[int]:
    return [seat for seat in trail.seats_from(trail.turn)[1:] if trail.spaces[seat] == space]


def takeable(trail: Trail, rival: int | None) -> list[int]:
    """The cards on offer from a rival who was landed on or, with None, from anybody by an adventure."""
    setup = trail.setup
    if setup.gentle:
        return []
    if rival is None:
        return rivals_cards(trail)
    brand = setup.players[trail.turn].ranch
    return [
        card
        for card in trail.herds[rival]
        if setup.kind is not Kind.ROUNDUP or setup.deck[card].ranch == brand
    ]


def helpful_mule(trail: Trail, adventure: Adventure) -> int | None:
    mules = (card for card in trail.herd if trail.setup.deck[card].role is Role.MULE)
    return next(mules, None) if adventure.mule_helps else None


def raids(trail: Trail) -> list[Raid]:
    setup = trail.setup
    if setup.kind is not Kind.ESCAPE or setup.gentle or trail.raided or trail.rolls:
        return []
    bachelors = [card for card in trail.herd if setup.deck[card].role is Role.BACHELOR]
    return [
        Raid(card, mare) for card in bachelors for mare in rivals_cards(trail) if setup.deck[mare].is_mare
    ]


def may_offer(trail: Trail) -> bool:
    return trail.setup.trading and trail.setup.kind.is_ranchers and not trail.offered and not trail.rolls


def offers(trail: Trail) -> list[Offer]:
    wanted = rivals_cards(trail) if may_offer(trail) else []
    return [Offer(give, want) for give in trail.herd for want in wanted]
