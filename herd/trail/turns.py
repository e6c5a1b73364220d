"""What each action does."""

from attrs import evolve

from herd.trail import cards, events
from herd.trail.actions import Answer, Die, GiveUp, Move, Offer, Raid, Roll, Shuffle, Take, TrailAction
from herd.trail.events import TrailEvent
from herd.trail.herds import TURNS_ALLOWED
from herd.trail.paths import way_back
from herd.trail.setup import Adventure, Effect, Kind, Spot
from herd.trail.state import Phase, Trail
from tabletop.board import Path
from tabletop.tuples import replaced

Log = list[TrailEvent]


def apply(trail: Trail, action: TrailAction) -> tuple[Trail, tuple[TrailEvent, ...]]:
    log: Log = []
    return _apply(trail, action, log), tuple(log)


def _apply(trail: Trail, action: TrailAction, log: Log) -> Trail:
    match action:
        case Roll():
            return evolve(trail, phase=Phase.DIE)
        case Die(face):
            return _roll_for_first(trail, face, log) if trail.contenders else _roll(trail, face, log)
        case Move(path):
            return _move(trail, path, log)
        case GiveUp(card):
            log.append(events.Lost(trail.owner(card), card))
            return _carry_on(evolve(cards.put_back(trail, card), owing=trail.owing[1:]), log)
        case Take(card):
            log.append(events.Took(trail.turn, trail.owner(card), card))
            return _carry_on(evolve(cards.hand_over(trail, card, trail.turn), taking=trail.taking[1:]), log)
        case Raid(bachelor, mare):
            log.append(events.Raided(trail.turn, trail.owner(mare), bachelor, mare))
            return evolve(cards.put_back(cards.put_back(trail, bachelor), mare), raided=True)
        case Offer(give, want):
            log.append(events.Offered(trail.turn, trail.owner(want), give, want))
            return evolve(trail, phase=Phase.ANSWER, offer=action, offered=True)
        case Answer(accept):
            return _answer(trail, accept, log)
        case Shuffle():
            return _deal(trail, action, log)


def _deal(trail: Trail, shuffle: Shuffle, log: Log) -> Trail:
    log.append(events.Dealt())
    dealt, seats = cards.deal(trail, shuffle), tuple(trail.seats_from(0))
    if len(seats) == 1:
        return evolve(dealt, phase=Phase.START)
    return evolve(dealt, phase=Phase.DIE, contenders=seats)


def _roll_for_first(trail: Trail, face: int, log: Log) -> Trail:
    """Take one roll for who goes first. The highest roller begins, and those who tie roll again."""
    log.append(events.RolledForFirst(trail.turn, face))
    seats, faces = trail.contenders, (*trail.faces, face)
    if len(faces) == len(seats):
        seats = tuple(seat for seat, shown in zip(seats, faces, strict=True) if shown == max(faces))
        faces = ()
    if len(seats) > 1:
        return evolve(trail, contenders=seats, faces=faces, turn=seats[len(faces)], rolls=trail.rolls + 1)
    log.append(events.WentFirst(seats[0]))
    return evolve(trail, phase=Phase.START, contenders=(), faces=(), turn=seats[0], first=seats[0], rolls=0)


def _roll(trail: Trail, face: int, log: Log) -> Trail:
    log.append(events.Rolled(trail.turn, face))
    startled = trail.seats_from(trail.turn) if face == 6 else ()
    owing = tuple(seat for seat in startled if trail.setup.country.is_dangerous(trail.spaces[seat]))
    return _carry_on(evolve(trail, die=face, rolls=trail.rolls + 1, owing=owing, then=Phase.MOVE), log)


def _answer(trail: Trail, accept: bool, log: Log) -> Trail:
    assert trail.offer
    give, want = trail.offer.give, trail.offer.want
    rival = trail.owner(want)
    log.append(events.Answered(rival, accept))
    if accept:
        trail = cards.hand_over(cards.hand_over(trail, give, rival), want, trail.turn)
    return evolve(trail, phase=Phase.START, offer=None)


