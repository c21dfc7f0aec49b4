"""Trains a system policy and a user policy from generated dialogues, and then by reinforcement.

The method follows JOUST (Tseng et al. 2021), at the level of acts. Each system is tested against the built-in user,
with kinds of user that no training dialogue has.

    python examples/self_play.py
"""

import argparse
import copy
import pathlib
import tempfile
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

import dialogen
from dialogen.envs import ROLES, MultiAgentEnv, Role

TRAINING_USERS = """
users:
  terse: {weight: 3, verbosity: 0.15, flexibility: 0.6, patience: 0.6}
  forthcoming: {weight: 4, verbosity: 0.6, flexibility: 0.6, patience: 0.75}
"""
TEST_USERS = """
users:
  picky: {weight: 2, verbosity: 0.4, flexibility: 0.2, patience: 0.8}
  hurried: {weight: 1, verbosity: 0.85, flexibility: 0.8, patience: 0.2}
"""
HIDDEN = 64
EPOCHS = 200
# The number of dialogues in one update by reinforcement.
BATCH = 16
DISCOUNT = 0.95


@dataclass
class Steps:
    """What one side saw, did and earned."""

    features: list[np.ndarray] = field(default_factory=list)
    masks: list[np.ndarray] = field(default_factory=list)
    actions: list[int] = field(default_factory=list)
    returns: list[float] = field(default_factory=list)


