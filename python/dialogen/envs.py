"""The Gymnasium and PettingZoo interfaces of the environment. Make them with `dialogen.Env`."""

import json
import operator
from typing import Any, Literal, get_args

import gymnasium
import numpy as np
import pettingzoo
from gymnasium import spaces
from gymnasium.utils import EzPickle, seeding

from . import _native
from ._callbacks import functions
from ._commands import Generator
from ._records import Record

Role = Literal["user", "system"]
Level = Literal["acts", "text"]

ROLES: tuple[Role, Role] = get_args(Role)
MAX_TEXT = 10_000


class AnyText(spaces.Text):
    """Text in any script. Its samples have only ASCII letters and digits."""

    def __init__(self) -> None:
        super().__init__(MAX_TEXT, min_length=0)

    def contains(self, x: Any) -> bool:
        """Whether `x` is a text that is not too long."""
        return isinstance(x, str) and len(x) <= self.max_length


class DialogueEnv:
    """What the two interfaces share. The methods about actions refer to the side that speaks next."""

    def __init__(self, generator: Generator, level: Level, max_steps: int, render_mode: str | None) -> None:
        if level not in get_args(Level) or render_mode not in (None, "ansi"):
            raise ValueError("`level` is 'acts' or 'text', and `render_mode` is 'ansi' or None")
        if functions(generator._options):
            raise ValueError("the environment needs a generator with the built-in backend and policies")
        self.level, self.render_mode = level, render_mode
        self._native = _native.Environment(generator._native, max_steps, level == "text")
        self._episode = self._native.start(0)

    def action_names(self, role: Role) -> list[str]:
        """The names of the actions of `role`. An action's number is its position."""
        return self._native.action_names(role)

    def feature_names(self, role: Role) -> list[str]:
        """The names of the features in an observation of `role`, at the level of acts."""
        return self._native.feature_names(role)

    def action_masks(self) -> np.ndarray:
        """For each action, whether it is legal now."""
        return self._mask(self._episode.agent()).astype(bool)

    def suggest(self) -> int | str:
        """The legal action that is closest to what the built-in policy would do. At the level of text, its text."""
        action = self._episode.suggest()
        return action if self.level == "acts" else json.loads(self._episode.preview(action))[0]

    def options(self) -> list[dict[str, Any]]:
        """The legal actions, each with its `name`, its labelled `actions`, and an `utterance` for it."""
        names, legal = self.action_names(self._episode.agent()), np.flatnonzero(self.action_masks()).tolist()
        previews = ((names[action], *json.loads(self._episode.preview(action))) for action in legal)
        return [{"name": name, "utterance": text, "actions": actions} for name, text, actions in previews]

    def dialogue(self) -> Record:
        """The record of the dialogue so far."""
        record: Record = json.loads(self._episode.dialogue())
        return record

    def render(self) -> Any:
        """The transcript, if `render_mode` is `ansi`."""
        if self.render_mode is None:
            return None
        return "".join(f"{turn['speaker'].title()}: {turn['utterance']}\n" for turn in self.dialogue()["turns"])

    def close(self) -> None:
        """Do nothing, because the environment holds no files or threads."""

    def _spaces(self, role: Role) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        """The observation space and the action space."""
        if self.level == "text":
            return spaces.Dict(utterance=AnyText(), instruction=AnyText()), AnyText()
        features = spaces.Box(0.0, 1.0, (len(self.feature_names(role)),), np.float32)
        return features, spaces.Discrete(len(self.action_names(role)))

    def _start(self, rng: np.random.Generator, options: dict[str, Any] | None) -> None:
        index = (options or {}).get("index")
        self._episode = self._native.start(int(rng.integers(2**63)) if index is None else index)

    def _is_running(self) -> bool:
        return not (self._episode.is_terminated() or self._episode.is_truncated())

    def _play(self, action: Any) -> tuple[dict[Role, float], bool]:
        """The rewards for `action`, and whether it was accepted. `None` lets the built-in policy play."""
        if action is None:
            user, system, accepted = self._episode.step_built_in()
        elif self.level == "text":
            user, system, accepted = self._episode.step_text(action)
        else:
            user, system, accepted = self._episode.step(operator.index(action))
        return {"user": user, "system": system}, accepted

    def _mask(self, role: Role) -> np.ndarray:
        return np.frombuffer(self._episode.legal_actions(role), np.int8).copy()

    def _observe(self, role: Role) -> Any:
        if self.level == "acts":
            return np.frombuffer(self._episode.features(role), np.uint8).astype(np.float32)
        dialogue = self.dialogue()
        heard = [turn["utterance"] for turn in dialogue["turns"] if turn["speaker"] != role.upper()]
        instruction = dialogue["goal"].get("instruction", "") if role == "user" else ""
        return {"utterance": heard[-1] if heard else "", "instruction": instruction}

    def _info(self, role: Role, accepted: bool) -> dict[str, Any]:
        info: dict[str, Any] = {"accepted": accepted}
        if self.level == "acts":
            info["action_mask"] = self._mask(role)
        if not self._is_running():
            info["completed"] = self._episode.completed()
            info["success"] = all(info["completed"])
        return info


