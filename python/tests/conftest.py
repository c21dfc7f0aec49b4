"""What all tests share."""

import pathlib
import subprocess
import sys
from collections.abc import Callable

import pytest

ROOT = pathlib.Path(__file__).parents[2]

Command = Callable[..., "subprocess.CompletedProcess[str]"]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path: pathlib.Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Run each test in an empty folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command() -> Command:
    """Run the `dialogen` command."""

    def run(line: str) -> subprocess.CompletedProcess[str]:
        arguments = [sys.executable, "-m", "dialogen", *line.split()]
        return subprocess.run(arguments, capture_output=True, encoding="utf-8", check=False)

    return run
