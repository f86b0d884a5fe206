"""Klondike as a Gymnasium environment, and as a vector of them that steps in Rust."""

from collections.abc import Sequence
from typing import Any, Literal, SupportsIndex, Unpack

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete, MultiDiscrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import View
from ._words import MAX_MOVES, MOVES, Rules

Observation = NDArray[np.int16]
Flags = NDArray[np.bool_]
Info = dict[str, Any]
Reward = Literal["win", "cards", "vegas"]

_METADATA = {"render_modes": ["ansi"], "render_fps": 4}


class _Dealer:
    """What both environments share: their settings, their spaces, and how a game is reset."""

    def __init__(self, rules: Rules, reward: Reward, render_mode: str | None) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"the only render_mode is 'ansi', not {render_mode!r}")
        _native.Environment(rules, reward, 0)  # Bad settings fail now, and not at the first reset.
        self.rules, self.reward = rules, reward

    def reset(
        self, game: _native.Environment | None, seed: int, options: Info | None
    ) -> _native.Environment:
        """The next game after `game`, or if there is none, the first of `seed`."""
        if unknown := (options or {}).keys() - {"deal"}:
            raise ValueError(f"the only option is 'deal', not {unknown.pop()!r}")
        if game is None:
            game = _native.Environment(self.rules, self.reward, seed % 2**64)
        else:
            game.next_game()
        if options:
            game.start(options["deal"])
        return game

    @staticmethod
    def spaces() -> tuple["MultiDiscrete[np.int16]", "Discrete[np.int64]"]:
        return MultiDiscrete(_native.observation_ranges(), dtype=np.int16), Discrete(len(MOVES))


class KlondikeEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One game after another. Make it with `gymnasium.make("klondike_engine:Klondike-v0")`."""

    metadata = _METADATA

    def __init__(
        self, *, reward: Reward = "win", render_mode: str | None = None, **rules: Unpack[Rules]
    ) -> None:
        self._dealer = _Dealer(rules, reward, render_mode)
        self._game: _native.Environment | None = None
        self._is_over = False
        self.render_mode = render_mode
        self.observation_space, self.action_space = _Dealer.spaces()

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Starts the seed's first training deal, or the next, or the one in `options["deal"]`."""
        super().reset(seed=seed)
        last_game = self._game if seed is None else None
        self._game = self._dealer.reset(last_game, self.np_random_seed, options)
        self._is_over = False
        observation, mask = self._game.observe()
        return observation, {"action_mask": mask, "illegal": False}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Makes the move `MOVES[action]`. An illegal one only sets `info["illegal"]`."""
        if self._is_over:
            raise ResetNeeded("the game is over, so call reset()")
        game = self._started()
        reward, self._is_over, illegal = game.step(action)
        observation, mask = game.observe()
        return observation, reward, self._is_over, False, {"action_mask": mask, "illegal": illegal}

    def action_masks(self) -> Flags:
        """Whether each action is legal."""
        return self._started().observe()[1].view(np.bool_)

    def render(self) -> Any:
        """The view in our notation, if `render_mode` is "ansi"."""
        return str(self.view) if self.render_mode else None

    @property
    def view(self) -> View:
        """What the observation says, for a bot, a hint or a picture."""
        return self._started().view

    @property
    def deal(self) -> str:
        """The deal's number. It gives the hidden cards away, so keep it from your agent."""
        return self._started().deal

    def _started(self) -> _native.Environment:
        if self._game is None:
            raise ResetNeeded("no game has begun, so call reset()")
        return self._game


class KlondikeVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games at once. Make it with `gymnasium.make_vec("klondike_engine:Klondike-v0", 256)`.

    It gives just what Gymnasium's own `SyncVectorEnv` would.
    """

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        max_episode_steps: int = MAX_MOVES,
        reward: Reward = "win",
        render_mode: str | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        if num_envs < 1 or max_episode_steps < 1:
            raise ValueError("num_envs and max_episode_steps must be at least 1")
        self._dealer = _Dealer(rules, reward, render_mode)
        self._games: _native.Environments | None = None
        self._max_steps = max_episode_steps
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space, self.single_action_space = _Dealer.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Resets every game. They get the seeds from `seed` up, or one each from a list."""
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise ValueError(f"there are {self.num_envs} games, but {len(seed)} seeds")
            seeds = seed
        else:
            super().reset(seed=seed)
            first = self.np_random_seed or 0
            seeds = range(first, first + self.num_envs)
        last = self._games.games() if self._games and seed is None else [None] * self.num_envs
        games = [self._dealer.reset(*each, options) for each in zip(last, seeds, strict=True)]
        self._games = _native.Environments(games, self._max_steps)
        observations, masks = self._games.observe()
        return observations, self._info(masks, np.zeros(self.num_envs, np.bool_))

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        """Steps every game. One that ended on the last step starts anew, whatever its action."""
        games, actions = self._started(), np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            found = f"{actions.dtype} of shape {actions.shape}"
            raise ValueError(f"the actions must be ints of shape ({self.num_envs},), not {found}")
        rewards, (terminated, truncated, illegal) = games.step(actions.astype(np.int64, copy=False))
        observations, masks = games.observe()
        return observations, rewards, terminated, truncated, self._info(masks, illegal)

    def action_masks(self) -> Flags:
        """Whether each action is legal, with a row for each game."""
        return self._started().observe()[1].view(np.bool_)

    def render(self) -> Any:
        """Each view in our notation, if `render_mode` is "ansi"."""
        games = self._started().games()
        return tuple(str(game.view) for game in games) if self.render_mode else None

    def _info(self, masks: NDArray[np.int8], illegal: Flags) -> Info:
        # Gymnasium pairs each key with one that says which games have it.
        has_mask, has_illegal = np.ones((2, self.num_envs), np.bool_)
        return {
            "action_mask": masks,
            "_action_mask": has_mask,
            "illegal": illegal,
            "_illegal": has_illegal,
        }

    def _started(self) -> _native.Environments:
        if self._games is None:
            raise ResetNeeded("no game has begun, so call reset()")
        return self._games
