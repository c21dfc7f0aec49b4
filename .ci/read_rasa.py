"""Reads the Rasa exports that `readers` wrote into this folder, with Rasa's importer, tokenizers and validator.

The arguments are the languages of `all.jsonl`.
"""

import json
import sys
import warnings
from typing import Any

from rasa.engine.recipes.recipe import Recipe
from rasa.engine.validation import validate
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.nlu.tokenizers.jieba_tokenizer import JiebaTokenizer
from rasa.nlu.tokenizers.whitespace_tokenizer import WhitespaceTokenizer
from rasa.shared.data import TrainingType
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.loading import load_data
from rasa.validator import Validator

Spans = tuple[tuple[int, int], ...]


def user_turns(name: str, language: str) -> list[tuple[str, Spans]]:
    with open(f"{name}.jsonl", encoding="utf-8") as file:
        dialogues = [json.loads(line) for line in file]
    turns = []
    for turn in (t for d in dialogues if d["language"] == language for t in d["turns"] if t["speaker"] == "USER"):
        spans = [(s["start"], s["exclusive_end"]) for frame in turn["frames"] for s in frame["slots"] if "start" in s]
        turns.append((turn["utterance"], tuple(sorted(spans))))
    return turns


def tokenizer_of(config: dict[str, Any]) -> Any:
    """The pipeline's tokenizer, after Rasa's own check of the pipeline and its language."""
    validate(Recipe.recipe_for_name(config["recipe"]).graph_config_for_recipe(config, {}, TrainingType.NLU))
    settings = config["pipeline"][0]
    kind = {"JiebaTokenizer": JiebaTokenizer, "WhitespaceTokenizer": WhitespaceTokenizer}[settings["name"]]
    return kind.create({**kind.get_default_config(), **settings}, None, None, None)


def check_entities(nlu: Any, tokenizer: Any, turns: list[tuple[str, Spans]]) -> int:
    """Each entity must be exactly the tokens that its span in the record touches."""
    count = 0
    for example in tokenizer.process(nlu.training_examples):
        text, tokens = example.get("text"), example.get("text_tokens")
        words = [token for token in tokens if token.text.strip()]
        expected = []
        for spans in (spans for said, spans in turns if said == text):
            touched = [[word for word in words if word.start < end and start < word.end] for start, end in spans]
            expected.append([(run[0].start, run[-1].end) for run in touched if run])
        entities = [(entity["start"], entity["end"]) for entity in example.get("entities", [])]
        assert entities in expected, (text, entities, expected)
        count += len(entities)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        EntityExtractorMixin.check_correct_entity_annotations(nlu)
    return count


def check(name: str, turns: list[tuple[str, Spans]], most_missing: int) -> None:
    folder = f"{name}.rasa.out"
    importer = RasaFileImporter(f"{folder}/config.yml", f"{folder}/domain.yml", [f"{folder}/data"])
    nlu, domain, stories = importer.get_nlu_data(), importer.get_domain(), importer.get_stories()
    entities = check_entities(nlu, tokenizer_of(importer.get_config()), turns)
    read = {example.get("text") for example in nlu.training_examples}
    missing = {text for text, spans in turns if spans} - read
    assert len(missing) <= most_missing, missing
    assert nlu.intents <= set(domain.intents) and nlu.entities <= set(domain.entities)
    validator = Validator(domain, nlu, stories, {})
    assert validator.verify_example_repetition_in_intents(ignore_warnings=False)
    assert validator.verify_intents_in_stories() and validator.verify_actions_in_stories_rules()
    assert validator.verify_form_slots() and validator.verify_slot_mappings()
    assert stories.story_steps
    roles = nlu.entity_roles - {"O"}
    print(
        f"{name}, rasa: {len(read)} examples, {entities} entities, {len(nlu.entity_synonyms)} synonyms,"
        f" {len(roles)} roles and {len(stories.story_steps)} rules read; {len(missing)} turns with values left out"
    )


def check_same(original: str, written: str) -> None:
    """Rasa must read the same from a file that went through dialogen and a spreadsheet as from the original."""

    def content(path: str) -> Any:
        data = load_data(path)
        examples = [example.as_dict() for example in data.training_examples]
        return examples, data.entity_synonyms, data.regex_features, data.lookup_tables, data.responses

    assert content(written) == content(original), (content(written), content(original))
    print(f"{written}, rasa: the same examples, synonyms, regexes, lookups and responses as in {original}")


if __name__ == "__main__":
    for language in sys.argv[1:]:
        said = user_turns("all", language)
        check(language, said, most_missing=len(said) // 100)
    check("odd", user_turns("odd", "en"), most_missing=1)
    check_same("bus.yml", "bus.out.yml")
