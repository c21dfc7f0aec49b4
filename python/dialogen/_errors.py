"""The exception that dialogen raises."""

import importlib
from collections.abc import Iterable
from typing import Any, NamedTuple


class Problem(NamedTuple):
    """One problem of an `Error`."""

    kind: str
    """What went wrong, such as `invalid_input`, `invalid_option`, `not_found` or `output_exists`."""
    file: str | None
    line: int | None
    """The line, or the row of a spreadsheet, counted from 1."""
    message: str

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{place}: {self.message}" if place else self.message


class Error(Exception):
    """One or more problems. `kind`, `file` and `line` are those of the first.

    Attributes:
        summary: What the command did, if it failed only in part. Otherwise it is `None`.
    """

    def __init__(self, problems: Iterable[tuple[str, str | None, int | None, str]]) -> None:
        self.problems = [Problem(*problem) for problem in problems]
        super().__init__(self.problems)
        self.kind, self.file, self.line, _ = self.problems[0]
        self.summary: dict[str, Any] | None = None

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def require(module: str, extra: str) -> None:
    """Raise an `ImportError` that names the `extra` to install, if `module` is missing."""
    try:
        importlib.import_module(module)
    except ModuleNotFoundError as cause:
        raise ImportError(f"this needs `{module}`; install dialogen with its extra `[{extra}]`") from cause
