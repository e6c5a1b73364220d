"""Paying out on a race that has been run: purses, then bets."""

from collections.abc import Sequence

from attrs import evolve, frozen

from racing.betting import fixed, tote
from racing.betting.bets import MIN_STAKE, Bet, Form, Kind, is_winner, winners
from racing.day import wagers
from racing.day.bank import pay
from racing.day.setup import Payout
from racing.day.state import HOUSE, Day, RaceReport, Reason, Ticket
from racing.rules.heats import prizes
from racing.rules.state import Placing


@frozen
class _Book:
    """Bets that are settled together: those on one race, or the Daily Doubles."""

    kinds: tuple[Kind, ...]
    crowd: Sequence[Bet]
    finish: tuple[Placing, ...]
    form: Form
    next_finish: tuple[Placing, ...] = ()
    next_form: Form | None = None

    def wins(self, bet: Bet) -> bool:
        return is_winner(bet, self.finish, self.next_finish)

    def fixed_payout(self, bet: Bet) -> int:
        return fixed.payout(bet, self.finish, self.form, self.next_finish, self.next_form)


def settle(day: Day, finish: tuple[Placing, ...]) -> Day:
    for post, cents in prizes(day.card.purse, finish).items():
        day = pay(day, HOUSE, day.owners[post - 1], cents, Reason.PURSE)
    prices: list[tuple[Bet, int]] = []
    for book in _books(day, finish):
        day, paid = _settle_book(day, book)
        prices += paid
    doubles = tuple(bet for bet in wagers.pool(day) if bet.kind is Kind.DOUBLE)
    report = RaceReport(day.owners, finish, tuple(prices))
    return evolve(day, reports=(*day.reports, report), double_pool=doubles)


def _books(day: Day, finish: tuple[Placing, ...]) -> list[_Book]:
    kinds = tuple(kind for kind in wagers.kinds(day) if kind is not Kind.DOUBLE)
    if not kinds:
        return []
    books = [_Book(kinds, [b for b in wagers.pool(day) if b.kind in kinds], finish, day.forms[day.number])]
    if day.number == 1:
        first_leg = day.reports[0].finish
        books.append(_Book((Kind.DOUBLE,), day.double_pool, first_leg, day.forms[0], finish, day.forms[1]))
    return books


def _settle_book(day: Day, book: _Book) -> tuple[Day, list[tuple[Bet, int]]]:
    due = [n for n, ticket in enumerate(day.tickets) if ticket.paid is None and ticket.bet.kind in book.kinds]
    bets = [day.tickets[index].bet for index in due]
    if day.setup.payout is Payout.TOTE:
        bets += book.crowd
        returns = tote.payouts(bets, book.finish, book.next_finish)
        prices = _tote_prices(book, dict(zip(bets, returns, strict=True)))
    else:
        returns, prices = list(map(book.fixed_payout, bets)), _fixed_prices(book)
    tickets = list(day.tickets)
    for index, cents in zip(due, returns, strict=False):
        tickets[index] = evolve(tickets[index], paid=cents)
        day = _pay_ticket(day, book, tickets[index], cents)
    return evolve(day, tickets=tuple(tickets)), prices


def _pay_ticket(day: Day, book: _Book, ticket: Ticket, cents: int) -> Day:
    is_refund = cents == ticket.bet.cents and not book.wins(ticket.bet)
    return pay(day, HOUSE, ticket.seat, cents, Reason.REFUND if is_refund else Reason.WINNINGS)


def _winning_bets(book: _Book) -> list[Bet]:
    return [
        Bet(kind, posts, MIN_STAKE)
        for kind in book.kinds
        for posts in winners(kind, book.finish, book.next_finish)
    ]


def _fixed_prices(book: _Book) -> list[tuple[Bet, int]]:
    priced = (b for b in _winning_bets(book) if fixed.odds(b.kind, b.posts, book.form, book.next_form))
    return [(bet, book.fixed_payout(bet)) for bet in priced]


def _tote_prices(book: _Book, returns: dict[Bet, int]) -> list[tuple[Bet, int]]:
    """What each winning bet paid for the least stake, read off its largest ticket. Unbacked ones get none."""
    largest = {(bet.kind, bet.posts): bet for bet in sorted(returns, key=lambda bet: bet.cents)}
    return [
        (bet, (2 * returns[held] * MIN_STAKE + held.cents) // (2 * held.cents))
        for bet in _winning_bets(book)
        if (held := largest.get((bet.kind, bet.posts)))
    ]
