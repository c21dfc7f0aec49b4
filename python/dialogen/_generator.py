"""The methods of `Generator`. Its constructor is in `_commands.py`."""

import json
from collections.abc import Mapping
from typing import Any

from . import _native
from ._callbacks import functions
from ._errors import Error
from ._options import arguments, with_absolute_paths
from ._records import Record, logger


class BaseGenerator:
    """Makes single dialogues, by their number."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._options = with_absolute_paths("generate", options)
        self._open()
        for note in self._native.notes():
            logger.warning("%s", note)

    def _open(self) -> None:
        self._native = _native.Generator(arguments("generate", self._options), functions(self._options))

    def dialogue(self, index: int) -> list[Record]:
        """Dialogue number `index`, counted from 0, once for each language."""
        return [json.loads(line) for line in self.jsonl(index).split("\n")[:-1]]

    def jsonl(self, index: int) -> str:
        """The same dialogues as the lines that the command writes."""
        return self._native.jsonl(index)

    def schema_json(self) -> str:
        """The text of `NAME.schema.json`, which belongs beside a file `NAME.jsonl` of the dialogues."""
        return self._native.schema()

    def __getstate__(self) -> dict[str, Any]:
        return {"version": _native.__version__, "options": self._options, "inputs": self._native.inputs()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # The copy reads the inputs again, so it must find the same files to make the same dialogues.
        if state["version"] != _native.__version__:
            message = f"the generator was pickled by dialogen {state['version']}; install that version here"
            raise Error([("invalid_input", None, None, message)])
        self._options = state["options"]
        self._open()
        changed = sorted({file for file, _ in set(state["inputs"]) ^ set(self._native.inputs())})
        if changed:
            message = "this is not the file that the pickled generator read; give every machine the same files"
            raise Error(("invalid_input", file, None, message) for file in changed)
