"""Hints and reviews, from what a player can see."""

from dataclasses import dataclass
from typing import Any, Literal

from . import _native, _progress
from ._native import Position, View
from ._words import Goal, Moves


@dataclass(frozen=True)
class Lesson:
    """The habit that a hint follows, or that a marked move broke."""

    habit: str
    """Its name, such as "turn_a_card_over"."""
    text: str
    """How it bears on the move, in a sentence whose wording may change."""


@dataclass(frozen=True)
class Suggestion:
    """One thing that the player could do next."""

    moves: tuple[str, ...]
    """The moves to make, any drawing included."""
    reason: str
    """Why, in a phrase whose wording may change."""
    lesson: Lesson | None
    win_chance: float
    """The chance of a win with good play after these moves."""
    cards_home: float | None
    """The cards expected home in the end, under the goals "most_cards" and "score"."""


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a review."""

    move: str
    before: float
    """The chance of a win before the move."""
    after: float
    """That chance less what the move gave away."""
    luck: float
    """What the cards that it showed then added to the chance."""
    mark: Literal["inaccuracy", "mistake", "blunder"] | None
    fault: str | None
    """What was wrong with a marked move, in words."""
    lesson: Lesson | None
    better: Suggestion | None
    """What to play in place of a marked move."""


@dataclass(frozen=True)
class Review:
    """A game, move by move."""

    moves: tuple[ReviewedMove, ...]
    luck: float
    """All that the cards added to the chance of a win."""
    skill: float
    """All that the moves gave away, as a negative number: 0 is faultless."""
    costliest_habit: str | None
    """A sentence on the habit whose breaking cost most."""
    verdict: str
    """A sentence on where the game was lost. This alone uses the hidden cards."""


def advise(view: View, goal: Goal = "win") -> list[Suggestion]:
    """The moves that make progress, the best first. There are none once the game is over."""
    return [_suggestion(fields) for fields in _native.advise(view, goal)]


def review(start: Position, moves: Moves, *, progress: bool = True) -> Review:
    """Judges each move of a game by what it did to the chance of a win."""
    with _progress.clock(progress, "reviewing") as clock:
        fields = _native.review(start, moves, clock.update)
    fields["moves"] = tuple(map(_reviewed_move, fields["moves"]))
    return Review(**fields)


def _suggestion(fields: dict[str, Any]) -> Suggestion:
    fields["moves"] = tuple(fields["moves"])
    fields["lesson"] = fields["lesson"] and Lesson(**fields["lesson"])
    return Suggestion(**fields)


def _reviewed_move(fields: dict[str, Any]) -> ReviewedMove:
    fields["better"] = fields["better"] and _suggestion(fields["better"])
    fields["lesson"] = fields["lesson"] and Lesson(**fields["lesson"])
    return ReviewedMove(**fields)
