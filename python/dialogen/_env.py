"""`Env`, which makes an environment. It imports Gymnasium and PettingZoo only when it is called."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Literal, overload

from ._commands import Generator
from ._errors import require

if TYPE_CHECKING:
    from .envs import Level, MultiAgentEnv, Role, SingleAgentEnv


@overload
def Env(
    generator: Generator | None = None,
    *,
    role: Role = "system",
    level: Level = "acts",
    max_steps: int = 100,
    render_mode: Literal["ansi"] | None = None,
) -> SingleAgentEnv: ...


@overload
def Env(
    generator: Generator | None = None,
    *,
    role: Literal["both"],
    level: Level = "acts",
    max_steps: int = 100,
    render_mode: Literal["ansi"] | None = None,
) -> MultiAgentEnv: ...


def Env(
    generator: Generator | None = None,
    *,
    role: Role | Literal["both"] = "system",
    level: Level = "acts",
    max_steps: int = 100,
    render_mode: Literal["ansi"] | None = None,
) -> SingleAgentEnv | MultiAgentEnv:
    """An environment that steps one dialogue at a time.

    Args:
        generator: The services, goals and language [default: the bundled services that are not stateful]
        role: The side that you play. For `both` the result is a PettingZoo environment. Otherwise it is a Gymnasium
            environment, in which the built-in policy plays the other side.
        level: Whether an action is the number of an act, or an utterance.
        max_steps: The number of steps, of both sides together, at which a dialogue is truncated.
        render_mode: With `ansi`, `render` returns the transcript.
    """
    require("gymnasium", "rl")
    require("pettingzoo", "rl")
    from .envs import MultiAgentEnv, SingleAgentEnv

    if generator is None:
        services = json.loads(Generator().schema_json())
        generator = Generator(service=[service["service_name"] for service in services if "policy" not in service])
    if role == "both":
        return MultiAgentEnv(generator, level, max_steps, render_mode)
    return SingleAgentEnv(generator, role, level, max_steps, render_mode)
