"""The assistant of `simulate`, if it is a Python function."""

import json
import logging
import threading
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from . import _native


class Turn:
    """What the assistant gets for one turn.

    Attributes:
        conversation: The id of the conversation.
        messages: The conversation so far in OpenAI's chat format. It starts with the policy, and has earlier calls.
        tools: The tool definitions in OpenAI's format.
    """

    conversation: str
    messages: list[dict[str, Any]]
    tools: list[dict[str, Any]]

    def __init__(self, native: _native.Turn) -> None:
        self._native = native
        self.conversation, self.messages, self.tools = json.loads(native.json())

    def call(self, name: str, arguments: Mapping[str, Any]) -> Any:
        """Call a tool, and return its result. The error of a service or of an invalid call is also a result."""
        return json.loads(self._native.call(name, json.dumps(dict(arguments), default=str, allow_nan=False)))


Agent: TypeAlias = Callable[[Turn], str]
"""A function that makes any tool calls, and returns its next message to the customer."""


def start_turn(agent: Agent, native: _native.Turn) -> None:
    """Let `agent` take the turn on a thread of its own, so that a turn that stalls holds up no other."""

    def take() -> None:
        try:
            native.reply(agent(Turn(native)))
        except BaseException as cause:
            # This fails only the task, and the verdict has the message.
            logging.getLogger("dialogen").debug("the assistant failed", exc_info=True)
            native.fail(f"{type(cause).__name__}: {cause}")

    threading.Thread(target=take, daemon=True).start()
