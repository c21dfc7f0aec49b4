"""Backends and policies that are Python objects."""

import contextlib
import datetime
import decimal
import json
import pathlib
import random
import sqlite3
from typing import Any

import pytest

import dialogen

Move = dict[str, Any]


def frames(dialogues: list[dialogen.Record]) -> list[dict[str, Any]]:
    return [frame for dialogue in dialogues for turn in dialogue["turns"] for frame in turn["frames"]]


class Restaurants:
    """Its restaurants are in no bundled table. Its connection works only on the thread that opened it."""

    def __init__(self) -> None:
        self.bookings = sqlite3.connect(":memory:")
        self.bookings.execute("create table bookings (name, party_size)")

    def find_restaurant(self, city: str, cuisine: str, budget: float = 30, **_: object) -> list[dict[str, Any]]:
        return [{"name": f"The {word} Spoon", "price": budget, "internal_id": [1]} for word in ("Tin", "Oak", "Jade")]

    def book_table(self, name: str, party_size: int, date: str, **_: object) -> dict[str, Any] | None:
        if party_size > 6:
            return None
        self.bookings.execute("insert into bookings values (?, ?)", (name, party_size))
        return {"reference": "QX1234", "date": datetime.date.fromisoformat(date)}


def test_real_functions_answer_the_calls() -> None:
    backend = Restaurants()
    made = dialogen.generate(n=40, service="restaurant", backend=backend, output="a.jsonl")
    calls = [frame for frame in frames(list(made)) if "service_call" in frame]
    found = {
        row["name"]
        for call in calls
        if call["service_call"]["method"] == "find_restaurant"
        for row in call["service_results"]
    }
    assert found == {"The Tin Spoon", "The Oak Spoon", "The Jade Spoon"}
    bookings = [call for call in calls if call["service_call"]["method"] == "book_table"]
    for booking in bookings:
        is_too_large = int(booking["service_call"]["parameters"]["party_size"]) > 6
        assert [row["reference"] for row in booking["service_results"]] == ([] if is_too_large else ["QX1234"])
    assert len(bookings) > 10 and backend.bookings.execute("select count(*) from bookings").fetchone()[0] > 5
    assert made.summary["counts"]["redrawn"] < 8
    assert dialogen.validate("a.jsonl") == []


WALLET = """
services:
  wallet:
    records: {accounts: accounts.json}
    user: accounts
    identify: get_account
    slots:
      phone: {known: user.phone, type: identifier}
      balance: {type: money}
      amount: {type: money, range: {from: 10, to: 500, step: 10}}
    let:
      account: accounts[phone]
    intents:
      get_account:
        required: phone
        requires: {that: account, error: {error: no_such_account}}
        returns: account
        tells: [balance]
      withdraw_money:
        required: [phone, amount]
        requires: {that: account.balance >= amount, error: {error: insufficient_funds}}
        effects: [account.balance -= amount]
        returns: {balance: account.balance}
"""
ACCOUNTS = {"0711000111": "300.50", "0722000222": "820"}


class Wallet:
    """The real tools of `WALLET`. One returns JSON text, and the other a decimal."""

    def __init__(self, fee: int = 0) -> None:
        self.fee, self.users, self.withdrawals = fee, list[str](), 0

    def start_dialogue(self, user: str) -> None:
        self.users.append(user)
        self.balances = {phone: decimal.Decimal(balance) for phone, balance in ACCOUNTS.items()}

    def get_account(self, phone: str) -> str:
        if phone not in self.balances:
            return json.dumps({"error": "no_such_account"})
        return json.dumps({"phone": phone, "balance": float(self.balances[phone])})

    def withdraw_money(self, phone: str, amount: int) -> dict[str, Any]:
        if self.balances[phone] < amount:
            return {"error": "insufficient_funds"}
        self.balances[phone] -= amount + self.fee
        self.withdrawals += 1
        return {"balance": self.balances[phone]}


def test_the_calls_of_a_stateful_service_run_on_real_functions_that_must_agree_with_the_schema() -> None:
    pathlib.Path("wallet.yaml").write_text(WALLET)
    accounts = {phone: {"phone": phone, "balance": float(balance)} for phone, balance in ACCOUNTS.items()}
    pathlib.Path("accounts.json").write_text(json.dumps(accounts))
    options: dict[str, Any] = {"schema": "wallet.yaml", "n": 20}
    backend = Wallet()
    dialogues = list(dialogen.generate(backend=backend, **options))
    assert dialogues == list(dialogen.generate(**options))
    assert backend.users == [dialogue["goal"]["customers"][0]["key"] for dialogue in dialogues]
    calls = [call for frame in frames(dialogues) for call in frame.get("calls", []) if not call.get("failed")]
    assert backend.withdrawals == sum(call["name"] == "withdraw_money" for call in calls) > 3
    with pytest.raises(dialogen.Error, match=r"withdraw_money.*the backend has result\.balance = .* the schema gives"):
        list(dialogen.generate(backend=Wallet(fee=1), **options))


