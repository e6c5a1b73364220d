"""The bots for the trail games. They are shown only their seat's view."""

from collections.abc import Sequence
from itertools import islice

from herd.trail import cards
from herd.trail.actions import Answer, GiveUp, Move, Offer, Raid, Roll, Take, TrailAction
from herd.trail.game import actor, choices
from herd.trail.herds import counts_as, needed, tally, without
from herd.trail.lookahead import look_ahead
from herd.trail.setup import Kind, Spot
from herd.trail.state import Phase, Trail
from tabletop.dice import Dice
from tabletop.game import Bot

_SPARE_CARD = 0.3
"""The worth, in horses, of a card that does not count: it can be lost in place of one that does."""
_RAID_WITHIN = 1
"""A bachelor is saved until a rival is this many horses from winning."""


def lacking(trail: Trail, seat: int, herd: Sequence[int]) -> float:
    """About how many more horses the herd needs. Below zero, it has some to spare."""
    setup = trail.setup
    have = tally(setup, herd)
    short = needed(setup) - have
    if not setup.kind.is_ranchers:
        spares = sum(not setup.deck[card].is_mare for card in herd) if setup.kind is Kind.ESCAPE else 0
        return short - _SPARE_CARD * min(spares, 2)
    spares = len(herd) - min(have, needed(setup)) * (2 if setup.kind is Kind.REVENGE else 1)
    if setup.kind is Kind.REVENGE:
        return max(short, 0) * 1.8 - (_SPARE_CARD * min(spares, 3) if short > 0 else spares)
    # A rival who lands on this herd can take back any horse with the rival's brand.
    safe = {setup.deck[card].category for card in herd if setup.deck[card].ranch == setup.players[seat].ranch}
    return short - _SPARE_CARD * min(spares, 2) - 0.02 * len(safe)


def _change(trail: Trail, seat: int, gained: Sequence[int] = (), lost: Sequence[int] = ()) -> float:
    """How much better off the seat would be, in horses."""
    herd = trail.herds[seat]
    return lacking(trail, seat, herd) - lacking(trail, seat, (*without(herd, *lost), *gained))


def _harm(trail: Trail, card: int) -> float:
    """What it is worth that a rival loses the card: more, the nearer that rival is to winning."""
    rival = trail.owner(card)
    near = lacking(trail, rival, trail.herds[rival]) <= 0
    return -_change(trail, rival, lost=[card]) * (1 if near else 0.6 / (len(trail.herds) - 1))


def _prize(trail: Trail, card: int) -> float:
    return _change(trail, trail.turn, [card]) + _harm(trail, card)


def _best_prize(trail: Trail, rival: int) -> float:
    return max((_prize(trail, card) for card in cards.takeable(trail, rival)), default=0)


def _best_catch(trail: Trail) -> float:
    """What a free pick from the other herds would bring."""
    setup, herd = trail.setup, trail.herd
    others = cards.takeable(trail, None)
    if setup.kind is Kind.ESCAPE:
        return max((counts_as(setup.kind, setup.deck[card]) for card in others), default=0)
    have = tally(setup, herd)
    useful = (card for card in others if tally(setup, (*herd, card)) > have)
    return _change(trail, trail.turn, list(islice(useful, 1)) or others[:1])


def _cheapest_loss(trail: Trail, now: float) -> float:
    setup, herd = trail.setup, trail.herd
    losable = cards.losable(trail, trail.turn)
    if not losable:
        return 0
    if setup.kind.is_ranchers:
        have = tally(setup, herd)
        spares = (card for card in losable if tally(setup, without(herd, card)) == have)
        card = next(spares, losable[0])
    else:
        card = min(losable, key=lambda card: counts_as(setup.kind, setup.deck[card]))
    return lacking(trail, trail.turn, without(herd, card)) - now


