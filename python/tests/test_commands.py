"""The functions do what the commands do."""

import datetime
import inspect
import json
import os
import pathlib
import pickle
import re
import runpy
import signal
import subprocess
import sys
import threading
from typing import Any

import pytest
from conftest import ROOT, Command

import dialogen

SENTENCES = ROOT / "tests/it/exports/bus.yml"
WRITER = runpy.run_path(str(ROOT / "python/tools/write_commands.py"))


def records(text: str) -> list[Any]:
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize("name", WRITER["FUNCTIONS"])
def test_no_option_of_the_command_is_missing(name: str, command: Command) -> None:
    flags = re.findall(r"^ +(?:-\w, )?--?([\w-]+)(?: <|\[| \[|  |$)", command(f"{name} -h").stdout, re.MULTILINE)
    options = {flag.replace("-", "_") for flag in flags} - {"help", "json"}
    assert len(options) > 2
    assert options <= set(inspect.signature(getattr(dialogen, name)).parameters), "run python/tools/write_commands.py"


def test_the_signatures_are_up_to_date() -> None:
    assert WRITER["TARGET"].read_text(encoding="utf-8") == WRITER["source"](), "run python/tools/write_commands.py"


def test_generate_yields_the_records_of_the_command(command: Command) -> None:
    line = "generate -n 20 --seed 3 --service taxi,bank --lang sw,zh --noise 0.5 --today 2027-03-05 --shard 2/2 -o -"
    made = dialogen.generate(
        n=20, seed=3, service=["taxi", "bank"], lang="sw,zh", noise=0.5, today=datetime.date(2027, 3, 5), shard="2/2"
    )
    assert list(made) == records(command(line).stdout)
    assert made.summary["counts"]["dialogues"] == 20
    assert os.listdir() == []


def test_an_output_is_written_at_once(command: Command) -> None:
    made = dialogen.generate(n=3, service="taxi", output=pathlib.Path("-a.jsonl"))
    command("generate -n 3 --service taxi -o b.jsonl")
    for ending in ("jsonl", "schema.json", "run.json"):
        assert pathlib.Path(f"-a.{ending}").read_bytes() == pathlib.Path(f"b.{ending}").read_bytes()
    assert list(made) == records(pathlib.Path("b.jsonl").read_text(encoding="utf-8"))
    assert dialogen.validate("-a.jsonl") == []


def test_generate_is_lazy_and_stops_when_it_is_closed() -> None:
    with dialogen.generate(n=10**15, service="taxi") as endless:
        assert next(endless)["dialogue_id"] == "0_00000"
    assert list(endless) == []


def test_the_other_commands_give_the_results_of_the_command_line(command: Command) -> None:
    pathlib.Path("bus.yml").write_bytes(SENTENCES.read_bytes())
    sentences = list(dialogen.augment("bus.yml", lang="en", n=30, seed=2))
    assert sentences and sentences == records(command("augment bus.yml --lang en -n 30 --seed 2").stdout)

    dialogen.generate(n=4, service="taxi", output="a.jsonl")
    chats = list(dialogen.convert("a.jsonl", to="chat", system="-Be brief."))
    assert len(chats) == 4 and chats[0]["messages"][0]["content"].startswith("-Be brief.")
    assert list(dialogen.convert("a.jsonl", to="dst")) == records(command("convert a.jsonl --to dst").stdout)
    assert dialogen.convert("a.jsonl", to="sgd", output="sgd").summary["written"] == 4
    assert dialogen.score("a.jsonl", "a.jsonl") == json.loads(command("score a.jsonl a.jsonl --json").stdout)


def test_faults_and_findings_are_returned(command: Command) -> None:
    dialogues = list(dialogen.generate(n=3, service="taxi", output="a.jsonl"))
    dialogues[1]["turns"][-1]["utterance"] = "Where should the taxi pick you up?"
    dialogues[2]["turns"].pop()
    lines = "".join(json.dumps(dialogue) + "\n" for dialogue in dialogues)
    pathlib.Path("a.jsonl").write_text(lines, encoding="utf-8")
    findings = dialogen.audit("a.jsonl")
    assert "0_00001" in [finding["dialogue_id"] for finding in findings]

    pathlib.Path("a.jsonl").write_text(lines + "{\n", encoding="utf-8")
    faults = [(fault["line"], fault["dialogue_id"], fault["rule"]) for fault in dialogen.validate("a.jsonl")]
    assert faults == [(3, "0_00002", "dialogue.unfinished"), (4, None, "unreadable")]
    assert command("validate a.jsonl").returncode == 1


