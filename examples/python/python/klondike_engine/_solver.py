"""Answers with every card known."""

from dataclasses import dataclass
from typing import Literal, NoReturn

from . import _native, _progress
from ._native import Position


@dataclass(frozen=True)
class Solution:
    """A verdict and what it cost."""

    verdict: Literal["winnable", "unwinnable", "undecided"]
    moves: tuple[str, ...]
    """A winning line, which the rules have replayed. It is empty for any other verdict."""
    positions: int
    """How many positions were searched."""

    def __bool__(self) -> NoReturn:
        # `if solve(position):` would otherwise count every position as a win.
        raise TypeError("a solution has three possible verdicts, so test its .verdict")


@dataclass(frozen=True)
class BestLine:
    """The line that sends the most cards home. It is proved best if it reaches `upper_bound`."""

    moves: tuple[str, ...]
    cards_home: int
    upper_bound: int
    positions: int


def solve(
    position: Position, *, max_positions: int | None = None, progress: bool = True
) -> Solution:
    """Whether the position can be won. It is undecided only if `max_positions` is reached."""
    with _progress.bar(progress, "positions", max_positions) as bar:
        verdict, moves, positions = _native.solve(position, max_positions, bar.update)
    return Solution(verdict, tuple(moves), positions)


def most_cards(
    position: Position, *, max_positions: int | None = None, progress: bool = True
) -> BestLine:
    """The most cards that can be sent home, which decides the Vegas score."""
    with _progress.clock(progress, "searching") as clock:
        moves, home, bound, positions = _native.most_cards(position, max_positions, clock.update)
    return BestLine(tuple(moves), home, bound, positions)
