"""Each player's money as the whole table may see it, which keeps unsettled bets secret."""

from racing.betting.bets import Kind
from racing.day.state import Day, Reason, Ticket

_HEADINGS = {
    "Horses": (Reason.HORSE,),
    "Purse": (Reason.PURSE,),
    "Bets": (Reason.STAKE, Reason.WINNINGS, Reason.REFUND),
    "Other": (Reason.FORFEIT, Reason.DAMAGES, Reason.ALLOWANCE),
}


def open_cash(day: Day, seat: int, through_race: int | None = None) -> int:
    """A seat's cents as the whole table may see them: secret stakes count as still in hand."""
    unsettled = (t for t in day.tickets if t.seat == seat and t.paid is None)
    staked = sum(t.bet.cents for t in unsettled if through_race is None or t.race <= through_race)
    return day.cash(seat, through_race) + staked


def takings(day: Day, number: int) -> dict[str, list[int]]:
    """What each seat gained or lost in a race, under each heading that has any."""
    sums: dict[str, list[int]] = {}
    for heading, reasons in _HEADINGS.items():
        if paid := [p for p in day.ledger if p.race == number and p.reason in reasons]:
            sums[heading] = [
                sum(p.cents * ((p.payee == s) - (p.payer == s)) for p in paid) for s in day.seats
            ]
    # A Daily Double is still secret after its first race, so its stake is shown with its second.
    for double in (ticket for ticket in day.tickets if ticket.bet.kind is Kind.DOUBLE):
        if shift := (double.race == number) - (double.race + 1 == number):
            sums.setdefault("Bets", [0 for _ in day.seats])[double.seat] += shift * double.bet.cents
    return {heading: sums[heading] for heading in _HEADINGS if heading in sums}


def settled_by(day: Day, number: int, seat: int) -> list[Ticket]:
    """The player's tickets that this race decided."""
    own = (ticket for ticket in day.tickets if ticket.seat == seat and ticket.paid is not None)
    return [ticket for ticket in own if ticket.race + (ticket.bet.kind is Kind.DOUBLE) == number]
