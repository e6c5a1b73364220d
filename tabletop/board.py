"""A board of linked spaces, read from a drawing.

Spaces are letters or signs on every second column and line. Between them, - | / and \\ are links:

    S-.-M
      | |
      A-.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import pairwise

from attrs import field, frozen

from tabletop.errors import Mistake, quoted
from tabletop.inputs.checks import counting, each, text

Path = tuple[int, ...]
"""The spaces stepped on, without the one that was left."""

MAX_SIDE = 100
MAX_SPACES = 200
MAX_LINKS = 5
"""The most links from one space. The walks to search grow as its sixth power."""

_LINKS = {"-": (1, 0), "|": (0, 1), "\\": (1, 1), "/": (-1, 1)}


@frozen
class Space:
    """One space of a board, at its column and line among the drawing's spaces, both from 0."""

    x: int
    y: int
    mark: str
    """Its sign in the drawing. What that means is the game's business."""


@frozen
class Board:
    """Spaces and the links between them, worked out from the lines of a drawing."""

    drawing: tuple[str, ...] = field(validator=[counting(1, MAX_SIDE), each(text(MAX_SIDE))])

    @cached_property
    def spaces(self) -> tuple[Space, ...]:
        """Every space, numbered from 0 in reading order."""
        return tuple(
            Space(x, y, mark)
            for y, line in enumerate(self.drawing[::2])
            for x, mark in enumerate(line[::2])
            if mark != " "
        )

    @cached_property
    def links(self) -> tuple[tuple[int, ...], ...]:
        """The neighbours of each space."""
        at = {(2 * space.x, 2 * space.y): index for index, space in enumerate(self.spaces)}
        linked: list[set[int]] = [set() for _ in self.spaces]
        for y, line in enumerate(self.drawing):
            for x, sign in enumerate(line):
                if sign in _LINKS:
                    across, down = _LINKS[sign]
                    one, other = at.get((x - across, y - down)), at.get((x + across, y + down))
                    if one is None or other is None:
                        raise Mistake(f"the link on line {y + 1}, column {x + 1} of the board leads nowhere.")
                    linked[one].add(other)
                    linked[other].add(one)
        return tuple(tuple(sorted(neighbours)) for neighbours in linked)

    def check(self, marks: str) -> None:
        """Refuse a board with other marks than these, or one that is too big or in pieces."""
        if not 2 <= len(self.spaces) <= MAX_SPACES:
            raise Mistake(f"the board must have 2 to {MAX_SPACES} spaces, not {len(self.spaces)}.")
        for index, space in enumerate(self.spaces):
            if space.mark not in marks:
                raise self.fault(index, f"has the unknown mark {quoted(space.mark)}")
            if len(self.links[index]) > MAX_LINKS:
                raise self.fault(index, f"is over the limit of {MAX_LINKS} links")
        self.distances(0)

    def fault(self, index: int, what: str) -> Mistake:
        """A Mistake to raise about a space, naming its line and column in the drawing."""
        space = self.spaces[index]
        return Mistake(f"the space on line {2 * space.y + 1}, column {2 * space.x + 1} of the board {what}.")

    def marked(self, marks: str) -> list[int]:
        """The spaces that have one of these marks."""
        return [index for index, space in enumerate(self.spaces) if space.mark in marks]

    def joins(self, spaces: Iterable[int]) -> bool:
        """Whether each space is a neighbour of the one before."""
        return all(there in self.links[here] for here, there in pairwise(spaces))

    def walks(
        self, start: int, steps: int, may_enter: Callable[[int], bool] = lambda space: True
    ) -> Iterator[Path]:
        """Every path of one step up to `steps` that visits no space twice, the first included."""

        def onward(path: Path) -> Iterator[Path]:
            for space in self.links[path[-1]] if len(path) <= steps else ():
                if space not in path and may_enter(space):
                    yield (*path[1:], space)
                    yield from onward((*path, space))

        return onward((start,))

    def distances(self, start: int) -> tuple[int, ...]:
        """The fewest steps from `start` to each space. Raises a Mistake if one cannot be reached."""
        found, queue = {start: 0}, [start]
        for space in queue:
            for neighbour in self.links[space]:
                if neighbour not in found:
                    found[neighbour] = found[space] + 1
                    queue.append(neighbour)
        if apart := set(range(len(self.spaces))) - found.keys():
            raise self.fault(min(apart), "is cut off from the rest")
        return tuple(found[space] for space in range(len(self.spaces)))


def shortest_by_end(paths: Iterable[Path]) -> dict[int, Path]:
    """The shortest path to each space that any of them ends on, in the order of the spaces."""
    found: dict[int, Path] = {}
    for path in sorted(paths, key=len):
        found.setdefault(path[-1], path)
    return dict(sorted(found.items()))
