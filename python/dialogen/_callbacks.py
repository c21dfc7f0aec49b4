"""Backends and policies that are Python objects."""

import decimal
import functools
import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from ._errors import Error

Backend: TypeAlias = object
"""An object, a module or a mapping that has a function for each intent. The function gets the parameters as keywords.
It returns a list of results, one result, or `None` for a failure. For a stateful service it returns what the schema
does, and the optional function `start_dialogue(user)` restores the data before each dialogue."""

Policy: TypeAlias = Callable[[dict[str, Any]], Sequence[Mapping[str, Any]]]
"""A function that gets an observation with the built-in policy's suggestion, and returns the moves of the turn."""


def _answer(backend: Backend, call: dict[str, Any]) -> object:
    service, intent = call["service"], call["intent"]
    if isinstance(backend, Mapping):
        function = backend.get(f"{service}.{intent}", backend.get(intent))
    else:
        function = getattr(backend, intent, None)
    if function is None and intent == "start_dialogue":
        return None
    if function is None:
        message = f"the backend has no function `{intent}`; add it, or choose other services than `{service}`"
        raise Error([("callback", None, None, message)])
    return function(**call["parameters"])


def _as_record_field(value: object) -> object:
    return float(value) if isinstance(value, decimal.Decimal) else str(value)


def _on_json(function: Callable[[Any], object]) -> Callable[[str], str]:
    def call(text: str) -> str:
        request = json.loads(text)
        # Dates, times and decimals get the type that a record or a table would have for them.
        convert: Callable[[object], object] = _as_record_field if request.get("stateful") else str
        return json.dumps(function(request), default=convert, allow_nan=False)

    return call


def functions(options: Mapping[str, Any]) -> dict[str, Callable[[str], str]]:
    """The backend and the policies among `options`, as functions on JSON text."""
    parts = {name: options.get(f"{name}_policy") for name in ("system", "user")}
    if options.get("backend") is not None:
        parts["backend"] = functools.partial(_answer, options["backend"])
    return {name: _on_json(part) for name, part in parts.items() if part is not None}
