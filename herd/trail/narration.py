"""What has happened and what to do next, in plain words for a child."""

from herd.trail import cards, events
from herd.trail.events import TrailEvent
from herd.trail.herds import is_winning
from herd.trail.setup import Adventure, Effect, Kind, TrailSetup
from herd.trail.state import Phase, Trail
from tabletop.words import counted, shortened


def told(before: Trail, event: TrailEvent) -> str:
    """One line for the log, or nothing. `before` is the state in which the action was taken."""
    setup = before.setup
    names = [player.name for player in setup.players]
    match event:
        case events.Dealt():
            return "The horses are dealt."
        case events.RolledForFirst(seat, face):
            return f"{names[seat]} rolls a {face} to see who goes first."
        case events.WentFirst(seat):
            return f"{names[seat]} goes first."
        case events.Rolled(seat, face):
            alarm = face == 6 and any(map(setup.country.is_dangerous, before.spaces))
            return f"{names[seat]} rolls a {face}.{' Trouble on the danger spots!' if alarm else ''}"
        case events.Walked(seat, path):
            return f"{names[seat]} stops on a danger spot." if setup.country.is_dangerous(path[-1]) else ""
        case events.Gained(seat, card):
            return f"{names[seat]} finds {_called(setup, card)}."
        case events.FoundNothing(seat):
            return f"{names[seat]} finds no horse: the stack is empty."
        case events.Adventured(seat, adventure):
            title = adventure.title if adventure.title.endswith("!") else f"{adventure.title}."
            return f"{names[seat]} draws {title} {effect_words(setup, adventure)}"
        case events.MuleHelped(seat, card):
            return f"{setup.deck[card].name} the mule brays a warning. {names[seat]}'s herd is safe!"
        case events.Lost(seat, card):
            return f"{names[seat]} loses {_called(setup, card)}."
        case events.Took(seat, rival, card):
            return f"{names[seat]} takes {_called(setup, card)} from {names[rival]}."
        case events.Raided(seat, rival, bachelor, mare):
            raider = f"{names[seat]}'s bachelor {setup.deck[bachelor].name}"
            return f"{raider} runs off with {names[rival]}'s {setup.deck[mare].name}."
        case events.Offered(seat, rival, give, want):
            return (
                f"{names[seat]} offers {setup.deck[give].name} for {names[rival]}'s {setup.deck[want].name}."
            )
        case events.Answered(seat, accept):
            return f"{names[seat]} says {'yes, and they trade' if accept else 'no, thank you'}."
        case events.Rested(seat):
            return f"{names[seat]} misses a turn."
        case events.Won(seat):
            return f"{names[seat]} reaches Green River Valley and wins!"
        case events.Caught():
            return "Time is up. The mustangers have closed the Pass."


def _called(setup: TrailSetup, card: int) -> str:
    horse = setup.deck[card]
    if setup.kind.is_ranchers or not horse.foals:
        return horse.name
    return f"{horse.name} and her {'foal' if horse.foals == 1 else 'foals'}"


def effect_words(setup: TrailSetup, adventure: Adventure) -> str:
    amount = abs(adventure.amount)
    horses = "a horse" if amount == 1 else f"{amount} horses"
    words = {
        Effect.GAIN: f"Draw {horses} from the {'' if setup.kind.is_ranchers else 'Mustang '}stack",
        Effect.LOSE: f"Lose {horses}",
        Effect.TAKE: f"Take {horses} from any other player",
        Effect.MOVE: f"{'Move' if adventure.amount > 0 else 'Go back'} {counted(amount, 'spot')}",
        Effect.ROLL_AGAIN: "Roll again",
        Effect.MISS_TURN: "Miss a turn" if amount == 1 else f"Miss {amount} turns",
    }[adventure.effect]
    return f"{words}, unless you have the mule." if adventure.mule_helps else f"{words}."


def prompt(trail: Trail) -> str:
    """What the player to act should do."""
    match trail.phase:
        case Phase.SHUFFLE:
            return "Shuffling the cards."
        case Phase.DIE:
            return "Rolling to see who goes first." if trail.contenders else "The die is rolling."
        case Phase.START:
            return _start_prompt(trail)
        case Phase.MOVE:
            ready = " Head for the Valley!" if is_winning(trail.setup, trail.herd) else ""
            return f"Move {counted(trail.die, 'spot')}. Pick where to go.{ready}"
        case Phase.GIVE_UP:
            why = "A six, and you are on a danger spot!" if trail.then is Phase.MOVE else "Oh no!"
            return f"{why} Pick a horse to give up."
        case Phase.TAKE:
            return _take_prompt(trail)
        case Phase.ANSWER:
            assert trail.offer
            give, want = trail.setup.deck[trail.offer.give], trail.setup.deck[trail.offer.want]
            return f"Will you trade your {want.name} for {short_name(trail, trail.turn)}'s {give.name}?"
        case Phase.OVER:
            if trail.winner is None:
                return "The mustangers got there first. Try again!"
            return f"{short_name(trail, trail.winner)} has reached Green River Valley!"


def short_name(trail: Trail, seat: int, longest: int = 20) -> str:
    return shortened(trail.setup.players[seat].name, longest)


def _start_prompt(trail: Trail) -> str:
    if trail.rolls:
        return "Roll again!"
    if cards.raids(trail):
        return "Roll the die, or first send your bachelor to run off with a mare."
    if is_winning(trail.setup, trail.herd):
        return "Your herd is ready! Roll the die and head for Green River Valley."
    return "Roll the die, or first offer a trade." if cards.offers(trail) else "Roll the die."


def _take_prompt(trail: Trail) -> str:
    rival = trail.taking[0]
    if rival is None:
        return "Pick a horse to take from any other player."
    branded = " with your brand" if trail.setup.kind is Kind.ROUNDUP else ""
    return f"Pick a horse{branded} to take from {short_name(trail, rival)}."
