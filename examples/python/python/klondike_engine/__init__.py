"""Klondike solitaire for AI research: an environment, a solver, baselines and honest intervals."""

from importlib.metadata import version

import gymnasium

from ._hints import Lesson, Review, ReviewedMove, Suggestion, advise, review
from ._native import Bot, Position, View, why_lost, win_chance
from ._report import Estimate, Report, StudyError, StudyInterrupted
from ._solver import BestLine, Solution, most_cards, solve
from ._study import Player, Policy, evaluate, study
from ._words import CARDS, MAX_MOVES, MOVES, Rules
from .env import KlondikeEnv, KlondikeVectorEnv

__version__ = version("klondike-engine")
__all__ = [
    "CARDS",
    "MOVES",
    "BestLine",
    "Bot",
    "Estimate",
    "KlondikeEnv",
    "KlondikeVectorEnv",
    "Lesson",
    "Player",
    "Policy",
    "Position",
    "Report",
    "Review",
    "ReviewedMove",
    "Rules",
    "Solution",
    "StudyError",
    "StudyInterrupted",
    "Suggestion",
    "View",
    "advise",
    "evaluate",
    "most_cards",
    "review",
    "solve",
    "study",
    "why_lost",
    "win_chance",
]

gymnasium.register(
    "Klondike-v0",
    entry_point="klondike_engine.env:KlondikeEnv",
    vector_entry_point="klondike_engine.env:KlondikeVectorEnv",
    max_episode_steps=MAX_MOVES,
)
