"""Measures what generating through Python costs on top of the command's own time.

    pip install . && python benches/python_overhead.py

It fails if that cost is more than 1.5 times the time of `json.loads` on the same dialogues.
"""

import argparse
import collections
import json
import os
import pathlib
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable

import dialogen

LIMIT = 1.5
ROUNDS = 5


def cpu_seconds(work: Callable[[], object]) -> float:
    """The CPU time of `work`, in all threads and child processes."""

    def used() -> float:
        usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        return sum(usage.ru_utime + usage.ru_stime for usage in usages)

    start = used()
    work()
    return used() - start


def main() -> None:
    """Print the three times, each the least of several rounds."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("-n", type=int, default=20_000, help="how many dialogues to generate")
    parser.add_argument("--command", default="dialogen", help="the command to compare with")
    options = parser.parse_args()

    def run_command(count: int, output: str = os.devnull) -> None:
        arguments = ["generate", f"-n={count}", "--threads=1", f"--output={output}"]
        subprocess.run([options.command, *arguments], check=True, capture_output=True)

    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, "dialogues.jsonl")
        run_command(options.n, str(path))
        lines = path.read_text(encoding="utf-8").split("\n")[:-1]
    work: dict[str, Callable[[], object]] = {
        "command": lambda: run_command(options.n),
        "command, start only": lambda: run_command(1),
        "Python": lambda: collections.deque(dialogen.generate(n=options.n, threads=1), maxlen=0),
        "Python, start only": lambda: list(dialogen.generate(n=1, threads=1)),
        "json.loads": lambda: collections.deque(map(json.loads, lines), maxlen=0),
    }
    rounds = [{name: cpu_seconds(function) for name, function in work.items()} for _ in range(ROUNDS)]
    least = {name: min(times[name] for times in rounds) for name in work}
    command, python = (least[name] - least[f"{name}, start only"] for name in ("command", "Python"))
    ratio = (python - command) / least["json.loads"]
    print(f"CPU seconds: command {command:.2f}, Python {python:.2f}, json.loads {least['json.loads']:.2f}")
    print(f"Python adds {ratio:.2f} times json.loads.")
    sys.exit(ratio > LIMIT)


if __name__ == "__main__":
    main()
