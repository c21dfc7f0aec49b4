"""Writes `dialogen/_commands.py` from the options of the command line. Run it after you change an option:

pip install -e . && python python/tools/write_commands.py
"""

import json
import pathlib
import textwrap
from collections.abc import Collection
from dataclasses import dataclass

from dialogen._options import Option, commands

TARGET = pathlib.Path(__file__).parent.parent / "dialogen" / "_commands.py"
WIDTH = 120

HEADER = '''\
"""The commands as functions. `python/tools/write_commands.py` writes this file; do not edit it."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from ._agent import Agent
from ._callbacks import Backend, Policy
from ._generator import BaseGenerator
from ._options import Path
from ._records import Dialogues, Record, Records, faults, summary
'''

TYPES = {
    "path": "Path",
    "integer": "int",
    "number": "float",
    "date": "str | datetime.date",
    "pair": "str",
    "text": "str",
}


@dataclass(frozen=True)
class Parameter:
    """A parameter of a function."""

    name: str
    annotation: str
    help: str
    default: str | None = "None"


@dataclass(frozen=True)
class Function:
    """What the function for a command has in addition to the command's options."""

    annotation: str
    runner: str
    returns: str
    extra: tuple[Parameter, ...] = ()


CALLBACKS = (
    Parameter("backend", "Backend | None", "Your own functions, which answer the calls in place of the tables"),
    Parameter("system_policy", "Policy | None", "A function that revises each turn of the system"),
    Parameter("user_policy", "Policy | None", "A function that revises each turn of the user"),
)

FUNCTIONS = {
    "generate": Function("Dialogues", "Dialogues", "The dialogues.", CALLBACKS),
    "augment": Function("Dialogues", "Dialogues", "The new sentences, each as a dialogue of one turn."),
    "label": Function("Dialogues", "Dialogues", "The labelled dialogues."),
    "convert": Function("Records", "Records", "The lines of the output, if the format is JSON Lines."),
    "validate": Function("list[Record]", "faults", "The faults. The list is empty if the file is valid."),
    "audit": Function("list[Record]", "summary", "The turns, the worst first."),
    "score": Function("dict[str, Any]", "summary", "The scores."),
    "simulate": Function("dict[str, Any]", "summary", "The success rate, the failures, and the names of the files."),
}

# The options that only change what the command prints.
PRINTING = {"json"}
# The options of `generate` that decide what dialogue number i is when no model is used.
SETTINGS = {"schema", "service", "db", "values", "today", "goals", "seeds", "lang", "pack", "mix", "noise", "seed"}


def parameter(option: Option, streams: bool = False) -> Parameter:
    """The parameter for `option`. A function that `streams` its records needs no output."""
    name, text = option["name"], option["help"]
    if option["kind"] == "flag":
        return Parameter(name, "bool", text, "False")
    one = f"Literal[{', '.join(map(json.dumps, option['choices']))}]" if option["choices"] else TYPES[option["kind"]]
    annotation = f"{one} | Sequence[{one}]" if option["repeats"] else one
    if option["kind"] == "pair":
        annotation += " | Mapping[str, str]"
    if name == "agent":
        annotation, text = f"{annotation} | Agent", f"{text}. Or a function that takes a `Turn`"
    elif name == "output" and streams:
        text = f"{text.split(' [default')[0].replace(', or - for standard output', '')} [default: no file is written]"
    elif option["default"]:
        text += f" [default: {option['default']}]"
    if option["required"]:
        return Parameter(name, annotation, text, None)
    return Parameter(name, f"{annotation} | None", text)


def declaration(parameter: Parameter) -> str:
    default = "" if parameter.default is None else f" = {parameter.default}"
    line = f"    {parameter.name}: {parameter.annotation}{default},"
    if len(line) + 4 <= WIDTH:
        return line
    return f"    {parameter.name}: (\n{wrapped(parameter.annotation, 8, 8)}\n    ){default},"


def wrapped(text: str, first: int, later: int) -> str:
    indents = {"initial_indent": " " * first, "subsequent_indent": " " * later}
    return textwrap.fill(text, WIDTH - 4, **indents, break_on_hyphens=False)  # type: ignore[arg-type]


def signature(
    options: list[Option], extra: Collection[Parameter], first: str = "", streams: bool = False
) -> tuple[str, str]:
    """The parameters for `options` as source code, and their part of the docstring."""
    positional = [parameter(option) for option in options if option["flag"] is None]
    keywords = [*(parameter(option, streams) for option in options if option["flag"] is not None), *extra]
    lines = [*first.splitlines(), *map(declaration, positional), "    *,", *map(declaration, keywords)]
    escaped = (f"{each.name}: {each.help}".replace("\\", "\\\\") for each in positional + keywords)
    return "\n".join(lines), "\n".join(["    Args:", *(wrapped(text, 8, 12) for text in escaped)])


def function(name: str, details: Function) -> str:
    command = commands()[name]
    options = [option for option in command["options"] if option["name"] not in PRINTING]
    parameters, documentation = signature(options, details.extra, streams=details.runner == details.annotation)
    call = f'{details.runner}("{name}", dict(locals()))'
    body = (
        f"result: {details.annotation} = {call}\n    return result" if details.runner == "summary" else f"return {call}"
    )
    return f'''
def {name}(
{parameters}
) -> {details.annotation}:
    """{command["help"]}.

{documentation}

    Returns:
        {details.returns}
    """
    {body}
'''


def generator() -> str:
    options = [option for option in commands()["generate"]["options"] if option["name"] in SETTINGS]
    parameters, documentation = signature(options, CALLBACKS, first="    self,")
    return f'''
class Generator(BaseGenerator):
    """Makes single dialogues. Dialogue number i depends only on the options and i. A generator can be pickled.

{documentation}
    """

    def __init__(
{textwrap.indent(parameters, "    ")}
    ) -> None:
        super().__init__({{name: value for name, value in locals().items() if name not in ("self", "__class__")}})
'''


def source() -> str:
    """The text of `_commands.py`."""
    return "\n".join([HEADER, *(function(name, details) for name, details in FUNCTIONS.items()), generator()])


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8")
