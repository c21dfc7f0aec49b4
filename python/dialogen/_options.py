"""Turns keyword options into the arguments of a command. The command's own parser then checks them."""

import functools
import json
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from . import _native

Path = str | os.PathLike[str]


class Option(TypedDict):
    """An option of a command, as its parser describes it."""

    name: str
    flag: str | None
    kind: str
    repeats: bool
    required: bool
    choices: list[str]
    default: str
    help: str


class Command(TypedDict):
    """A command, as its parser describes it."""

    help: str
    options: list[Option]


@functools.cache
def commands() -> dict[str, Command]:
    """All commands, by name."""
    described: dict[str, Command] = json.loads(_native.describe_commands())
    return described


def _texts(option: Option, value: Any) -> list[str]:
    """The value of `option` as text, once for each time that the option is given."""
    if option["kind"] == "pair" and isinstance(value, Mapping):
        return [f"{name}={member}" for name, member in value.items()]
    is_many = isinstance(value, Iterable) and not isinstance(value, str | bytes | os.PathLike)
    if is_many and not option["repeats"]:
        raise TypeError(f"`{option['name']}` takes one value, not a {type(value).__name__}")
    members = list(value) if is_many else [value]
    if option["kind"] != "path":
        return [str(member) for member in members]
    if not all(isinstance(member, str | bytes | os.PathLike) for member in members):
        raise TypeError(f"`{option['name']}` takes the name of a file or folder")
    return [os.fsdecode(member) for member in members]


def arguments(command: str, options: Mapping[str, Any]) -> list[str]:
    """The command line for `options`. An option that is `None` keeps the command's default."""
    flags, positional = [], []
    for option in commands()[command]["options"]:
        flag, value = option["flag"], options.get(option["name"])
        if value is None:
            continue
        if flag is None:
            positional += _texts(option, value)
        elif option["kind"] != "flag":
            flags += [f"{flag}={text}" for text in _texts(option, value)]
        elif value not in (True, False):
            raise TypeError(f"`{option['name']}` takes True or False")
        elif value:
            flags.append(flag)
    return [command, *flags, "--", *positional]


def with_absolute_paths(command: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """`options` with paths that do not depend on the working directory."""
    resolved = dict(options)
    for option in commands()[command]["options"]:
        if options.get(option["name"]) is not None and option["kind"] != "flag":
            texts = _texts(option, options[option["name"]])
            texts = [os.path.abspath(text) for text in texts] if option["kind"] == "path" else texts
            resolved[option["name"]] = texts if option["repeats"] else texts[0]
    return resolved
