"""Runs a command, and reads what it writes."""

from __future__ import annotations

import atexit
import json
import logging
import os
import tempfile
from collections.abc import Generator, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._agent import start_turn
from ._callbacks import functions
from ._errors import require
from ._options import Path, arguments

if TYPE_CHECKING:
    import datasets
    from typing_extensions import Self

Record: TypeAlias = dict[str, Any]
"""One line of a JSON Lines file, such as a dialogue."""

logger = logging.getLogger("dialogen")


def _discard_unfinished(owner: int = os.getpid()) -> None:
    # A forked process must leave the files of its parent alone.
    if os.getpid() == owner:
        _native.discard_unfinished()


atexit.register(_discard_unfinished)


def _messages(run: _native.Run, agent: Any = None) -> Iterator[tuple[str, Any]]:
    """The messages of `run`, up to its summary. Notes go to the log. The command stops if the reader does."""
    try:
        kind = None
        while kind != "summary":
            kind, content = run.receive()
            if kind == "note":
                logger.warning("%s", content)
            elif kind == "turn":
                start_turn(agent, content)
            else:
                yield kind, content
    finally:
        run.close()


def _start(command: str, options: Mapping[str, Any]) -> _native.Run:
    has_agent = callable(options.get("agent"))
    named = {**options, "agent": None} if has_agent else options
    return _native.Run(arguments(command, named), functions(options), has_agent)


def summary(command: str, options: Mapping[str, Any]) -> Any:
    """Run `command` to its end, and return its summary."""
    return json.loads(dict(_messages(_start(command, options), options.get("agent")))["summary"])


def faults(command: str, options: Mapping[str, Any]) -> list[Record]:
    """Run `command` to its end, and return the faults that it finds."""
    return [json.loads(content) for kind, content in _messages(_start(command, options)) if kind == "fault"]


def _read(path: str) -> Generator[Record, None, None]:
    if path.lower().endswith(".jsonl") and os.path.isfile(path):
        with open(path, encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def _stream(run: _native.Run, summary: dict[str, Any]) -> Generator[Record, None, None]:
    """The records that `run` writes. At the end, it fills in `summary`."""
    unfinished = b""
    try:
        for kind, content in _messages(run):
            if kind == "output":
                *lines, unfinished = (unfinished + content).split(b"\n")
                yield from map(json.loads, lines)
            else:
                summary.update(json.loads(content))
    finally:
        run.close()


class Records(Iterator[Record]):
    """The records of a command.

    Without `output`, they are made while they are read, and no file is written. With `output`, the command has
    already finished, and they are read from that file if its name ends in `.jsonl`.

    Attributes:
        summary: What the command did. It is empty until the command has finished.
    """

    def __init__(self, command: str, options: Mapping[str, Any]) -> None:
        self._command, self._options = command, options
        output = options.get("output")
        self._output = None if output is None or os.fsdecode(output) == "-" else os.path.abspath(output)
        self.summary: dict[str, Any] = {}
        if self._output is None and not options.get("dry_run"):
            self._records = _stream(_start(command, options), self.summary)
        else:
            self.summary = summary(command, options)
            self._records = _read("" if options.get("dry_run") else self._output or "")

    def __next__(self) -> Record:
        return next(self._records)

    def close(self) -> None:
        """Stop the command. This also happens when nothing refers to the object any more."""
        self._records.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Dialogues(Records):
    """Records that are dialogues."""

    def to_dataset(self) -> datasets.Dataset:
        """All the dialogues, from the first, as `load_dataset` returns them."""
        require("datasets", "datasets")
        if self._output is not None:
            return load_dataset(self._output)
        self.close()
        with tempfile.TemporaryDirectory() as folder:
            path = os.path.join(folder, "dialogues.jsonl")
            self.summary = summary(self._command, {**self._options, "output": path})
            return load_dataset(path)


def load_dataset(file: Path) -> datasets.Dataset:
    """The dialogues of `file` as a Hugging Face `Dataset` in memory.

    It has the columns of the Parquet export, which are the same for every schema.
    """
    require("datasets", "datasets")
    import datasets
    import pyarrow.parquet

    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "dialogues.parquet")
        summary("convert", {"file": file, "to": "parquet", "output": path})
        with pyarrow.parquet.ParquetFile(path) as table:
            return datasets.Dataset(table.read())