def test_a_generator_and_generate_agree_on_a_backend() -> None:
    options: dict[str, Any] = {
        "service": "taxi",
        "backend": {"taxi.book_taxi": lambda **_: {"fare": decimal.Decimal("12.50")}},
    }
    dialogues = list(dialogen.generate(n=6, **options))
    assert dialogen.Generator(**options).dialogue(5) == dialogues[5:]
    assert {float(row["fare"]) for frame in frames(dialogues) for row in frame.get("service_results", [])} == {12.5}


def test_an_exception_stops_the_run_at_once() -> None:
    calls = []

    def book_taxi(**parameters: object) -> None:
        calls.append(parameters)
        raise ConnectionError("the dispatcher is down")

    with pytest.raises(ConnectionError):
        list(dialogen.generate(service="taxi", backend={"book_taxi": book_taxi}))
    with pytest.raises(ConnectionError):
        dialogen.Generator(service="taxi", backend={"book_taxi": book_taxi}).dialogue(0)
    assert len(calls) == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"backend": {}}, "no function `book_taxi`"),
        ({"backend": {"book_taxi": lambda **_: "done"}}, '`book_taxi` gave an invalid reply: a result is "done"'),
        ({"backend": {"book_taxi": lambda **_: {"fare": "cheap"}}}, '`fare` is "cheap"'),
        ({"backend": {}, "service": "shop"}, "choose other services than `shop`"),
        ({"backend": {}, "method": "dialogic", "model": "openai:x", "base_url": "http://127.0.0.1:9"}, "built-in"),
        ({"system_policy": lambda _: []}, "at least one move"),
        ({"system_policy": lambda _: [{"kind": "system.requst"}]}, "did you mean `system.request`"),
        ({"system_policy": lambda _: [{"kind": "system.request"}]}, "at least one slot"),
        ({"user_policy": lambda _: None}, "give a list of moves"),
    ],
)
def test_a_mistake_is_named(options: dict[str, Any], message: str) -> None:
    with pytest.raises(dialogen.Error, match=message):
        list(dialogen.generate(**{"service": "taxi", **options}))


def test_policies_that_keep_the_suggestion_change_nothing() -> None:
    def keep(observation: dict[str, Any]) -> Any:
        return observation["suggestion"]

    options: dict[str, Any] = {"n": 25, "service": "restaurant,taxi,shop"}
    assert list(dialogen.generate(system_policy=keep, user_policy=keep, **options)) == list(
        dialogen.generate(**options)
    )


def test_policies_can_change_the_turns() -> None:
    def one_question(observation: dict[str, Any]) -> list[Move]:
        moves: list[Move] = observation["suggestion"]
        return [{**move, "slots": move["slots"][:1]} if move["kind"] == "system.request" else move for move in moves]

    def always_greets(observation: dict[str, Any]) -> list[Move]:
        moves: list[Move] = observation["suggestion"]
        must_add = not observation["heard"] and moves[0]["kind"] != "user.greeting"
        return [{"kind": "user.greeting"}] * must_add + moves

    dialogues = list(dialogen.generate(n=20, service="taxi", system_policy=one_question, user_policy=always_greets))
    assert {dialogue["turns"][0]["frames"][0]["actions"][0]["act"] for dialogue in dialogues} == {"GREETING"}
    requests = [
        [a for a in frame["actions"] if a["act"] == "REQUEST"] for frame in frames(dialogues) if "state" not in frame
    ]
    assert max(map(len, requests)) == 1


@pytest.mark.parametrize("side", ["system_policy", "user_policy"])
def test_a_careless_policy_gets_an_error_or_a_valid_dialogue(side: str) -> None:
    rng, seen, valid = random.Random(1), list[Move](), 0

    def careless(observation: dict[str, Any]) -> Any:
        seen.extend(observation["suggestion"])
        own = [move for move in seen if move["service"] == observation["suggestion"][-1]["service"]]
        choices = seen if rng.random() < 0.1 else own
        return rng.sample(choices, min(len(choices), 2)) if rng.random() < 0.15 else observation["suggestion"]

    generator = dialogen.Generator(**{"service": "restaurant,bank,shop", side: careless})  # type: ignore[arg-type]
    for index in range(60):
        with contextlib.suppress(dialogen.Error):
            valid += len(generator.dialogue(index))
    assert valid > 20
