"""The only way that money moves."""

from attrs import evolve

from racing.day.state import HOUSE, Day, Payment, Reason

BANKROLL = 50_000_00
ALLOWANCE = 1_000_00
"""The house makes a player's cash up to this before each race."""


def pay(day: Day, payer: int, payee: int, cents: int, reason: Reason) -> Day:
    if not cents or payer == payee:
        return day
    return evolve(day, ledger=(*day.ledger, Payment(day.number, payer, payee, cents, reason)))


def top_up(day: Day, to: int, reason: Reason) -> Day:
    for seat in day.seats:
        day = pay(day, HOUSE, seat, max(0, to - day.cash(seat)), reason)
    return day


def winnings(day: Day, seat: int) -> int:
    """What the current race has paid the seat in purses and winning bets, less any forfeit."""
    payments = [payment for payment in day.ledger if payment.race == day.number]
    won = sum(p.cents for p in payments if p.payee == seat and p.reason in (Reason.PURSE, Reason.WINNINGS))
    return won - sum(p.cents for p in payments if p.payer == seat and p.reason is Reason.FORFEIT)