class Policy:
    """A network with one hidden layer. Its outputs are a logit for each action, and the value of the state."""

    def __init__(self, env: MultiAgentEnv, role: Role, rng: np.random.Generator) -> None:
        inputs, outputs = len(env.feature_names(role)), len(env.action_names(role)) + 1
        self.weights = [rng.normal(0, 0.2, (inputs, HIDDEN)), np.zeros(HIDDEN), np.zeros((HIDDEN, outputs))]
        self.reset_optimizer()

    def reset_optimizer(self) -> None:
        """Forget the moments of Adam."""
        self.moments = [np.zeros((2, *weight.shape)) for weight in self.weights]
        self.updates = 0

    def forward(self, features: np.ndarray, masks: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The hidden layer, the probabilities of the actions, and the value."""
        hidden = np.tanh(features @ self.weights[0] + self.weights[1])
        outputs = hidden @ self.weights[2]
        logits = np.where(masks, outputs[..., :-1], -np.inf)
        odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
        return hidden, odds / odds.sum(axis=-1, keepdims=True), outputs[..., -1]

    def act(self, features: np.ndarray, mask: np.ndarray, rng: np.random.Generator | None) -> int:
        """A sampled action, or the most probable one if there is no `rng`."""
        probabilities = self.forward(features, mask)[1]
        return int(probabilities.argmax() if rng is None else rng.multinomial(1, probabilities).argmax())

    def update(self, steps: Steps, reinforce: bool, rate: float) -> None:
        """One step of Adam. The policy imitates the actions, or else follows REINFORCE with its value as baseline."""
        features = np.array(steps.features)
        hidden, probabilities, values = self.forward(features, np.array(steps.masks))
        advantages = np.array(steps.returns) - values
        logits = np.eye(probabilities.shape[1])[steps.actions] - probabilities
        outputs = np.column_stack([logits * advantages[:, None] if reinforce else logits, advantages / 2]) / len(values)
        inner = outputs @ self.weights[2].T * (1 - hidden**2)
        self.updates += 1
        gradients = [features.T @ inner, inner.sum(axis=0), hidden.T @ outputs]
        for weight, (mean, square), gradient in zip(self.weights, self.moments, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            weight += rate * mean / (1 - 0.9**self.updates) / (np.sqrt(square / (1 - 0.999**self.updates)) + 1e-8)


def play(
    env: MultiAgentEnv,
    policies: Mapping[Role, Policy],
    rng: np.random.Generator | None,
    log: Mapping[Role, Steps] | None = None,
) -> tuple[bool, int]:
    """Play the dialogue that `env` has begun, and return its success and its length.

    The built-in policy plays a side that has no policy. The log then gets the action that is closest to its turn.
    """
    rewards: dict[Role, list[float]] = {role: [] for role in ROLES}
    while "success" not in env.infos["system"]:
        role = env.agent_selection
        features, mask = env.observe(role), env.infos[role]["action_mask"]
        action = policies[role].act(features, mask, rng) if role in policies else None
        if log is not None:
            log[role].features.append(features)
            log[role].masks.append(mask)
            log[role].actions.append(int(env.suggest()) if action is None else action)
        rewards[role].append(0.0)
        env.step(action)
        for earner, earned in rewards.items():
            if earned:
                earned[-1] += env.rewards[earner]
    for role, steps in (log or {}).items():
        for at in reversed(range(len(rewards[role]) - 1)):
            rewards[role][at] += DISCOUNT * rewards[role][at + 1]
        steps.returns += rewards[role]
    return env.infos["system"]["success"], sum(map(len, rewards.values()))


def collect(
    env: MultiAgentEnv, policies: Mapping[Role, Policy], count: int, rng: np.random.Generator
) -> dict[Role, Steps]:
    """The steps of `count` dialogues with random goals."""
    log = {role: Steps() for role in ROLES}
    for _ in range(count):
        env.reset(options={"index": int(rng.integers(2**62))})
        play(env, policies, rng, log)
    return log


def train_supervised(env: MultiAgentEnv, dialogues: int, rng: np.random.Generator) -> dict[Role, Policy]:
    """Policies that imitate the two built-in policies."""
    log, policies = collect(env, {}, dialogues, rng), {role: Policy(env, role, rng) for role in ROLES}
    for role, policy in policies.items():
        for _ in range(EPOCHS):
            policy.update(log[role], reinforce=False, rate=0.003)
        policy.reset_optimizer()
    return policies


def reinforce(
    env: MultiAgentEnv, start: dict[Role, Policy], learners: list[Role], episodes: int, rng: np.random.Generator
) -> dict[Role, Policy]:
    """Copies of the policies after self-play, in which only the `learners` change."""
    policies = copy.deepcopy(start)
    for _ in range(episodes // BATCH):
        log = collect(env, policies, BATCH, rng)
        for role in learners:
            policies[role].update(log[role], reinforce=True, rate=0.002)
    return policies


def evaluate(env: MultiAgentEnv, system: Policy | None, count: int) -> np.ndarray:
    """The success rate and the mean length against the built-in user, on the same goals for every system."""
    results = []
    for index in range(count):
        env.reset(options={"index": index})
        results.append(play(env, {} if system is None else {"system": system}, None))
    return np.asarray(np.mean(results, axis=0))


def environment(users: str, seed: int) -> MultiAgentEnv:
    """An environment for two bundled services, with these kinds of user."""
    with tempfile.TemporaryDirectory() as folder:
        goals = pathlib.Path(folder, "goals.yaml")
        goals.write_text(users)
        return dialogen.Env(dialogen.Generator(service="restaurant,taxi", goals=goals, seed=seed), role="both")


def main() -> None:
    """Train with each seed, and print the results."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, default=5, help="how many times to train")
    parser.add_argument("--dialogues", type=int, default=30, help="how many generated dialogues to imitate")
    parser.add_argument("--episodes", type=int, default=960, help="how many dialogues of self-play to learn from")
    parser.add_argument("--tests", type=int, default=300, help="how many dialogues to test each system on")
    options = parser.parse_args()

    training, test = environment(TRAINING_USERS, seed=1), environment(TEST_USERS, seed=2)
    results = defaultdict(list, {"built-in": [evaluate(test, None, options.tests)]})
    for seed in range(options.seeds):
        rng = np.random.default_rng(seed)
        supervised = train_supervised(training, options.dialogues, rng)
        trained = {
            "supervised": supervised,
            "system-only": reinforce(training, supervised, ["system"], options.episodes, rng),
            "joint": reinforce(training, supervised, ["system", "user"], options.episodes, rng),
        }
        for name, policies in trained.items():
            results[name].append(evaluate(test, policies["system"], options.tests))

    print(f"{'system':12} {'success':>7} {'turns':>6}   success for each seed")
    for name, rows in results.items():
        (success, turns), each = np.mean(rows, axis=0), " ".join(f"{100 * row[0]:.1f}" for row in rows)
        print(f"{name:12} {success:7.1%} {turns:6.1f}   {each}")


if __name__ == "__main__":
    main()
