"""A day's races: purses to suit the bankroll, and a programme invented on the spot."""

from collections.abc import Sequence

from attrs import evolve

from racing.card import Card
from racing.discipline import Discipline
from racing.generator.horses import Grade, invent_card
from tabletop.dice import Dice

# In dollars, to the winner.
FIRST_PRIZE = 5_000
LAST_PRIZE = 25_000
_PERCENT_BY_PLACE = (100, 40, 20)

_NAMESAKES = (
    "Bluebell Bandstand Candlelight Clocktower Ferryman Harvest Haymarket Kingfisher Lamplighter "
    "Maypole Millrace Orchard Primrose Skylark Tollgate Weathervane Wheelwright Windmill"
)
_VENUES = ("Alder Park", "Cinder Hill", "Heron Meadows", "Juniper Downs", "Larkspur Fields")
_RACES = (
    ("Sprint", Discipline.THOROUGHBRED, (50, 60, 70), Grade.PLATER),
    ("Dash", Discipline.QUARTER_HORSE, (16, 18, 20), Grade.STAKES),
    ("Mile", Discipline.HARNESS, (80,), Grade.HANDICAPPER),
    ("Stakes", Discipline.APPALOOSA, (40, 50), Grade.STAKES),
    ("Chase", Discipline.STEEPLECHASE, (160,), Grade.STAKES),
    ("Cup", Discipline.THOROUGHBRED, (90, 100, 120), Grade.CHAMPION),
)


def scaled(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The cards with purses that rise evenly through the day, in place of their own."""
    return tuple(
        evolve(card, purse=_purse(len(cards) - number, len(cards))[: len(card.horses)])
        for number, card in enumerate(cards, 1)
    )


def _purse(still_to_run: int, races: int) -> tuple[int, ...]:
    less = (LAST_PRIZE - FIRST_PRIZE) * still_to_run // max(1, races - 1) // 500 * 500
    return tuple((LAST_PRIZE - less) * percent // 100 for percent in _PERCENT_BY_PLACE)


def generated(dice: Dice) -> tuple[Card, ...]:
    """Six invented races, with every discipline among them, and their purses scaled."""
    namesakes, venue = dice.at("names").shuffled(_NAMESAKES.split()), dice.at("venue").pick(_VENUES)
    cards = []
    for number, (title, discipline, distances, grade) in enumerate(_RACES):
        race_dice, name = dice.at("race", number), f"{namesakes[number]} {title}"
        card = invent_card(
            name, discipline, race_dice.at("distance").pick(distances), race_dice, quality=grade.quality
        )
        cards.append(evolve(card, venue=venue))
    return scaled(cards)
