"""The plain values that stand for cards, moves and rules."""

from collections.abc import Iterable
from typing import Final, Literal, SupportsIndex, TypedDict

from . import _native

CARDS: Final = tuple(_native.cards())
"""The deck, in the order of an observation: ace to king of clubs, diamonds, hearts and spades."""

MOVES: Final = tuple(_native.moves())
"""Every move, legal or not. An action is an index into this."""

MAX_MOVES: Final = 1000
"""Where a game is cut off, unless the caller says otherwise."""

Move = str | SupportsIndex
"""A move such as "7H-3", "7H-F", "draw" or "redeal", or its action."""

Moves = Move | Iterable[Move]
"""One move, a text that lists some, or an iterable of them."""

Goal = Literal["win", "surest_win", "most_cards", "score"]


class Rules(TypedDict, total=False):
    """The keywords that choose a rule set."""

    draw: int
    """How many cards a draw turns, from 1 to 7. The default is 1."""
    passes: int | None
    """The limit on trips through the stock. The default is None, for no limit."""
    take_back: bool
    """Whether a card may come back from its foundation. The default is True."""
    any_card_fills_gap: bool
    """Whether any card may fill an empty column, and not only a king. The default is False."""
