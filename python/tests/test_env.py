"""The environment for reinforcement learning."""

import json
import pathlib
import pickle
import re
import subprocess
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from conftest import ROOT
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import dialogen
from dialogen.envs import Level, MultiAgentEnv, Role, SingleAgentEnv

TAXI = dialogen.Generator(service="taxi")
BUNDLED = dialogen.Generator(service="restaurant,movie,taxi")


def play(env: SingleAgentEnv, index: int, choose: Callable[[], Any]) -> tuple[float, dict[str, Any]]:
    """The total reward and the last info of one dialogue."""
    _, info = env.reset(options={"index": index})
    total = 0.0
    while "success" not in info:
        _, reward, _, _, info = env.step(choose())
        total += reward
    return total, info


def play_both(env: MultiAgentEnv, index: int, choose: Callable[[], Any]) -> dict[str, Any]:
    env.reset(options={"index": index})
    while "success" not in env.infos["user"]:
        env.step(choose())
    return env.infos["user"]


@pytest.mark.parametrize("level", ["acts", "text"])
@pytest.mark.parametrize("role", ["user", "system"])
def test_gymnasium_accepts_it(role: Role, level: Level) -> None:
    check_env(dialogen.Env(TAXI, role=role, level=level, render_mode="ansi"))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("level", ["acts", "text"])
def test_pettingzoo_accepts_it(level: Level) -> None:
    env = dialogen.Env(TAXI, role="both", level=level, max_steps=100 if level == "acts" else 4)
    api_test(env, num_cycles=100)
    if level == "acts":
        seed_test(lambda: dialogen.Env(TAXI, role="both"), num_cycles=30)


@pytest.mark.parametrize("choose", [lambda env: None, lambda env: env.suggest()], ids=["built-in", "suggested"])
def test_the_built_in_policies_and_their_nearest_actions_succeed(choose: Callable[[MultiAgentEnv], Any]) -> None:
    env = dialogen.Env(BUNDLED, role="both")
    assert sum(play_both(env, index, lambda: choose(env))["success"] for index in range(80)) >= 76


@pytest.mark.parametrize("role", ["user", "system"])
def test_leaving_at_once_completes_nothing(role: Role) -> None:
    env = dialogen.Env(role=role)
    goodbye = env.action_names(role).index("goodbye")
    for index in range(10):
        total, info = play(env, index, lambda: goodbye)
        assert total < 0 and not any(info["completed"])


def test_a_system_that_never_books_or_answers_fails() -> None:
    env = dialogen.Env(TAXI, role="system")
    names = env.action_names("system")

    def without(action: str) -> Callable[[], Any]:
        return lambda: names.index("req_more") if env.suggest() == names.index(action) else env.suggest()

    successes = [
        sum(play(env, index, choose)[1]["success"] for index in range(30))
        for choose in (env.suggest, without("transact"), without("inform"))
    ]
    assert successes[0] >= 28 and successes[1] == 0 and successes[2] < successes[0]


def test_an_illegal_action_costs_more_and_changes_nothing() -> None:
    env = dialogen.Env(TAXI, role="system", max_steps=4)
    observation, info = env.reset(seed=1)
    transact = env.action_names("system").index("transact")
    assert not info["action_mask"][transact]
    for is_last in (False, False, True):
        after, reward, terminated, truncated, info = env.step(transact)
        assert (round(reward, 2), terminated, truncated, info["accepted"]) == (-0.12, False, is_last, False)
        assert (after == observation).all()
    with pytest.raises(dialogen.Error, match="the dialogue is over"):
        env.step(transact)


def test_only_the_side_with_a_fault_pays_for_it() -> None:
    env = dialogen.Env(TAXI, role="both")
    env.reset(options={"index": 0})
    env.step(env.action_names("user").index("inform_intent_with_values"))
    assert env.rewards == {"user": -0.02, "system": 0.0}
    env.step(env.action_names("system").index("request taxi.destination"))
    assert env.rewards == {"user": 0.0, "system": pytest.approx(-0.12)}


def test_random_legal_play_has_true_labels() -> None:
    env, rng = dialogen.Env(BUNDLED, role="both", max_steps=40), np.random.default_rng(0)

    def choose() -> Any:
        mask = env.action_masks()
        mask[env.action_names(env.agent_selection).index("goodbye")] = mask.sum() == 1
        return (None, env.suggest(), rng.choice(np.flatnonzero(mask)))[rng.integers(3)]

    lines = []
    for index in range(60):
        play_both(env, index, choose)
        lines.append(json.dumps(env.dialogue()) + "\n")
    pathlib.Path("played.jsonl").write_text("".join(lines), encoding="utf-8")
    pathlib.Path("played.schema.json").write_text(BUNDLED.schema_json(), encoding="utf-8")
    # Such a dialogue may be unfinished or miss its goal.
    faults = [
        fault
        for fault in dialogen.validate("played.jsonl")
        if not re.match(r"goal\.|dialogue\.unfinished", fault["rule"])
    ]
    assert faults == []


@pytest.mark.parametrize("role", ["user", "system"])
def test_text_is_read_and_answered(role: Role) -> None:
    env = dialogen.Env(TAXI, role=role, level="text", max_steps=60)
    assert sum(play(env, index, env.suggest)[1]["success"] for index in range(10)) >= 8


def test_a_system_that_misstates_a_value_is_not_accepted() -> None:
    env = dialogen.Env(TAXI, role="system", level="text")
    env.reset(options={"index": 1})
    while not (confirmations := [option for option in env.options() if option["name"] == "confirm"]):
        env.step(None)
    places = {action["slot"]: action["values"][0] for action in confirmations[0]["actions"]}
    said = places.get("destination") or places["pickup"]
    other = next(
        place for place in ("Sunrise Mall", "Victory Stadium", "Central Station") if place not in places.values()
    )
    assert not env.step(confirmations[0]["utterance"].replace(said, other))[4]["accepted"]
    assert env.step(confirmations[0]["utterance"])[4]["accepted"]
    assert env.dialogue()["turns"][-2]["utterance"] == confirmations[0]["utterance"]


def test_an_environment_pickles_and_refuses_a_stateful_service() -> None:
    env = dialogen.Env(TAXI, role="user")
    assert (pickle.loads(pickle.dumps(env)).reset(seed=3)[0] == env.reset(seed=3)[0]).all()
    with pytest.raises(dialogen.Error, match="`shop` is stateful"):
        dialogen.Env(dialogen.Generator(service="shop"))


def test_the_example_trains_for_a_few_steps() -> None:
    sizes = ["--seeds=1", "--dialogues=10", "--episodes=16", "--tests=10"]
    done = subprocess.run(
        [sys.executable, ROOT / "examples/self_play.py", *sizes], capture_output=True, text=True, check=True
    )
    rates = dict(re.findall(r"^(\S+) +([\d.]+)%", done.stdout, re.MULTILINE))
    assert list(rates) == ["built-in", "supervised", "system-only", "joint"]
    assert float(rates["built-in"]) >= 80
