"""Reads the exports that `readers` wrote into this folder, each with the library that its users have."""

import ast
import importlib.util
import json
import sys
from pathlib import Path
from typing import Any
from unittest.mock import MagicMock

import conllu
import datasets
import jsonschema
import pandas
from openai.types.chat import ChatCompletionMessageParam, ChatCompletionToolParam
from pydantic import TypeAdapter
from seqeval.metrics.sequence_labeling import get_entities

Json = dict[str, Any]

SGD_ACTS = {
    "USER": "INFORM_INTENT NEGATE_INTENT AFFIRM_INTENT INFORM REQUEST AFFIRM NEGATE SELECT REQUEST_ALTS THANK_YOU"
    " GOODBYE",
    "SYSTEM": "INFORM REQUEST CONFIRM OFFER NOTIFY_SUCCESS NOTIFY_FAILURE INFORM_COUNT OFFER_INTENT REQ_MORE GOODBYE",
}


def lines(path: str) -> list[Json]:
    with open(path, encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def turns(dialogues: Any, speaker: str = "") -> list[Json]:
    return [turn for dialogue in dialogues for turn in dialogue["turns"] if speaker in ("", turn["speaker"])]


def spans(turn: Json) -> list[tuple[str, str]]:
    marked = [span for frame in turn["frames"] for span in frame["slots"] if "start" in span]
    return sorted((span["slot"], turn["utterance"][span["start"] : span["exclusive_end"]]) for span in marked)


def sgd(name: str, record: list[Json]) -> int:
    """No package reads SGD, so this follows the corpus's own description of its files."""
    folder = Path(f"{name}.sgd.out")
    services = {service["service_name"]: service for service in json.loads((folder / "schema.json").read_bytes())}
    dialogues = [d for file in sorted(folder.glob("dialogues_*.json")) for d in json.loads(file.read_bytes())]
    assert len({dialogue["dialogue_id"] for dialogue in dialogues}) == len(record)
    for turn, old in zip(turns(dialogues), turns(record), strict=True):
        failed = {a["slot"] for frame in old["frames"] for a in frame["actions"] if a["act"] == "NOTIFY_FAILURE"}
        assert turn["utterance"] == old["utterance"]
        assert spans(turn) == [(slot, words) for slot, words in spans(old) if slot not in failed]
        for frame in turn["frames"]:
            slots = {slot["name"]: slot for slot in services[frame["service"]]["slots"]}
            assert all(span["slot"] in slots and span["start"] < span["exclusive_end"] for span in frame["slots"])
            assert all(action["act"] in SGD_ACTS[turn["speaker"]].split() for action in frame["actions"])
            for action in (a for a in frame["actions"] if a["slot"] in slots):
                marked = [words for slot, words in spans(turn) if slot == action["slot"]]
                assert slots[action["slot"]]["is_categorical"] or {*action["values"]} <= {*marked, "dontcare"}
            assert ("state" in frame) == (turn["speaker"] == "USER")
            for slot, values in frame.get("state", {}).get("slot_values", {}).items():
                assert not slots[slot]["is_categorical"] or values[0] in [*slots[slot]["possible_values"], "dontcare"]
    return len(dialogues)


def convlab(name: str, record: list[Json]) -> int:
    """ConvLab's own loaders, without the models that their module imports. Its checker is not in the package."""
    for heavy in ("torch", "sentence_transformers", "convlab", "convlab.util", "convlab.util.file_util"):
        sys.modules[heavy] = MagicMock()
    spec = importlib.util.spec_from_file_location("unified", "convlab/convlab/util/unified_datasets_util.py")
    assert spec and spec.loader
    unified = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(unified)
    del sys.modules["torch"]
    data, ontology = unified.load_dataset(name), unified.load_ontology(name)
    assert [d["dialogue_id"] for d in data["train"]] == [f"{name}-train-{at}" for at in range(len(record))]
    known = {kind: [ast.literal_eval(act) for act in acts] for kind, acts in ontology["dialogue_acts"].items()}
    for turn in unified.load_nlu_data(data, speaker="all")["train"]:
        for kind, act in ((kind, act) for kind, acts in turn["dialogue_acts"].items() for act in acts):
            keys = ("intent", "domain", "slot")
            assert any(other[turn["speaker"]] and all(other[key] == act[key] for key in keys) for other in known[kind])
            assert act["intent"] in ontology["intents"]
            if kind != "binary":
                slot = ontology["domains"][act["domain"]]["slots"][act["slot"]]
                assert slot["is_categorical"] == (kind == "categorical")
                assert kind != "categorical" or act["value"] in [*slot["possible_values"], "dontcare"]
                assert "start" not in act or turn["utterance"][act["start"] : act["end"]] == act["value"]
    for turn, old in zip(unified.load_dst_data(data)["train"], turns(record, "USER"), strict=True):
        for frame in old["frames"]:
            state = turn["state"][frame["service"]]
            assert state.keys() == ontology["state"][frame["service"]].keys()
            assert {k: v for k, v in state.items() if v} == {
                slot: "|".join(forms) for slot, forms in frame["state"]["slot_values"].items()
            }
    return len(data["train"])


def conll(name: str, record: list[Json]) -> int:
    sentences = conllu.parse(Path(f"{name}.conll.out").read_text("utf-8"), fields=["id", "form", "tag"])
    for sentence, turn in zip(sentences, turns(record, "USER"), strict=True):
        tokens, tags = [token["form"] for token in sentence], [token["tag"] for token in sentence]
        found = sorted((slot, "".join(tokens[first : last + 1])) for slot, first, last in get_entities(tags))
        assert found == sorted((slot, "".join(words.split())) for slot, words in spans(turn))
        assert "".join(tokens) == "".join(turn["utterance"].split()) and sentence.metadata["intent"]
    return len(sentences)


def chat(name: str, record: list[Json]) -> int:
    message_type: Any = TypeAdapter(ChatCompletionMessageParam)
    tool_type: Any = TypeAdapter(ChatCompletionToolParam)
    validator, calls = jsonschema.Draft202012Validator, 0
    for example, dialogue in zip(lines(f"{name}.chat.out"), record, strict=True):
        tools = {tool["function"]["name"]: tool_type.validate_python(tool)["function"] for tool in example["tools"]}
        for message in example["messages"]:
            for call in message_type.validate_python(message).get("tool_calls", []):
                schema = tools[call["function"]["name"]].get("parameters", {})
                arguments = json.loads(call["function"]["arguments"])
                validator(schema, format_checker=validator.FORMAT_CHECKER).validate(arguments)
                calls += 1
        said = [m["content"] for m in example["messages"] if m["role"] in ("user", "assistant") and "content" in m]
        assert said == [turn["utterance"] for turn in dialogue["turns"]]
    return calls


def as_dataset(path: str) -> Any:
    return datasets.load_dataset("json", data_files=path, split="train")


def dst(name: str, record: list[Json]) -> int:
    examples = as_dataset(f"{name}.dst.out")
    for example, turn in zip(examples, turns(record, "USER"), strict=True):
        assert example["history"][-1]["utterance"] == turn["utterance"]
        for frame in turn["frames"]:
            state = {held["slot"]: held["values"] for held in example["state"] if held["service"] == frame["service"]}
            assert state == frame["state"]["slot_values"]
    return len(examples)


def parquet(name: str, record: list[Json]) -> int:
    rows = datasets.load_dataset(f"{name}.parquet.out", split="train")
    for turn, old in zip(turns(rows), turns(record), strict=True):
        marked = [span for span in turn["spans"] if span["start"] is not None]
        assert spans({"utterance": turn["utterance"], "frames": [{"slots": marked}]}) == spans(old)
        states = [{held["slot"]: held["values"] for held in state["slots"]} for state in turn["states"]]
        assert states == [frame["state"]["slot_values"] for frame in old["frames"] if "state" in frame]
        results = [[{pair["slot"]: pair["value"] for pair in row} for row in call["results"]] for call in turn["calls"]]
        assert results == [frame["service_results"] for frame in old["frames"] if "service_call" in frame]
    frame = pandas.read_parquet(f"{name}.parquet.out/data")
    assert list(frame["dialogue_id"]) == [dialogue["dialogue_id"] for dialogue in record]
    return len(rows)


def masked(task: str) -> int:
    examples = as_dataset(f"made.{task}.out")
    for example in examples:
        texts = [example["text"], example["text_pair"]]
        for mask in reversed(example["masks"]):
            text = texts[mask["part"]]
            texts[mask["part"]] = text[: mask["start"]] + "[MASK]" + text[mask["end"] :]
        assert texts == [example["masked_text"], example["masked_text_pair"]]
    return len(examples)


if __name__ == "__main__":
    for source in ("made", "odd"):
        for reader in (sgd, convlab, conll, chat, dst, parquet):
            print(f"{source}, {reader.__name__}: {reader(source, lines(f'{source}.jsonl'))} read")
    print(f"tools, chat: {chat('tools', lines('tools.jsonl'))} read")
    for kind in ("tlm", "xdm", "rm"):
        print(f"made, {kind}: {masked(kind)} read")
