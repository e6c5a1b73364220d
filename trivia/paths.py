"""Where a horse can go."""

from functools import cache

from tabletop.board import Board, Path, shortest_by_end
from tabletop.words import counted
from trivia.setup import BARN
from trivia.state import HorseSense


@cache
def routes(board: Board, space: int, steps: int, whole: bool) -> dict[int, Path]:
    """A path to each space where a move can end. A `whole` ribbon stops at the barn."""
    barn = board.marked(BARN)[0]

    def is_move(path: Path) -> bool:
        return path[-1] == barn or (len(path) == steps and not (whole and barn in path))

    return shortest_by_end(filter(is_move, board.walks(space, steps)))


def reachable(state: HorseSense) -> dict[int, Path]:
    return routes(state.setup.board, state.spaces[state.turn], state.die, state.is_whole(state.turn))


def check_path(state: HorseSense, path: Path) -> str | None:
    walk, barn = (state.spaces[state.turn], *path), state.setup.barn
    if not state.setup.board.joins(walk):
        return "a move must follow the paths, one space at a time."
    if len(set(walk)) < len(walk):
        return "a move goes one way, and cannot turn back on itself."
    if not path or len(path) > state.die or (len(path) < state.die and path[-1] != barn):
        return f"you must move exactly {counted(state.die, 'space')}."
    if state.is_whole(state.turn) and barn in path[:-1]:
        return "your ribbon is whole, so stop in the barn and win."
    return None