def _walk(trail: Trail, path: Path, log: Log) -> Trail:
    log.append(events.Walked(trail.turn, path))
    spaces = replaced(trail.spaces, trail.turn, path[-1])
    return evolve(trail, spaces=spaces, landed=(*trail.landed, path[-1]))


def _move(trail: Trail, path: Path, log: Log) -> Trail:
    trail = _walk(trail, path, log)
    spot = trail.setup.country.spot(path[-1])
    if spot is Spot.VALLEY:
        log.append(events.Won(trail.turn))
        return evolve(trail, phase=Phase.OVER, winner=trail.turn)
    if rivals := cards.rivals_at(trail, path[-1]):
        trail = evolve(trail, taking=tuple(rivals))
    if spot in (Spot.MUSTANG, Spot.RANCH):
        trail = _gain(trail, spot, 1, log)
    elif spot is Spot.ADVENTURE and trail.adventures:
        trail = _draw_adventure(trail, log)
    return _carry_on(trail, log)


def _gain(trail: Trail, spot: Spot, horses: int, log: Log) -> Trail:
    stack = cards.stack_at(trail.setup, spot)
    for _ in range(horses):
        if not trail.stacks[stack]:
            log.append(events.FoundNothing(trail.turn))
            break
        log.append(events.Gained(trail.turn, trail.stacks[stack][0]))
        trail = cards.draw(trail, stack)
    return trail


def _draw_adventure(trail: Trail, log: Log) -> Trail:
    top, rest = trail.adventures[0], trail.adventures[1:]
    adventure = trail.setup.adventures[top]
    log.append(events.Adventured(trail.turn, adventure))
    # The solitaire sets a used card aside.
    trail = evolve(trail, adventures=rest if trail.setup.kind is Kind.DANGER else (*rest, top))
    if (mule := cards.helpful_mule(trail, adventure)) is not None:
        log.append(events.MuleHelped(trail.turn, mule))
        return trail
    return _follow(trail, adventure, log)


def _follow(trail: Trail, adventure: Adventure, log: Log) -> Trail:
    seat, amount = trail.turn, adventure.amount
    match adventure.effect:
        case Effect.GAIN:
            return _gain(trail, Spot.ADVENTURE, amount, log)
        case Effect.LOSE:
            return evolve(trail, owing=(seat,) * amount)
        case Effect.TAKE:
            return evolve(trail, taking=(None,) * amount + trail.taking)
        case Effect.MOVE if amount > 0:
            return evolve(trail, die=amount, then=Phase.MOVE)
        case Effect.MOVE:
            path = way_back(trail.setup.country, trail.spaces[seat])[:-amount]
            return _walk(trail, path, log) if path else trail
        case Effect.ROLL_AGAIN:
            return evolve(trail, then=Phase.START)
        case Effect.MISS_TURN:
            return evolve(trail, resting=trail.resting + (seat,) * amount)


def _carry_on(trail: Trail, log: Log) -> Trail:
    """Go to the next thing that somebody must decide, passing over those with no card to pick."""
    if trail.owing:
        if cards.losable(trail, trail.owing[0]):
            return evolve(trail, phase=Phase.GIVE_UP)
        return _carry_on(evolve(trail, owing=trail.owing[1:]), log)
    if trail.taking:
        if cards.takeable(trail, trail.taking[0]):
            return evolve(trail, phase=Phase.TAKE)
        return _carry_on(evolve(trail, taking=trail.taking[1:]), log)
    return evolve(trail, phase=trail.then, then=None) if trail.then else _next_turn(trail, log)


def _next_turn(trail: Trail, log: Log) -> Trail:
    seat = (trail.turn + 1) % len(trail.herds)
    round_ = trail.round + (seat == trail.first)
    if trail.setup.kind is Kind.DANGER and round_ > TURNS_ALLOWED:
        log.append(events.Caught())
        return evolve(trail, phase=Phase.OVER)
    trail = evolve(
        trail, phase=Phase.START, turn=seat, round=round_, rolls=0, raided=False, offered=False, landed=()
    )
    if seat not in trail.resting:
        return trail
    log.append(events.Rested(seat))
    at = trail.resting.index(seat)
    return _next_turn(evolve(trail, resting=trail.resting[:at] + trail.resting[at + 1 :]), log)
