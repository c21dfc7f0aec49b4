"""Reads the Rasa exports that `readers` wrote into this folder, with Rasa's importer and validator."""

import json

from rasa.shared.importers.rasa import RasaFileImporter
from rasa.validator import Validator

Example = tuple[str, tuple[tuple[int, int], ...]]


def expected(name: str) -> set[Example]:
    with open(f"{name}.jsonl", encoding="utf-8") as file:
        dialogues = [json.loads(line) for line in file]
    examples = set()
    for turn in (t for d in dialogues if d["language"] == "en" for t in d["turns"] if t["speaker"] == "USER"):
        spans = [(s["start"], s["exclusive_end"]) for frame in turn["frames"] for s in frame["slots"] if "start" in s]
        examples.add((turn["utterance"], tuple(sorted(spans))))
    return examples


def check(name: str) -> None:
    folder = f"{name}.rasa.out"
    importer = RasaFileImporter(domain_path=f"{folder}/domain.yml", training_data_paths=[f"{folder}/data"])
    nlu, domain, stories = importer.get_nlu_data(), importer.get_domain(), importer.get_stories()
    read = {
        (example.get("text"), tuple((entity["start"], entity["end"]) for entity in example.get("entities", [])))
        for example in nlu.training_examples
    }
    assert read == expected(name), read ^ expected(name)
    assert nlu.intents <= set(domain.intents) and nlu.entities <= set(domain.entities)
    validator = Validator(domain, nlu, stories, {})
    assert validator.verify_intents_in_stories() and validator.verify_actions_in_stories_rules()
    assert validator.verify_utterances_in_stories() and validator.verify_slot_mappings()
    assert stories.story_steps
    roles = nlu.entity_roles - {"O"}
    print(
        f"{name}, rasa: {len(read)} examples, {len(nlu.entity_synonyms)} synonyms, {len(roles)} roles"
        f" and {len(stories.story_steps)} stories read"
    )


if __name__ == "__main__":
    check("made")
    check("odd")
