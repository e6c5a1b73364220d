"""What is said of each step of a race day. It never tells a secret bet."""

from collections.abc import Iterator

from rich.text import Text

from racing.day.actions import Bid, Crowd, DayAction, FoulClaim, Pass, Slip
from racing.day.events import Ruled, Sold
from racing.day.setup import Variant
from racing.day.state import HOUSE, Day, Phase
from racing.day.stewards import DAMAGES
from tabletop.words import counted, dollars
from textual_ui.racing.day.boards import owner_name

_WAVES = (
    "The crowd's money comes in…",
    "The board flickers.",
    "The queues lengthen at the windows.",
    "A last rush of money.",
)


def lot_name(day: Day, post: int) -> str:
    return f"post {post} in every race" if day.setup.variant is Variant.STABLES else day.card.horse(post).name


def news(before: Day, actor: int, action: DayAction, events: tuple[object, ...]) -> Iterator[Text]:
    who = owner_name(before, actor) if actor >= 0 else Text()
    match action:
        case Bid(cents):
            yield Text.assemble(who, f" bids {dollars(cents)}.")
        case Pass() if before.phase is Phase.AUCTION:
            yield Text.assemble(who, (" passes.", "dim"))
        case Slip():
            yield Text.assemble(who, " has been to the window.")
        case Crowd():
            yield Text(_WAVES[len(before.crowd) % len(_WAVES)], "dim")
        case FoulClaim(post):
            yield Text.assemble(who, (f" claims a foul: was {before.card.horse(post).name} trying?", "bold"))
    for event in events:
        if isinstance(event, Sold) and event.seat == HOUSE:
            yield Text(f"No bid: {lot_name(before, event.post)} runs for the house.")
        elif isinstance(event, Sold):
            sale = f" gets {lot_name(before, event.post)}" + f" for {dollars(event.cents)}" * bool(
                event.cents
            )
            yield Text.assemble(
                ("Sold! " * bool(event.cents), "bold yellow"), owner_name(before, event.seat), f"{sale}."
            )
        elif isinstance(event, Ruled):
            yield Text(verdict(before, event), "bold")


def verdict(day: Day, ruled: Ruled) -> str:
    inquiry, players = ruled.inquiry, day.setup.players
    accused = players[day.reports[ruled.race].owners[inquiry.post - 1]]
    points = round((inquiry.given_away or 0) / 10)
    finding = f"The stewards find that {accused} gave away {counted(points, 'point')} of winning chance."
    if not points:
        finding = f"The stewards find no fault with {accused}'s ride."
    if inquiry.upheld:
        return f"{finding} Claim upheld: {accused} forfeits this race's winnings."
    return f"{finding} Claim dismissed: {players[inquiry.accuser]} pays {dollars(DAMAGES)} in damages."
