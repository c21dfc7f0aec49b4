"""The example on Ray Data."""

import pathlib
import subprocess
import sys

import pytest
from conftest import ROOT

import dialogen


def test_a_local_cluster_writes_the_file_of_a_single_run(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("RAY_ADDRESS", raising=False)
    # By default the workers have a low priority, and starve on a busy machine.
    monkeypatch.setenv("RAY_worker_niceness", "0")
    arguments = [sys.executable, str(ROOT / "examples/ray_data.py"), "-n", "40", "-o", "ray.jsonl"]
    done = subprocess.run(arguments, capture_output=True, text=True, check=False)
    assert "2 workers wrote" in done.stdout, done.stderr
    dialogen.generate(n=40, seed=3, lang="en,sw", output="single.jsonl")
    for ending in ("jsonl", "schema.json"):
        assert pathlib.Path(f"ray.{ending}").read_bytes() == pathlib.Path(f"single.{ending}").read_bytes()
