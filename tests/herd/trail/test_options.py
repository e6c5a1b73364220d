"""Trading, the gentle game and the head start."""

import pytest

from herd.deck import RANCHES
from herd.trail.actions import Answer, Offer, Raid, Roll
from herd.trail.setup import STALLIONS, Effect, Kind, Player
from tests.support.trail import CONTESTS, ELM, FIR, OAK, PINE, Ride, cards, position, small_setup

SWAP = Offer(*cards("Paloma Tulip"))
both_games = pytest.mark.parametrize("kind", [Kind.ROUNDUP, Kind.REVENGE])


def market(kind=Kind.REVENGE, **options):
    return position(kind, (OAK, "Paloma Velvet"), (PINE, "Tulip Samson"), **options)


@both_games
def test_trading_is_off_unless_chosen(kind):
    assert market(kind).choices(Offer) == []
    assert market(kind).refuses(SWAP)


def test_stallions_do_not_trade():
    assert market(Kind.ESCAPE, trading=True).refuses(SWAP)


@both_games
def test_a_trade_happens_only_when_the_other_rancher_accepts(kind):
    ride = market(kind, trading=True).play(SWAP)
    assert (ride.actor, ride.herd()) == (1, {"Paloma", "Velvet"})
    assert ride.refuses(Roll())
    ride.play(Answer(True))
    assert (ride.actor, ride.herd(0), ride.herd(1)) == (0, {"Tulip", "Velvet"}, {"Paloma", "Samson"})


def test_a_refusal_changes_nothing():
    ride = market(trading=True).play(SWAP).play(Answer(False))
    assert (ride.actor, ride.state.herds) == (0, market().state.herds)


@pytest.mark.parametrize("accept", [True, False])
def test_there_is_one_offer_a_turn(accept):
    ride, another = market(trading=True).play(SWAP).play(Answer(accept)), Offer(*cards("Velvet Samson"))
    assert ride.refuses(another)
    assert not ride.step(ELM).step(FIR).refuses(another)


@pytest.mark.parametrize("pair", ["Tulip Paloma", "Paloma Velvet", "Paloma Dusty", "Dusty Tulip"])
def test_an_offer_is_a_horse_of_yours_for_a_horse_of_a_rivals(pair):
    assert market(trading=True).refuses(Offer(*cards(pair)))


@pytest.mark.parametrize("kind", CONTESTS)
def test_in_the_gentle_game_neither_landing_nor_an_adventure_takes_a_horse(kind):
    ride = position(kind, (OAK, ""), (ELM, "Paloma Velvet"), gentle=True).step(ELM)
    assert (ride.herd(), ride.actor) == (set(), 1)
    assert Effect.TAKE not in {card.effect for card in ride.state.setup.adventures}


def test_in_the_gentle_game_bachelors_stay_home():
    ride = position(Kind.ESCAPE, (OAK, "Ghost"), (PINE, "Dusty"), gentle=True)
    assert ride.choices(Raid) == []
    assert ride.refuses(Raid(*cards("Ghost Dusty")))


def favouring(*head_starts):
    return [Player("Ann", *seat) for seat in zip(STALLIONS, RANCHES, head_starts, strict=False)]


@pytest.mark.parametrize(("kind", "usual"), [(Kind.ESCAPE, 5), (Kind.ROUNDUP, 2), (Kind.REVENGE, 5)])
def test_a_head_start_is_two_more_cards_for_that_player(kind, usual):
    state = Ride(small_setup(kind, players=favouring(False, True))).state
    assert [len(herd) for herd in state.herds] == [usual, usual + 2]


@pytest.mark.parametrize("kind", CONTESTS)
def test_there_are_cards_enough_for_four_head_starts(kind):
    state = Ride(small_setup(kind, players=favouring(True, True, True, True))).state
    assert len({len(herd) for herd in state.herds}) == 1
    assert sorted(card for pile in state.herds + state.stacks for card in pile) == list(state.setup.cards)
