"""The four games on the trail, each as a Game."""

from collections.abc import Sequence

from attrs import evolve

from herd.trail import cards, events
from herd.trail.actions import Answer, Die, GiveUp, Move, Offer, Raid, Roll, Shuffle, Take, TrailAction
from herd.trail.events import TrailEvent
from herd.trail.paths import check_path, reachable
from herd.trail.setup import Kind, TrailSetup
from herd.trail.state import Phase, Trail
from herd.trail.turns import apply
from tabletop.dice import Dice
from tabletop.game import CHANCE, NOBODY, Game, Outcome, check_die
from tabletop.seats import Seat

TrailGame = Game[TrailSetup, Trail, TrailAction, TrailEvent]

_AWAITED = {
    Phase.SHUFFLE: "the shuffle",
    Phase.START: "a player to roll",
    Phase.DIE: "the die",
    Phase.MOVE: "a move",
    Phase.GIVE_UP: "a player to give up a horse",
    Phase.TAKE: "a player to take a horse",
    Phase.ANSWER: "an answer to the offer",
    Phase.OVER: "nothing",
}
_REVEALING = (events.Dealt, events.RolledForFirst, events.Rolled, events.Gained, events.Adventured)


def start(setup: TrailSetup) -> Trail:
    players = len(setup.players)
    return Trail(setup, Phase.SHUFFLE, (setup.country.start,) * players, ((),) * players)


def actor(trail: Trail) -> int:
    match trail.phase:
        case Phase.SHUFFLE | Phase.DIE:
            return CHANCE
        case Phase.OVER:
            return NOBODY
        case Phase.GIVE_UP:
            return trail.owing[0]
        case Phase.ANSWER if trail.offer:
            return trail.owner(trail.offer.want)
    return trail.turn


def choices(trail: Trail) -> tuple[TrailAction, ...]:
    match trail.phase:
        case Phase.START:
            return (Roll(), *cards.raids(trail), *cards.offers(trail))
        case Phase.MOVE:
            return tuple(map(Move, reachable(trail).values()))
        case Phase.GIVE_UP:
            return tuple(map(GiveUp, cards.losable(trail, trail.owing[0])))
        case Phase.TAKE:
            return tuple(map(Take, cards.takeable(trail, trail.taking[0])))
        case Phase.ANSWER:
            return (Answer(True), Answer(False))
    return ()


def chance(trail: Trail, dice: Dice) -> TrailAction:
    if trail.phase is Phase.SHUFFLE:
        adventures = range(len(trail.setup.adventures))
        return Shuffle(
            dice.at("horses").shuffled(trail.setup.cards), dice.at("adventures").shuffled(adventures)
        )
    return Die(dice.at("first" if trail.contenders else "turn", trail.round, trail.turn, trail.rolls).roll())


def check(trail: Trail, action: TrailAction) -> str | None:
    match action, trail.phase:
        case (Roll(), Phase.START) | (Answer(), Phase.ANSWER):
            return None
        case Die(face), Phase.DIE:
            return check_die(face)
        case Move(path), Phase.MOVE:
            return check_path(trail, path)
        case GiveUp(card), Phase.GIVE_UP:
            return _check_give_up(trail, card)
        case Take(card), Phase.TAKE:
            return _check_take(trail, card)
        case Raid() as raid, Phase.START:
            return _check_raid(trail, raid)
        case Offer() as offer, Phase.START:
            return _check_offer(trail, offer)
        case Shuffle() as shuffle, Phase.SHUFFLE:
            return _check_shuffle(trail.setup, shuffle)
    return f"the game is waiting for {_AWAITED[trail.phase]}."


def _check_shuffle(setup: TrailSetup, shuffle: Shuffle) -> str | None:
    if tuple(sorted(shuffle.horses)) != setup.cards:
        return "the shuffle must hold each horse card of this game once."
    if sorted(shuffle.adventures) != list(range(len(setup.adventures))):
        return "the shuffle must hold each adventure card once."
    return None


def _check_give_up(trail: Trail, card: int) -> str | None:
    if card == trail.setup.lead_card:
        return "your lead mare cannot be lost."
    return None if card in trail.herds[trail.owing[0]] else "give up a horse from your own herd."


def _check_take(trail: Trail, card: int) -> str | None:
    rival = trail.taking[0]
    if card in cards.takeable(trail, rival):
        return None
    if rival is None:
        return "take a horse from another player's herd."
    if card in trail.herds[rival]:
        return "you may take only a horse with your own ranch's brand."
    return f"take a horse from {trail.setup.players[rival].name}."


def _check_raid(trail: Trail, raid: Raid) -> str | None:
    if trail.setup.kind is not Kind.ESCAPE:
        return "bachelors raid only in Mustang Escape."
    if trail.setup.gentle:
        return "nobody raids in a gentle game."
    if trail.raided or trail.rolls:
        return "you may send out only one bachelor a turn, before you first roll."
    return None if raid in cards.raids(trail) else "a raid needs your own bachelor and another player's mare."


def _check_offer(trail: Trail, offer: Offer) -> str | None:
    if not (trail.setup.trading and trail.setup.kind.is_ranchers):
        return "there is no trading in this game."
    if not cards.may_offer(trail):
        return "you may make only one offer a turn, before you first roll."
    fair = offer.give in trail.herd and offer.want in cards.rivals_cards(trail)
    return None if fair else "offer one of your own horses for one of another player's."


def view(trail: Trail, seat: int) -> Trail:
    return evolve(trail, stacks=tuple(stack[:1] for stack in trail.stacks), adventures=())


def outcome(trail: Trail, seats: Sequence[Seat]) -> Outcome:
    """Who reached the Valley, if anyone did, and in which round."""
    return Outcome(
        names=tuple(seat.name for seat in seats),
        winning_seats=() if trail.winner is None else (trail.winner,),
        turns=trail.round,
        figure=trail.round,
        details=tuple({"herd": [trail.setup.deck[card].name for card in herd]} for herd in trail.herds),
    )


TRAIL_GAMES: dict[Kind, TrailGame] = {
    kind: Game(
        name=kind.value,
        setup_type=TrailSetup,
        action_types=(Shuffle, Die, Roll, Move, Raid, GiveUp, Take, Offer, Answer),
        seats=lambda setup: len(setup.players),
        start=start,
        actor=actor,
        choices=choices,
        chance=chance,
        check=check,
        apply=apply,
        outcome=outcome,
        view=view,
        reveals=lambda event: isinstance(event, _REVEALING),
    )
    for kind in Kind
}