def _best_move(trail: Trail, moves: Sequence[Move]) -> Move:
    setup, seat = trail.setup, trail.turn
    table = look_ahead(setup.country, setup.adventures, len(setup.players))
    now = lacking(trail, seat, trail.herd)
    herd, spots = trail.herd, {setup.country.spot(move.path[-1]) for move in moves}
    risky = Spot.ADVENTURE in spots or any(setup.country.is_dangerous(move.path[-1]) for move in moves)
    loss = _cheapest_loss(trail, now) if risky else 0
    take = _best_catch(trail) if Spot.ADVENTURE in spots else 0

    def turns_to_go(move: Move) -> float:
        end = move.path[-1]
        spot = setup.country.spot(end)
        if spot is Spot.VALLEY:
            return -1000
        after = now - sum(_best_prize(trail, rival) for rival in cards.rivals_at(trail, end))
        if spot is Spot.PLAIN:
            return table.staying(after, end, loss)
        gain = now - lacking(trail, seat, herd + trail.stacks[cards.stack_at(setup, spot)][:1])
        if spot is Spot.ADVENTURE:
            return table.adventuring(after, end, gain, take, loss)
        return table.staying(after - gain, end, loss)

    return min(moves, key=turns_to_go)


def _before_rolling(trail: Trail, options: Sequence[TrailAction], dice: Dice) -> TrailAction:
    raids = [raid for raid in options if isinstance(raid, Raid) and _is_close(trail, trail.owner(raid.mare))]
    if raids:
        return max(raids, key=lambda raid: _harm(trail, raid.mare))
    offers = [offer for offer in options if isinstance(offer, Offer) and _suits_both(trail, offer)]
    # Not every turn, so that a person who has said no is not pestered.
    return dice.pick(offers) if offers and dice.at("ask").roll(2) == 1 else Roll()


def _is_close(trail: Trail, seat: int) -> bool:
    return needed(trail.setup) - tally(trail.setup, trail.herds[seat]) <= _RAID_WITHIN


def _helps(trail: Trail, gets: int, gives: int) -> bool:
    herd = trail.herds[trail.owner(gives)]
    return tally(trail.setup, (*without(herd, gives), gets)) > tally(trail.setup, herd)


def _suits_both(trail: Trail, offer: Offer) -> bool:
    return _helps(trail, offer.want, offer.give) and _helps(trail, offer.give, offer.want)


def good(trail: Trail, dice: Dice) -> TrailAction:
    """The stronger bot, which weighs horses, danger and rivals against the way still to go."""
    options = choices(trail)
    if len(options) == 1:
        return options[0]
    match trail.phase:
        case Phase.MOVE:
            return _best_move(trail, [move for move in options if isinstance(move, Move)])
        case Phase.GIVE_UP:
            seat = actor(trail)
            return GiveUp(max(cards.losable(trail, seat), key=lambda card: _change(trail, seat, lost=[card])))
        case Phase.TAKE:
            return Take(max(cards.takeable(trail, trail.taking[0]), key=lambda card: _prize(trail, card)))
        case Phase.ANSWER if trail.offer:
            return Answer(_helps(trail, trail.offer.give, trail.offer.want))
    return _before_rolling(trail, options, dice)


def easy(trail: Trail, dice: Dice) -> TrailAction:
    """Never raids, agrees to any harmless trade, and wanders on half its moves until its herd is ready."""
    herd = trail.herds[actor(trail)]
    if trail.phase is Phase.START:
        return Roll()
    if trail.phase is Phase.ANSWER and trail.offer:
        traded = (*without(herd, trail.offer.want), trail.offer.give)
        return Answer(tally(trail.setup, traded) >= tally(trail.setup, herd))
    wanders = trail.phase is Phase.MOVE and tally(trail.setup, herd) < needed(trail.setup)
    return dice.pick(choices(trail)) if wanders and dice.at("wander").roll(2) == 1 else good(trail, dice)


BOTS: dict[str, Bot[Trail, TrailAction]] = {"easy": easy, "good": good}
