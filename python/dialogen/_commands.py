"""The commands as functions. `python/tools/write_commands.py` writes this file; do not edit it."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from ._agent import Agent
from ._callbacks import Backend, Policy
from ._generator import BaseGenerator
from ._options import Path
from ._records import Dialogues, Record, Records, faults, summary


def generate(
    *,
    schema: Path | Sequence[Path] | None = None,
    service: str | Sequence[str] | None = None,
    db: Path | None = None,
    values: Path | None = None,
    today: str | datetime.date | None = None,
    goals: Path | None = None,
    seeds: Path | Sequence[Path] | None = None,
    lang: str | Sequence[str] | None = None,
    pack: Path | Sequence[Path] | None = None,
    mix: Literal["phrase", "value"] | None = None,
    noise: float | None = None,
    seed: int | None = None,
    n: int | None = None,
    shard: str | None = None,
    output: Path | None = None,
    force: bool = False,
    method: Literal["outline", "paraphrase", "dialogic", "collect", "self-chat"] | None = None,
    task: str | None = None,
    examples: int | None = None,
    tau: float | None = None,
    goals_from: (
        Literal["sample", "substitute", "combine"] | Sequence[Literal["sample", "substitute", "combine"]] | None
    ) = None,
    model: str | None = None,
    base_url: str | None = None,
    cache: Path | None = None,
    dry_run: bool = False,
    max_requests: int | None = None,
    max_cost: float | None = None,
    input_price: float | None = None,
    output_price: float | None = None,
    concurrency: int | None = None,
    requests_per_minute: int | None = None,
    tokens_per_minute: int | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    attempts: int | None = None,
    one_at_a_time: bool = False,
    no_read_back: bool = False,
    min_accepted: float | None = None,
    temperature: float | None = None,
    reasoning_tokens: int | None = None,
    prompts: Path | None = None,
    threads: int | None = None,
    backend: Backend | None = None,
    system_policy: Policy | None = None,
    user_policy: Policy | None = None,
) -> Dialogues:
    """Generate dialogues from a schema, and from your own dialogues if you have some.

    Args:
        schema: A schema, in YAML or SGD's JSON. A later one adds to an earlier one [default: the bundled services]
        service: Use only this service. May be repeated
        db: A folder of tables, each named after its service
        values: Values for the slots that are in no table
        today: The reference day for relative dates [default: the earliest date that can be booked]
        goals: A goal file: the mix of tasks and users, or exact goals
        seeds: Labelled dialogues to learn templates, values and habits from. May be repeated
        lang: Write each dialogue in these languages [default: those of --pack, or else the schema's]
        pack: A language pack, which extends or overrides the bundled one of its language. May be repeated
        mix: Mix the second language of --lang into the user's turns in the first
        noise: The share of users who make typing errors [default: 0, or 1 if no share is given]
        seed: The random seed [default: 0]
        n: How many dialogues to generate [default: 5, or one for each exact goal]
        shard: Generate only part I of N of the run [default: 1/1]
        output: Where to write [default: no file is written]
        force: Replace the output if it exists
        method: How the text is produced [default: outline, or paraphrase with --model, or self-chat with --task]
        task: What the dialogues of --method self-chat are about, in one sentence
        examples: How many example dialogues --method dialogic shows the model [default: 2]
        tau: The temperature for sampling those examples. A lower one picks examples that are closer to the goal
            [default: 0.2]
        goals_from: The sources of goals for --method dialogic. The last two need --seeds [default:
            sample,substitute,combine]
        model: The model: openai:NAME, on OpenAI or any server with its API. The key comes from OPENAI_API_KEY. Or
            local:REPO_OR_DIR, to run a model from Hugging Face, a folder or a .gguf file in this process
        base_url: The address of the API [default: OPENAI_BASE_URL, or else OpenAI's]
        cache: The file that stores replies, so that no request is paid for twice [default: out/cache.sqlite]
        dry_run: Show a prompt and estimate the requests, tokens and cost. Nothing is sent or written
        max_requests: Send no more requests than this, including retries and resumes
        max_cost: Spend no more than this, including retries and resumes
        input_price: The price of a million prompt tokens
        output_price: The price of a million reply tokens
        concurrency: How many requests may run at the same time [default: 8]
        requests_per_minute: Send at most this many requests a minute
        tokens_per_minute: Ask for at most about this many tokens a minute
        timeout: How long one request may take [default: 300]
        retries: How many times to send a request again after the server fails [default: 6]
        attempts: How many times to ask for a line before giving up on it [default: 3]
        one_at_a_time: Ask about one line at a time from the start, as small models need
        no_read_back: Do not have the model check doubtful lines. `generate` then rejects them; in other commands,
            labels may be wrong
        min_accepted: Stop if less than this share of the model's work is accepted [default: 0.1]
        temperature: The sampling temperature of the model [default: 0.7]
        reasoning_tokens: Extra tokens for a reasoning model, added to the limit of each reply [default: 0]
        prompts: A folder of prompts that replace the bundled ones of the same name
        threads: How many threads to use. The output is the same for any number [default: all cores]
        backend: Your own functions, which answer the calls in place of the tables
        system_policy: A function that revises each turn of the system
        user_policy: A function that revises each turn of the user

    Returns:
        The dialogues.
    """
    return Dialogues("generate", dict(locals()))


def augment(
    file: Path,
    *,
    lang: str | None = None,
    n: int | None = None,
    values: Path | Sequence[Path] | None = None,
    kind: str | Sequence[str] | Mapping[str, str] | None = None,
    skip: (
        Literal["swap", "vary", "cldr", "names", "splice", "framing", "phrases", "spelling", "screen"] |
        Sequence[Literal["swap", "vary", "cldr", "names", "splice", "framing", "phrases", "spelling", "screen"]] |
        None
    ) = None,
    seed: int | None = None,
    output: Path | None = None,
    force: bool = False,
    model_examples: int | None = None,
    model: str | None = None,
    base_url: str | None = None,
    cache: Path | None = None,
    dry_run: bool = False,
    max_requests: int | None = None,
    max_cost: float | None = None,
    input_price: float | None = None,
    output_price: float | None = None,
    concurrency: int | None = None,
    requests_per_minute: int | None = None,
    tokens_per_minute: int | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    attempts: int | None = None,
    one_at_a_time: bool = False,
    no_read_back: bool = False,
    min_accepted: float | None = None,
    temperature: float | None = None,
    reasoning_tokens: int | None = None,
    prompts: Path | None = None,
    threads: int | None = None,
) -> Dialogues:
    """Make more labelled sentences from a few, in any language.

    Args:
        file: Labelled sentences: Rasa's YAML, CoNLL, MASSIVE's JSON Lines, a spreadsheet, or our records
        lang: Their language, such as ha or pt-BR [default: the one that the file states]
        n: The most sentences to write [default: 1000]
        values: Your own values: SLOT.txt with one on each line, a spreadsheet with a column for each slot, or a
            folder of such files. May be repeated
        kind: What a slot holds: bill, listed, datetime, date, time, currency, money, identifier, number, country,
            city, place, language, artist, person, music_genre, food, product, title, business. May be repeated
        skip: Techniques not to use, with commas between them
        seed: The same seed gives the same sentences [default: 0]
        output: Where to write: .jsonl, .yml, .conll, .csv or .xlsx [default: no file is written]
        force: Replace the output if it exists
        model_examples: How many further examples the model writes for each intent [default: 10]
        model: The model: openai:NAME, on OpenAI or any server with its API. The key comes from OPENAI_API_KEY. Or
            local:REPO_OR_DIR, to run a model from Hugging Face, a folder or a .gguf file in this process
        base_url: The address of the API [default: OPENAI_BASE_URL, or else OpenAI's]
        cache: The file that stores replies, so that no request is paid for twice [default: out/cache.sqlite]
        dry_run: Show a prompt and estimate the requests, tokens and cost. Nothing is sent or written
        max_requests: Send no more requests than this, including retries and resumes
        max_cost: Spend no more than this, including retries and resumes
        input_price: The price of a million prompt tokens
        output_price: The price of a million reply tokens
        concurrency: How many requests may run at the same time [default: 8]
        requests_per_minute: Send at most this many requests a minute
        tokens_per_minute: Ask for at most about this many tokens a minute
        timeout: How long one request may take [default: 300]
        retries: How many times to send a request again after the server fails [default: 6]
        attempts: How many times to ask for a line before giving up on it [default: 3]
        one_at_a_time: Ask about one line at a time from the start, as small models need
        no_read_back: Do not have the model check doubtful lines. `generate` then rejects them; in other commands,
            labels may be wrong
        min_accepted: Stop if less than this share of the model's work is accepted [default: 0.1]
        temperature: The sampling temperature of the model [default: 0.7]
        reasoning_tokens: Extra tokens for a reasoning model, added to the limit of each reply [default: 0]
        prompts: A folder of prompts that replace the bundled ones of the same name
        threads: How many threads to use. The output is the same for any number [default: all cores]

    Returns:
        The new sentences, each as a dialogue of one turn.
    """
    return Dialogues("augment", dict(locals()))


def label(
    log: Path,
    *,
    output: Path | None = None,
    force: bool = False,
    schema: Path | Sequence[Path] | None = None,
    service: str | Sequence[str] | None = None,
    db: Path | None = None,
    values: Path | None = None,
    today: str | datetime.date | None = None,
    lang: str | None = None,
    seeds: Path | Sequence[Path] | None = None,
    pack: Path | Sequence[Path] | None = None,
    assistant: str | Sequence[str] | None = None,
    model: str | None = None,
    base_url: str | None = None,
    cache: Path | None = None,
    dry_run: bool = False,
    max_requests: int | None = None,
    max_cost: float | None = None,
    input_price: float | None = None,
    output_price: float | None = None,
    concurrency: int | None = None,
    requests_per_minute: int | None = None,
    tokens_per_minute: int | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    attempts: int | None = None,
    one_at_a_time: bool = False,
    no_read_back: bool = False,
    min_accepted: float | None = None,
    temperature: float | None = None,
    reasoning_tokens: int | None = None,
    prompts: Path | None = None,
    threads: int | None = None,
) -> Dialogues:
    """Label the turns of a chat log, for a person to check and for use as seeds.

    Args:
        log: A spreadsheet with the columns speaker and text, chats in JSON Lines, or a WhatsApp export (.txt)
        output: A spreadsheet (.xlsx or .csv) for a person to check, or a .jsonl file [default: no file is written]
        force: Replace the output if it exists
        schema: A schema, in YAML or SGD's JSON. A later one adds to an earlier one [default: the bundled services]
        service: Use only this service. May be repeated
        db: A folder of tables, each named after its service
        values: Values for the slots that are in no table
        today: The reference day for relative dates [default: the earliest date that can be booked]
        lang: The language of the log [default: that of the seeds, the pack or the schema]
        seeds: Labelled dialogues to learn from. May be repeated
        pack: A language pack to learn from. May be repeated
        assistant: Who speaks for the service in a WhatsApp export. May be repeated [default: found from the words]
        model: The model: openai:NAME, on OpenAI or any server with its API. The key comes from OPENAI_API_KEY. Or
            local:REPO_OR_DIR, to run a model from Hugging Face, a folder or a .gguf file in this process
        base_url: The address of the API [default: OPENAI_BASE_URL, or else OpenAI's]
        cache: The file that stores replies, so that no request is paid for twice [default: out/cache.sqlite]
        dry_run: Show a prompt and estimate the requests, tokens and cost. Nothing is sent or written
        max_requests: Send no more requests than this, including retries and resumes
        max_cost: Spend no more than this, including retries and resumes
        input_price: The price of a million prompt tokens
        output_price: The price of a million reply tokens
        concurrency: How many requests may run at the same time [default: 8]
        requests_per_minute: Send at most this many requests a minute
        tokens_per_minute: Ask for at most about this many tokens a minute
        timeout: How long one request may take [default: 300]
        retries: How many times to send a request again after the server fails [default: 6]
        attempts: How many times to ask for a line before giving up on it [default: 3]
        one_at_a_time: Ask about one line at a time from the start, as small models need
        no_read_back: Do not have the model check doubtful lines. `generate` then rejects them; in other commands,
            labels may be wrong
        min_accepted: Stop if less than this share of the model's work is accepted [default: 0.1]
        temperature: The sampling temperature of the model [default: 0.7]
        reasoning_tokens: Extra tokens for a reasoning model, added to the limit of each reply [default: 0]
        prompts: A folder of prompts that replace the bundled ones of the same name
        threads: How many threads to use. The output is the same for any number [default: all cores]

    Returns:
        The labelled dialogues.
    """
    return Dialogues("label", dict(locals()))


def convert(
    file: Path,
    *,
    to: (
        Literal["jsonl", "sheet", "sentences", "massive", "sgd", "convlab", "rasa", "conll", "chat", "chat-hf",
        "dst", "parquet", "tlm", "xdm", "rm"] | None
    ) = None,
    output: Path | None = None,
    force: bool = False,
    lang: str | None = None,
    only: str | Sequence[str] | None = None,
    pack: Path | Sequence[Path] | None = None,
    seeds: Path | Sequence[Path] | None = None,
    schema: Path | Sequence[Path] | None = None,
    service: str | Sequence[str] | None = None,
    db: Path | None = None,
    values: Path | None = None,
    today: str | datetime.date | None = None,
    tools: Path | None = None,
    extra_tools: int | None = None,
    system: str | None = None,
    policy: Path | None = None,
    system_turns: bool = False,
    context: int | None = None,
    vary_descriptions: str | None = None,
    mask_token: str | None = None,
    mask_rate: float | None = None,
    seed: int | None = None,
    model: str | None = None,
    base_url: str | None = None,
    cache: Path | None = None,
    dry_run: bool = False,
    max_requests: int | None = None,
    max_cost: float | None = None,
    input_price: float | None = None,
    output_price: float | None = None,
    concurrency: int | None = None,
    requests_per_minute: int | None = None,
    tokens_per_minute: int | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    attempts: int | None = None,
    one_at_a_time: bool = False,
    no_read_back: bool = False,
    min_accepted: float | None = None,
    temperature: float | None = None,
    reasoning_tokens: int | None = None,
    prompts: Path | None = None,
    threads: int | None = None,
) -> Records:
    """Convert dialogues to another format, such as a fine-tuning file.

    Args:
        file: Dialogues in dialogen's format, SGD, MultiWOZ 2.2, M2M or ConvLab-3; sentences in Rasa's format, CoNLL
            or MASSIVE; a sheet, or a chat log
        to: The format to write [default: sentences]
        output: Where to write [default: no file is written]
        force: Replace the output if it exists
        lang: The language of dialogues that name none
        only: Keep only the dialogues in these languages
        pack: A language pack that has their values and templates. May be repeated
        seeds: Labelled dialogues, whose values and phrases help to label a chat log. May be repeated
        schema: A schema, in YAML or SGD's JSON. A later one adds to an earlier one [default: the bundled services]
        service: Use only this service. May be repeated
        db: A folder of tables, each named after its service
        values: Values for the slots that are in no table
        today: The reference day for relative dates [default: the earliest date that can be booked]
        tools: chat, chat-hf: the tool definitions to write, which the calls then follow [default: made from the
            schema]
        extra_tools: chat, chat-hf: how many tools of services that the dialogue does not use are listed too
            [default: 3]
        system: chat, chat-hf: the system message, to which the dialogue's day is added
        policy: chat, chat-hf: a policy document for the system message [default: a statement of the schema's rules]
        system_turns: conll: write the system's turns too
        context: dst, tlm, xdm, rm: the maximum number of turns of history [default: all for dst, otherwise 8]
        vary_descriptions: dst: describe the slots and intents in each example, and write it again in N variants of
            their names and descriptions. Rules make the variants, or --model does
        mask_token: tlm, xdm, rm: the token that replaces a masked word [default: [MASK]]
        mask_rate: tlm, xdm: the share of words to mask [default: 0.15]
        seed: chat, chat-hf, dst, tlm, xdm, rm: the seed of masks, variants and the choice of tools [default: 0]
        model: The model: openai:NAME, on OpenAI or any server with its API. The key comes from OPENAI_API_KEY. Or
            local:REPO_OR_DIR, to run a model from Hugging Face, a folder or a .gguf file in this process
        base_url: The address of the API [default: OPENAI_BASE_URL, or else OpenAI's]
        cache: The file that stores replies, so that no request is paid for twice [default: out/cache.sqlite]
        dry_run: Show a prompt and estimate the requests, tokens and cost. Nothing is sent or written
        max_requests: Send no more requests than this, including retries and resumes
        max_cost: Spend no more than this, including retries and resumes
        input_price: The price of a million prompt tokens
        output_price: The price of a million reply tokens
        concurrency: How many requests may run at the same time [default: 8]
        requests_per_minute: Send at most this many requests a minute
        tokens_per_minute: Ask for at most about this many tokens a minute
        timeout: How long one request may take [default: 300]
        retries: How many times to send a request again after the server fails [default: 6]
        attempts: How many times to ask for a line before giving up on it [default: 3]
        one_at_a_time: Ask about one line at a time from the start, as small models need
        no_read_back: Do not have the model check doubtful lines. `generate` then rejects them; in other commands,
            labels may be wrong
        min_accepted: Stop if less than this share of the model's work is accepted [default: 0.1]
        temperature: The sampling temperature of the model [default: 0.7]
        reasoning_tokens: Extra tokens for a reasoning model, added to the limit of each reply [default: 0]
        prompts: A folder of prompts that replace the bundled ones of the same name
        threads: How many threads to use. The output is the same for any number [default: all cores]

    Returns:
        The lines of the output, if the format is JSON Lines.
    """
    return Records("convert", dict(locals()))


def validate(
    file: Path,
    *,
    schema: Path | Sequence[Path] | None = None,
    db: Path | None = None,
    values: Path | None = None,
    pack: Path | Sequence[Path] | None = None,
    threads: int | None = None,
) -> list[Record]:
    """Check the labels of dialogues.

    Args:
        file: A file of dialogues, or - for standard input
        schema: The schema that they were generated from. Calls and results are then checked against its tables
            [default: NAME.schema.json beside the file]
        db: A folder of tables, each named after its service [default: that of NAME.run.json]
        values: Values for the slots that are in no table [default: those of NAME.run.json]
        pack: A language pack with local values. May be repeated [default: those of NAME.run.json]
        threads: How many threads to use. The output is the same for any number [default: all cores]

    Returns:
        The faults. The list is empty if the file is valid.
    """
    return faults("validate", dict(locals()))


def audit(
    file: Path,
    *,
    schema: Path | Sequence[Path] | None = None,
    seeds: Path | Sequence[Path] | None = None,
    lang: str | None = None,
    pack: Path | Sequence[Path] | None = None,
    threads: int | None = None,
) -> list[Record]:
    """List the turns whose words and labels disagree.

    Args:
        file: Dialogues in any supported format, or - for standard input
        schema: Their schema [default: the one that came with them]
        seeds: Other labelled dialogues to learn from. May be repeated [default: those of NAME.run.json]
        lang: The language of dialogues that name none [default: that of the seeds or the schema]
        pack: A language pack to learn from. May be repeated [default: those of NAME.run.json]
        threads: How many threads to use. The output is the same for any number [default: all cores]

    Returns:
        The turns, the worst first.
    """
    result: list[Record] = summary("audit", dict(locals()))
    return result


def score(
    gold: Path,
    predictions: Path,
    *,
    dst: bool = False,
    train: Path | Sequence[Path] | None = None,
    seen: str | Sequence[str] | None = None,
    exact: bool = False,
    across_turn: bool = False,
    partial: bool = False,
    schema: Path | Sequence[Path] | None = None,
    threads: int | None = None,
) -> dict[str, Any]:
    """Compare a model's predictions with gold dialogues.

    Args:
        gold: The dialogues with the correct labels
        predictions: The same dialogues with the model's labels, or - for standard input
        dst: The predictions are a file of examples, as `convert --to dst` writes them
        train: The model's training dialogues, whose services count as seen. May be repeated
        seen: A service that counts as seen. May be repeated
        exact: Match free values exactly, and not by similarity
        across_turn: Take all services of a turn together for joint accuracy, as MultiWOZ does
        partial: Leave out gold dialogues that have no prediction
        schema: The schema [default: the one that came with the gold dialogues, or else one inferred from them]
        threads: How many threads to use. The output is the same for any number [default: all cores]

    Returns:
        The scores.
    """
    result: dict[str, Any] = summary("score", dict(locals()))
    return result


def simulate(
    *,
    agent: str | Agent | None = None,
    agent_url: str | None = None,
    policy: Path | None = None,
    tools: Path | None = None,
    schema: Path | Sequence[Path] | None = None,
    service: str | Sequence[str] | None = None,
    db: Path | None = None,
    values: Path | None = None,
    today: str | datetime.date | None = None,
    goals: Path | None = None,
    seeds: Path | Sequence[Path] | None = None,
    lang: str | Sequence[str] | None = None,
    pack: Path | Sequence[Path] | None = None,
    mix: Literal["phrase", "value"] | None = None,
    noise: float | None = None,
    seed: int | None = None,
    n: int | None = None,
    trials: int | None = None,
    max_turns: int | None = None,
    min_success: float | None = None,
    shard: str | None = None,
    output: Path | None = None,
    report: Path | None = None,
    force: bool = False,
    examples: int | None = None,
    tau: float | None = None,
    model: str | None = None,
    base_url: str | None = None,
    cache: Path | None = None,
    max_requests: int | None = None,
    max_cost: float | None = None,
    input_price: float | None = None,
    output_price: float | None = None,
    concurrency: int | None = None,
    requests_per_minute: int | None = None,
    tokens_per_minute: int | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    attempts: int | None = None,
    temperature: float | None = None,
    reasoning_tokens: int | None = None,
    prompts: Path | None = None,
    threads: int | None = None,
) -> dict[str, Any]:
    """Test a live assistant with a simulated customer.

    Args:
        agent: The assistant under test: a model on a server with OpenAI's API. Its key comes from AGENT_API_KEY. Or
            a function that takes a `Turn`
        agent_url: The address of the assistant's API, such as http://localhost:8000/v1
        policy: A text file with the assistant's policy [default: the rules of the schema]
        tools: A file with the assistant's tool definitions [default: one tool for each intent]
        schema: A schema, in YAML or SGD's JSON. A later one adds to an earlier one [default: the bundled services]
        service: Use only this service. May be repeated
        db: A folder of tables, each named after its service
        values: Values for the slots that are in no table
        today: The reference day for relative dates [default: the earliest date that can be booked]
        goals: A goal file: the mix of tasks and users, or exact goals
        seeds: Labelled dialogues to learn templates, values and habits from. May be repeated
        lang: Write each dialogue in these languages [default: those of --pack, or else the schema's]
        pack: A language pack, which extends or overrides the bundled one of its language. May be repeated
        mix: Mix the second language of --lang into the user's turns in the first
        noise: The share of users who make typing errors [default: 0, or 1 if no share is given]
        seed: The random seed [default: 0]
        n: How many goals to test [default: 20, or one for each exact goal]
        trials: How often to play each goal, for pass^k [default: 1]
        max_turns: The most turns that the customer takes in one conversation [default: 50]
        min_success: Exit with status 1 if the success rate is lower than this
        shard: Test only part I of N of the goals [default: 1/1]
        output: Where to save the conversations [default: a new file in out/]
        report: Where to write the HTML report [default: beside the conversations]
        force: Replace the outputs if they exist
        examples: How many example dialogues --model is shown [default: 2]
        tau: The temperature for sampling those examples. A lower one picks examples that are closer to the goal
            [default: 0.2]
        model: A model that reads the assistant's turns for the customer, as openai:NAME or local:REPO_OR_DIR. Its
            key comes from OPENAI_API_KEY [default: the offline reader]
        base_url: The address of the API [default: OPENAI_BASE_URL, or else OpenAI's]
        cache: The file that stores replies, so that no request is paid for twice [default: out/cache.sqlite]
        max_requests: Send no more requests than this, including retries and resumes
        max_cost: Spend no more than this, including retries and resumes
        input_price: The price of a million prompt tokens
        output_price: The price of a million reply tokens
        concurrency: How many conversations may run at the same time [default: 8]
        requests_per_minute: Send at most this many requests a minute
        tokens_per_minute: Ask for at most about this many tokens a minute
        timeout: How long one request may take [default: 300]
        retries: How many times to send a request again after the server fails [default: 6]
        attempts: How many times to ask for a line before giving up on it [default: 3]
        temperature: The sampling temperature of the model [default: 0.7]
        reasoning_tokens: Extra tokens for a reasoning model, added to the limit of each reply [default: 0]
        prompts: A folder of prompts that replace the bundled ones of the same name
        threads: How many threads to use. The output is the same for any number [default: all cores]

    Returns:
        The success rate, the failures, and the names of the files.
    """
    result: dict[str, Any] = summary("simulate", dict(locals()))
    return result


class Generator(BaseGenerator):
    """Makes single dialogues. Dialogue number i depends only on the options and i. A generator can be pickled.

    Args:
        schema: A schema, in YAML or SGD's JSON. A later one adds to an earlier one [default: the bundled services]
        service: Use only this service. May be repeated
        db: A folder of tables, each named after its service
        values: Values for the slots that are in no table
        today: The reference day for relative dates [default: the earliest date that can be booked]
        goals: A goal file: the mix of tasks and users, or exact goals
        seeds: Labelled dialogues to learn templates, values and habits from. May be repeated
        lang: Write each dialogue in these languages [default: those of --pack, or else the schema's]
        pack: A language pack, which extends or overrides the bundled one of its language. May be repeated
        mix: Mix the second language of --lang into the user's turns in the first
        noise: The share of users who make typing errors [default: 0, or 1 if no share is given]
        seed: The random seed [default: 0]
        backend: Your own functions, which answer the calls in place of the tables
        system_policy: A function that revises each turn of the system
        user_policy: A function that revises each turn of the user
    """

    def __init__(
        self,
        *,
        schema: Path | Sequence[Path] | None = None,
        service: str | Sequence[str] | None = None,
        db: Path | None = None,
        values: Path | None = None,
        today: str | datetime.date | None = None,
        goals: Path | None = None,
        seeds: Path | Sequence[Path] | None = None,
        lang: str | Sequence[str] | None = None,
        pack: Path | Sequence[Path] | None = None,
        mix: Literal["phrase", "value"] | None = None,
        noise: float | None = None,
        seed: int | None = None,
        backend: Backend | None = None,
        system_policy: Policy | None = None,
        user_policy: Policy | None = None,
    ) -> None:
        super().__init__({name: value for name, value in locals().items() if name not in ("self", "__class__")})
