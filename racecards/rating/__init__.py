"""Fitting rows and bonus numbers to a real result."""

from racecards.rating.entries import rate, rated_card
from racecards.rating.fit import refit
from racing.history import DEFAULT_MIX

__all__ = ["DEFAULT_MIX", "rate", "rated_card", "refit"]
