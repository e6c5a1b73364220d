"""How near a herd is to winning, ready to show."""

from attrs import frozen

from herd.deck import CATEGORIES, Role
from herd.trail.herds import TURNS_ALLOWED, best_pairs, counts_as, needed, tally, without
from herd.trail.paths import way_back
from herd.trail.setup import Kind, TrailSetup
from herd.trail.state import Phase, Trail

__all__ = ["TURNS_ALLOWED", "HerdCount", "mustangers", "progress"]

SPARE = "spare"
_SHORT = dict(
    zip(CATEGORIES, ("Hot", "Cold", "Warm", "Harness", "Pony", "Exotic", "Gaited", "Sporting"), strict=True)
)
_UNITS = {Kind.ROUNDUP: "breed types", Kind.REVENGE: "pairs"}


@frozen
class HerdCount:
    have: int
    need: int
    words: str
    missing: tuple[str, ...]
    """The breed types still wanted in Rancher's Round-up."""
    order: tuple[int, ...]
    """The herd, arranged to read well."""
    notes: dict[int, str]
    """What each card does for the herd, in at most 8 characters."""


def progress(trail: Trail, seat: int) -> HerdCount:
    setup, herd = trail.setup, trail.herds[seat]
    have, need = tally(setup, herd), needed(setup)
    held = {setup.deck[card].category for card in herd}
    missing = tuple(kind for kind in CATEGORIES if kind not in held) if setup.kind is Kind.ROUNDUP else ()
    notes = _useful_cards(trail, seat)
    notes |= dict.fromkeys(without(herd, *notes), SPARE)
    words = f"{have} of {need} {_UNITS.get(setup.kind, 'horses')}"
    return HerdCount(have, need, words, missing, tuple(notes), notes)


def _useful_cards(trail: Trail, seat: int) -> dict[int, str]:
    setup, herd = trail.setup, trail.herds[seat]
    if setup.kind is Kind.REVENGE:
        pairs = enumerate(best_pairs(setup, herd), 1)
        return {card: f"pair {number}" for number, pair in pairs for card in pair}
    if setup.kind is Kind.ROUNDUP:
        # Of two of a type, the one with the player's own brand is safer.
        brand = setup.players[seat].ranch
        safest_first = sorted(herd, key=lambda card: setup.deck[card].ranch != brand)
        kept = {setup.deck[card].category: card for card in reversed(safest_first)}
        return {kept[category]: short for category, short in _SHORT.items() if category in kept}
    order = sorted(herd, key=lambda card: (card != setup.lead_card, -counts_as(setup.kind, setup.deck[card])))
    return {card: _mustang_note(setup, card) for card in order}


def _mustang_note(setup: TrailSetup, card: int) -> str:
    horse = setup.deck[card]
    if card == setup.lead_card:
        return "you"
    if worth := counts_as(setup.kind, horse):
        return f"\N{MULTIPLICATION SIGN}{worth}"
    if horse.role is Role.MULE:
        return "lookout"
    return SPARE if setup.gentle else "raider"


def mustangers(trail: Trail) -> int:
    """The mustangers' space in A Herd in Danger. They ride the shortest way, to close the Pass on time."""
    country = trail.setup.country
    route = (country.start, *reversed(way_back(country, country.valley)))
    turns_gone = trail.round - (trail.phase is not Phase.OVER or trail.winner is not None)
    return route[min(turns_gone, TURNS_ALLOWED) * (len(route) - 1) // TURNS_ALLOWED]
