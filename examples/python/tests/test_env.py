import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import klondike_engine as ke

ID = "klondike_engine:Klondike-v0"
RULE_SETS = [
    {},
    {"draw": 3, "passes": 3},
    {"draw": 7, "passes": 100, "take_back": False, "any_card_fills_gap": True},
]


def rewards_of(env, bot, deal):
    env.reset(options={"deal": deal})
    rewards, is_over = [], False
    while not is_over:
        _, reward, is_over, _, _ = env.step(ke.MOVES.index(bot(env.unwrapped.view)))
        rewards.append(reward)
    return rewards


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_it_passes_the_checker(rules):
    check_env(gymnasium.make(ID, **rules).unwrapped)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_all_that_it_shows_is_the_same_whatever_the_hidden_cards(rules):
    env = gymnasium.make(ID, **rules)
    observation, info = env.reset(seed=0)
    env.action_space.seed(0)
    for step in range(2000):
        lookalike = env.unwrapped.view.guess(step).view
        assert observation in env.observation_space
        assert np.array_equal(observation, lookalike.observation())
        assert np.array_equal(info["action_mask"], lookalike.action_mask())
        assert np.array_equal(info["action_mask"], env.unwrapped.action_masks())
        assert info.keys() == {"action_mask", "illegal"} and not info["illegal"]
        observation, _, *ends, info = env.step(env.action_space.sample(info["action_mask"]))
        if any(ends):
            observation, info = env.reset()


@pytest.mark.parametrize(("reward", "total"), [("win", 1), ("cards", 52), ("vegas", 208)])
def test_a_win_earns_its_reward_and_ends_the_game(reward, total):
    env = gymnasium.make(ID, reward=reward)
    assert sum(rewards_of(env, ke.Bot("expert"), 1)) == total
    assert np.flatnonzero(env.unwrapped.action_masks()).tolist() == [0]
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_a_game_ends_when_it_can_make_no_progress():
    env = gymnasium.make(ID)
    assert sum(rewards_of(env, lambda view: ke.advise(view)[0].moves[0], 33)) == 0
    assert env.unwrapped.view.status == "no_progress"


def test_illegal_actions_move_nothing_until_the_game_is_cut_off():
    env = gymnasium.make(ID)
    start, _ = env.reset(seed=0)
    for step in range(1, 1001):
        observation, reward, terminated, truncated, info = env.step(ke.MOVES.index("KS-F"))
        assert (reward, terminated, truncated, info["illegal"]) == (0, False, step == 1000, True)
    assert np.array_equal(observation, start)


def test_a_seed_always_gives_the_same_deals_and_none_can_be_tested_on():
    env, deals = gymnasium.make(ID), []
    for seed in 0, None, 1, 0:
        env.reset(seed=seed)
        deals.append(env.unwrapped.deal)
    assert deals == [
        "9359838935075607604",
        "9359838935075607605",
        "15978448212531250243",
        "9359838935075607604",
    ]
    with pytest.raises(ValueError, match="kept for training"):
        ke.evaluate("priority", deals)


def test_unseeded_environments_differ():
    first, second = (gymnasium.make_vec(ID, 2).reset()[0] for _ in range(2))
    assert len({row.tobytes() for row in (*first, *second)}) == 4


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_vector_gives_just_what_gymnasiums_own_does(rules):
    options = {"reward": "vegas", "max_episode_steps": 60, **rules}
    ours, theirs = (
        gymnasium.make_vec(ID, 4, mode, **options) for mode in ("vector_entry_point", "sync")
    )
    assert isinstance(ours, ke.KlondikeVectorEnv)
    assert ours.observation_space == theirs.observation_space
    ours.action_space.seed(0)
    endings = 0
    for seed in 5, None, [9, 2, 2, 7]:
        assert data_equivalence(ours.reset(seed=seed), theirs.reset(seed=seed), exact=True)
        for step in range(150):
            masks = None if step % 10 == 0 else tuple(ours.action_masks().view(np.int8))
            actions = ours.action_space.sample(masks)
            result = ours.step(actions)
            assert data_equivalence(result, theirs.step(actions), exact=True)
            endings += (result[2] | result[3]).sum()
    assert endings >= 24


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_apart(clone):
    for env, draw in (gymnasium.make(ID, draw=3), 0), (gymnasium.make_vec(ID, 2, draw=3), [0, 0]):
        env.reset(seed=3)
        env.step(draw)
        other = clone(env)
        assert data_equivalence(env.step(draw), other.step(draw), exact=True)
        assert data_equivalence(env.reset(), other.reset(), exact=True)


def test_a_bad_batch_moves_no_game():
    envs = gymnasium.make_vec(ID, 2, render_mode="ansi")
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset(seed=0)
    before = envs.render()
    for actions in [0], [[0], [0]], [0.0, 0.0], [0, 418], [0, -1]:
        with pytest.raises(ValueError, match="action"):
            envs.step(actions)
    assert envs.render() == before and "stock: ??" in before[0]


def test_bad_settings_are_refused_at_once():
    with pytest.raises(ValueError, match="choose from win, cards, vegas"):
        gymnasium.make(ID, reward="score")
    with pytest.raises(TypeError, match="'turn': the rules are"):
        gymnasium.make_vec(ID, 2, turn=3)
    with pytest.raises(ValueError, match="only option is 'deal'"):
        gymnasium.make(ID).reset(options={"seed": 1})
