"""Trains MaskablePPO for ten minutes of one core, and measures it beside two of our bots.

pip install sb3-contrib && python train_ppo.py
"""

import argparse
import time
from statistics import mean

import gymnasium
import torch
from gymnasium.spaces import flatten
from gymnasium.wrappers import FlattenObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from klondike_engine import View, evaluate

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--minutes", type=float, default=10, help="of processor time")
parser.add_argument("--deals", default="1-1000")
flags = parser.parse_args()
torch.set_num_threads(1)
torch.distributions.Distribution.set_default_validate_args(False)


def make() -> gymnasium.Env:
    # A beginner wins too seldom to learn from wins, so pay it for cards.
    return gymnasium.make("klondike_engine:Klondike-v0", reward="cards")


# Flattening makes each number of the observation one-hot.
games = DummyVecEnv([lambda: FlattenObservation(make())] * 64)
model = MaskablePPO(
    "MlpPolicy",
    games,
    n_steps=64,
    batch_size=512,
    n_epochs=3,
    learning_rate=1e-3,
    seed=0,
    device="cpu",
)
end = time.process_time() + 60 * flags.minutes
model.learn(10**12, callback=lambda *_: time.process_time() < end)
print(f"Trained for {model.num_timesteps:,} steps.\n", flush=True)

space, net = make().observation_space, model.policy


@torch.no_grad()
def policy(view: View) -> int:
    seen = torch.tensor(flatten(space, view.observation()), dtype=torch.float32)
    logits = net.action_net(net.mlp_extractor.forward_actor(seen))
    logits[~torch.tensor(view.action_mask())] = -torch.inf
    # It samples, as in training. Its likeliest move alone could go round in a circle for ever.
    return int(logits.softmax(0).multinomial(1))


report = evaluate(policy, flags.deals, versus=["random", "priority"])
print(report)
for name in "random", "priority", "policy":
    print(f"{name}: {mean(row[f'cards_home_{name}'] for row in report.rows):.1f} cards home")
