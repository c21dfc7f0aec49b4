"""An assistant that is a Python function."""

import json
import pathlib
import threading
from typing import Any

import pytest

import dialogen

GOALS = """
goals:
  - tasks:
      - service: taxi
        intents: book_taxi
        constraints: {pickup: Central Station, destination: Sunrise Mall, time: "19:30"}
rates: {refused: 0}
"""
RIDE = {"pickup": "Central Station", "destination": "Sunrise Mall", "time": "19:30"}


def simulate(agent: dialogen.Agent, **options: Any) -> dict[str, Any]:
    pathlib.Path("goals.yaml").write_text(GOALS)
    return dialogen.simulate(agent=agent, service="taxi", goals="goals.yaml", output="run.jsonl", **options)


def test_a_function_gets_the_tools_and_passes() -> None:
    def agent(turn: dialogen.Turn) -> str:
        assert [tool["function"]["name"] for tool in turn.tools] == ["book_taxi"]
        if any(message["role"] == "tool" for message in turn.messages):
            return "Goodbye."
        if not any("Is that right?" in (message["content"] or "") for message in turn.messages[1:]):
            return "You want a taxi from Central Station to Sunrise Mall at 7:30 PM. Is that right?"
        return f"Your taxi is booked. The plate is {turn.call('book_taxi', RIDE)['results'][0]['plate']}."

    summary = simulate(agent, min_success=100)
    assert summary["path"] == "run.jsonl" and "book_taxi" in pathlib.Path("run.jsonl").read_text()


def test_an_exception_or_a_stall_fails_only_its_task() -> None:
    never, conversations = threading.Event(), list[str]()

    def agent(turn: dialogen.Turn) -> str:
        conversations.append(turn.conversation)
        if len(conversations) == 1:
            never.wait()
        raise KeyError("no such state")

    with pytest.raises(dialogen.Error) as raised:
        simulate(agent, trials=2, timeout=1, concurrency=1, min_success=50)
    never.set()
    lines = pathlib.Path("run.jsonl").read_text().splitlines()
    assert raised.value.summary is not None and len(lines) == 2
    assert ["KeyError: 'no such state'" in json.dumps(json.loads(line)) for line in lines] == [False, True]
