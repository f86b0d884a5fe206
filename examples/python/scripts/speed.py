"""Steps a second on one core, with an observation and a mask at each, beside OpenSpiel's solitaire.

pip install open_spiel && python speed.py

Each side first plays random legal moves. Its time is for playing them again, so it covers the
environment and its resets, and no policy. OpenSpiel's game is draw 3, so ours is too.

OpenSpiel is timed twice: with `observation_tensor`, which its `rl_environment` calls and which
makes a list, and with an observer that refills one array.
"""

import random
import time
from collections.abc import Callable

import gymnasium
import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

ID = "klondike_engine:Klondike-v0"
GAMES_IN_THE_VECTOR = 256
ROUNDS = 5

# A replay, which returns how many steps it took.
Replay = Callable[[], int]


def open_spiel(steps: int, refill: bool) -> Replay:
    game, rng = pyspiel.load_game("solitaire"), random.Random(0)
    observation = make_observation(game)
    games: list[list[tuple[int, bool]]] = []
    taken = 0
    while taken < steps:
        state = game.new_initial_state()
        games.append([])
        while not state.is_terminal():
            action, is_step = rng.choice(state.legal_actions()), not state.is_chance_node()
            games[-1].append((action, is_step))
            state.apply_action(action)
            taken += is_step

    def replay() -> int:
        for actions in games:
            state = game.new_initial_state()
            for action, is_step in actions:
                if is_step:
                    observation.set_from(state, 0) if refill else state.observation_tensor()
                    state.legal_actions_mask()
                state.apply_action(action)
        return taken

    return replay


def one_environment(steps: int) -> Replay:
    env, rng = gymnasium.make(ID, draw=3), random.Random(0)
    actions = []
    env.reset(seed=0)
    for _ in range(steps):
        actions.append(int(rng.choice(np.flatnonzero(env.unwrapped.action_masks()))))
        if any(env.step(actions[-1])[2:4]):
            env.reset()

    def replay() -> int:
        env.reset(seed=0)
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps

    return replay


def vector(steps: int) -> Replay:
    envs, rng = gymnasium.make_vec(ID, GAMES_IN_THE_VECTOR, draw=3), np.random.default_rng(0)
    batches, resets = [], 0
    envs.reset(seed=0)
    for _ in range(steps // GAMES_IN_THE_VECTOR):
        masks = envs.action_masks()
        batches.append((masks * (1 + rng.random(masks.shape, np.float32))).argmax(axis=1))
        _, _, terminated, truncated, _ = envs.step(batches[-1])
        resets += int((terminated | truncated).sum())

    def replay() -> int:
        envs.reset(seed=0)
        for actions in batches:
            envs.step(actions)
        return len(batches) * GAMES_IN_THE_VECTOR - resets

    return replay


def steps_a_second(replay: Replay) -> float:
    start = time.process_time()
    return replay() / (time.process_time() - start)


replays = {
    "OpenSpiel, a list": open_spiel(20_000, refill=False),
    "OpenSpiel, an array": open_spiel(50_000, refill=True),
    "one environment": one_environment(200_000),
    f"a vector of {GAMES_IN_THE_VECTOR}": vector(2_000_000),
}
rounds = [[steps_a_second(replay) for replay in replays.values()] for _ in range(ROUNDS)]
speeds = np.median(rounds, axis=0)
for name, speed in zip(replays, speeds, strict=True):
    ratios = " and ".join(f"{speed / theirs:.1f}" for theirs in speeds[:2])
    print(f"{name:20} {speed:10,.0f} steps a second: {ratios} times OpenSpiel's two")
