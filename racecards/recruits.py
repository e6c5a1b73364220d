"""Horses from race cards, as a league takes them."""

from collections.abc import Iterable

from racecards.library import HOUSE_PREFIX, LibraryCard, all_cards, shelves
from racing.card import Card
from racing.generator.rows import quality
from racing.horse import Horse
from racing.league.model import Recruit
from tabletop.errors import Mistake

_OWN = "Your own"


def recruits(entries: Iterable[LibraryCard]) -> tuple[Recruit, ...]:
    """The cards' horses as recruits, the best first. Each name comes once, as it ran in its best race."""
    found = [_recruit(horse, entry.card) for entry in entries for horse in entry.card.horses]
    best: dict[str, Recruit] = {}
    for recruit in sorted(found, key=lambda recruit: (-recruit.quality, recruit.name)):
        best.setdefault(" ".join(recruit.name.casefold().split()), recruit)
    return tuple(best.values())


def historic_recruits() -> tuple[Recruit, ...]:
    """Recruits from the All-Star cards and the classics."""
    shelved = shelves(all_cards()[0])
    entries = (entry for heading, shelf in shelved.items() if heading != _OWN for entry in shelf)
    return recruits(entry for entry in entries if not entry.id.startswith(HOUSE_PREFIX))


def own_recruits() -> tuple[Recruit, ...]:
    """Recruits from the user's own cards. A broken card is a Mistake, since a league is for keeps."""
    entries, mistakes = all_cards()
    if mistakes:
        raise mistakes[0]
    found = recruits(entry for entry in entries if entry.is_own)
    if not found:
        raise Mistake("you have no cards of your own yet. Make one in the card room, or use other horses.")
    return found


def _recruit(horse: Horse, card: Card) -> Recruit:
    hundredths = round(100 * quality(horse, card))
    return Recruit(
        horse.name,
        card.discipline,
        card.spaces,
        hundredths,
        horse.style,
        horse.bonus,
        horse.coat,
        horse.gait,
        horse.sex,
    )