class SingleAgentEnv(DialogueEnv, gymnasium.Env[Any, Any], EzPickle):
    """You play `role`, and the built-in policy plays the other side."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, generator: Generator, role: Role, level: Level, max_steps: int, render_mode: str | None) -> None:
        if role not in ROLES:
            raise ValueError("`role` is 'user', 'system' or 'both'")
        EzPickle.__init__(self, generator, role, level, max_steps, render_mode)
        DialogueEnv.__init__(self, generator, level, max_steps, render_mode)
        self.role = role
        self.observation_space, self.action_space = self._spaces(role)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Start a dialogue with a random goal, or dialogue number `options["index"]`."""
        super().reset(seed=seed)
        self._start(self.np_random, options)
        if self.role == "system":
            self._play(None)
        return self._observe(self.role), self._info(self.role, True)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Play `action`, and then the other side's reply. With `None`, the built-in policy plays your turn too."""
        rewards, accepted = self._play(action)
        reward = rewards[self.role]
        if accepted and self._is_running():
            reward += self._play(None)[0][self.role]
        terminated, truncated = self._episode.is_terminated(), self._episode.is_truncated()
        return self._observe(self.role), reward, terminated, truncated, self._info(self.role, accepted)


class MultiAgentEnv(DialogueEnv, pettingzoo.AECEnv, EzPickle):  # type: ignore[misc]
    """You play both sides, as the agents `user` and `system`."""

    metadata = {"name": "dialogen_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, generator: Generator, level: Level, max_steps: int, render_mode: str | None) -> None:
        EzPickle.__init__(self, generator, level, max_steps, render_mode)
        DialogueEnv.__init__(self, generator, level, max_steps, render_mode)
        self.possible_agents = list(ROLES)
        self._spaces_of = {role: self._spaces(role) for role in ROLES}
        self._rng, _ = seeding.np_random()

    def observation_space(self, agent: Role) -> spaces.Space[Any]:
        """The space of the observations of `agent`."""
        return self._spaces_of[agent][0]

    def action_space(self, agent: Role) -> spaces.Space[Any]:
        """The space of the actions of `agent`."""
        return self._spaces_of[agent][1]

    def observe(self, agent: Role) -> Any:
        """What `agent` knows."""
        return self._observe(agent)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a dialogue with a random goal, or dialogue number `options["index"]`."""
        if seed is not None:
            self._rng, _ = seeding.np_random(seed)
        self._start(self._rng, options)
        self.agents = list(ROLES)
        self.rewards, self._cumulative_rewards = dict.fromkeys(ROLES, 0.0), dict.fromkeys(ROLES, 0.0)
        self._skip_agent_selection = None
        self._update(True)

    def step(self, action: Any) -> None:
        """Play `action` for `agent_selection`. With `None`, the built-in policy plays the turn."""
        if not self._is_running():
            self._was_dead_step(action)
            return
        speaker = self.agent_selection
        self.rewards, accepted = self._play(action)
        self._cumulative_rewards[speaker] = 0.0
        self._accumulate_rewards()
        self._update(accepted)

    def _update(self, accepted: bool) -> None:
        self.agent_selection: Role = self._episode.agent()
        self.terminations = dict.fromkeys(ROLES, self._episode.is_terminated())
        self.truncations = dict.fromkeys(ROLES, self._episode.is_truncated())
        self.infos = {role: self._info(role, accepted) for role in ROLES}
