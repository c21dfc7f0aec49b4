"""Renders the `chat-hf` exports that `readers` wrote into this folder, with the chat templates of real models."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import datasets
from tokenizers import Tokenizer
from tokenizers.models import BPE
from transformers import PreTrainedTokenizerFast

Json = dict[str, Any]

TEMPLATES = ["gemma4", "glm4moe", "gptoss", "llama3_1", "llama3_2", "mistral_nemo", "qwen2_5", "qwen3", "qwen3_coder"]
# This is put before each tool's result, to show where the call ends in the rendered text.
RESULT = "TOOLRESULT"


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, (dict, list)):
        for member in value.values() if isinstance(value, dict) else value:
            yield from leaves(member)
    else:
        yield value


def check(example: Json, rendered: str) -> int:
    """The text must have each tool, and each message in order. No arguments may be encoded twice."""
    assert all(tool["function"]["name"] in rendered for tool in example["tools"])
    at, calls = 0, 0
    for message in (message for message in example["messages"] if message["role"] in ("user", "assistant")):
        for call in message.get("tool_calls", []):
            name, arguments = call["function"]["name"], call["function"]["arguments"]
            at = rendered.index(name, at)
            end = rendered.index(RESULT, at)
            words = [value for value in leaves(arguments) if isinstance(value, str) and '"' not in value]
            assert all(part in rendered[at:end] for part in [*arguments, *words]), rendered[at:end]
            assert all(f'\\"{key}\\"' not in rendered[at:end] for key in arguments), rendered[at:end]
            calls += 1
        at = rendered.index(message["content"].strip(), at)
    return calls


def load(name: str) -> list[Json]:
    """Loads an export as a trainer does. `datasets` must not add the keys of other rows to a row."""
    path = f"{name}.chat-hf.out"
    examples: list[Json] = datasets.load_dataset("json", data_files=path, split="train").to_list()
    with open(path, encoding="utf-8") as file:
        assert examples == [json.loads(line) for line in file]
    return examples


if __name__ == "__main__":
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=Tokenizer(BPE()), bos_token="<s>", eos_token="</s>")
    examples = [example for name in ("made", "odd", "tools") for example in load(name)]
    for message in (message for example in examples for message in example["messages"] if message["role"] == "tool"):
        message["content"] = RESULT + message["content"]
    for model in TEMPLATES:
        path = Path(str(distribution("trl").locate_file(f"trl/chat_templates/{model}.jinja")))
        tokenizer.chat_template = path.read_text("utf-8")
        rendered = (tokenizer.apply_chat_template(e["messages"], tools=e["tools"], tokenize=False) for e in examples)
        print(f"chat-hf, {model}: {sum(map(check, examples, rendered))} calls rendered")
