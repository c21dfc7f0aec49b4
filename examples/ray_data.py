"""Generates dialogues with Ray Data. The file is the same as that of a single run with the same options.

    python examples/ray_data.py -n 1000 -o out/ray.jsonl

It starts a cluster of two workers on this machine. To use a running cluster, set `RAY_ADDRESS`.
"""

import argparse
import os
import pathlib
import site
import tempfile
from typing import Any

import dialogen

WORKERS = 2
# The number of dialogues in one task.
BLOCK = 100


class MakeDialogues:
    """A worker. It gets a pickled copy of the generator, which reads the inputs once."""

    def __init__(self, generator: dialogen.Generator) -> None:
        self.generator = generator

    def __call__(self, row: dict[str, Any]) -> dict[str, Any]:
        return {"lines": self.generator.jsonl(row["id"]), "worker": os.getpid()}


def start_local_cluster(home: str) -> None:
    """Start a cluster that uses only the loopback interface. `home` is an empty folder."""
    # Unless it finds this file, Ray asks the metadata services of three clouds where it runs, even with usage
    # statistics off. The user's own packages stay where they are.
    pathlib.Path(home, "ray_bootstrap_config.yaml").write_text("{}")
    os.environ.update(PYTHONUSERBASE=site.getuserbase(), HOME=home, USERPROFILE=home)
    # Ray reads these when it is imported.
    os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")
    import ray

    ray.init("local", num_cpus=WORKERS + 1, include_dashboard=False, object_store_memory=200 << 20)


def generate(generator: dialogen.Generator, count: int, output: pathlib.Path) -> int:
    """Write `count` dialogues in order, and return how many workers made them."""
    import ray

    context = ray.data.DataContext.get_current()
    context.execution_options.preserve_order = True
    # Otherwise the first worker may finish a small run before the second has started.
    context.wait_for_min_actors_s = 600
    numbers = ray.data.range(count, override_num_blocks=max(WORKERS, count // BLOCK))
    pool = ray.data.ActorPoolStrategy(size=WORKERS, max_tasks_in_flight_per_actor=1)
    dialogues = numbers.map(MakeDialogues, fn_constructor_args=[generator], compute=pool, num_cpus=1)

    workers, partial = set(), output.with_suffix(".partial")
    with partial.open("w", encoding="utf-8", newline="") as file:
        for row in dialogues.iter_rows():
            file.write(row["lines"])
            workers.add(row["worker"])
    output.with_suffix(".schema.json").write_bytes(generator.schema_json().encode())
    partial.rename(output)
    return len(workers)


def main() -> None:
    """Generate the dialogues on a cluster."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("-n", type=int, default=1000, help="how many dialogues to generate")
    parser.add_argument("-o", "--output", type=pathlib.Path, default="out/ray.jsonl", help="a new file")
    options = parser.parse_args()
    if options.output.exists():
        parser.error(f"{options.output} exists; choose another name")
    options.output.parent.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as home:
        if "RAY_ADDRESS" not in os.environ:
            start_local_cluster(home)
        workers = generate(dialogen.Generator(seed=3, lang=["en", "sw"]), options.n, options.output)
    print(f"{workers} workers wrote {options.output}.")


if __name__ == "__main__":
    main()
