"""Changing one part of a frozen state."""

from typing import TypeVar

T = TypeVar("T")


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of the tuple with `item` at `index`."""
    return (*items[:index], item, *items[index + 1 :])