def test_errors_have_a_kind_a_file_and_a_line() -> None:
    pathlib.Path("goals.yaml").write_text("rates:\n  greets: 0.1\n  greats: 0.2\n")
    with pytest.raises(dialogen.Error, match=r"^goals\.yaml:3: .*greats") as raised:
        list(dialogen.generate(goals="goals.yaml"))
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (copy.kind, copy.file, copy.line, str(copy)) == ("invalid_input", "goals.yaml", 3, str(raised.value))

    with pytest.raises(dialogen.Error) as raised:
        dialogen.validate("missing.jsonl")
    assert (raised.value.kind, raised.value.file, raised.value.line) == ("not_found", "missing.jsonl", None)

    with pytest.raises(dialogen.Error) as raised:
        dialogen.generate(n=1, goals="goals.yaml", output="goals.yaml", force=True)
    assert pathlib.Path("goals.yaml").read_text().startswith("rates:")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"noise": 2}, "--noise.*give a number from 0 to 1$"),
        ({"n": -1}, "invalid value '-1'"),
        ({"shard": "3/2"}, "shards count from 1"),
        ({"max_requests": 5}, "required.*--model"),
        ({"mix": "letters"}, "possible values"),
    ],
)
def test_a_wrong_option_fails_before_the_first_record(options: dict[str, Any], message: str) -> None:
    with pytest.raises(dialogen.Error, match=message) as raised:
        dialogen.generate(**options)
    assert raised.value.kind == "invalid_option"


@pytest.mark.parametrize("options", [{"goals": 3}, {"goals": ["a", "b"]}, {"force": "no"}, {"sed": 1}])
def test_a_wrong_type_is_a_type_error(options: dict[str, Any]) -> None:
    with pytest.raises(TypeError, match=next(iter(options))):
        dialogen.generate(**options)


def test_a_format_that_is_not_json_needs_an_output() -> None:
    with pytest.raises(dialogen.Error, match="name one with `output`"):
        list(dialogen.convert(SENTENCES, to="conll"))


def test_a_dry_run_returns_the_estimate() -> None:
    run = dialogen.generate(n=2, service="taxi", dry_run=True)
    assert list(run) == [] and run.summary["usage"]["requests"] >= 2


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_another_thread_can_interrupt_a_run_which_then_leaves_no_file() -> None:
    def interrupt_once_it_writes() -> None:
        while not os.listdir():
            threading.Event().wait(0.01)
        os.kill(os.getpid(), signal.SIGINT)

    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt_once_it_writes, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        dialogen.generate(n=10**15, service="taxi", threads=1, output="endless.jsonl")
    signal.signal(signal.SIGINT, earlier)
    assert os.listdir() == []


def test_python_can_exit_while_a_run_is_open() -> None:
    code = "import dialogen; run = dialogen.generate(n=10**15, service='taxi'); print(next(run)['dialogue_id'])"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, "0_00000\n", "")


def test_a_dataset_has_the_same_features_for_every_schema() -> None:
    taxi = dialogen.generate(n=3, service="taxi").to_dataset()
    shop = dialogen.generate(n=2, service="shop", output="shop.jsonl").to_dataset()
    assert (len(taxi), len(shop), taxi.features) == (3, 2, shop.features)
    first = next(dialogen.generate(service="taxi"))
    assert [turn["utterance"] for turn in taxi[0]["turns"]] == [turn["utterance"] for turn in first["turns"]]


def test_a_generator_pickles_and_makes_any_dialogue_alone() -> None:
    pathlib.Path("goals.yaml").write_text("tasks: {1: 1}\n")
    options: dict[str, Any] = {"service": "taxi", "goals": "goals.yaml", "lang": ["en", "vi"], "seed": 5}
    pickled, whole_run = pickle.dumps(dialogen.Generator(**options)), list(dialogen.generate(n=8, **options))
    os.mkdir("elsewhere")
    os.chdir("elsewhere")
    assert pickle.loads(pickled).dialogue(7) == whole_run[14:]

    pathlib.Path("../goals.yaml").write_text("tasks: {2: 1}\n")
    with pytest.raises(dialogen.Error, match=r"goals\.yaml: this is not the file"):
        pickle.loads(pickled)
