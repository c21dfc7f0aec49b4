"""Trains Rasa on the projects that `readers` exported into this folder, unchanged, and talks to each assistant."""

import asyncio
import logging
import re
from dataclasses import dataclass
from typing import Any

import rasa.api
from rasa.core.agent import Agent
from rasa.shared.core.events import ActionExecuted
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.utils.log_utils import configure_structlog
from rasa.validator import Validator


@dataclass
class Reply:
    text: str
    actions: list[str]
    slots: dict[str, Any]


class Assistant:
    def __init__(self, folder: str) -> None:
        config, domain, data = f"{folder}/config.yml", f"{folder}/domain.yml", f"{folder}/data"
        validator = Validator.from_importer(RasaFileImporter(config, domain, [data]))
        assert validator.verify_domain_validity() and validator.verify_slot_mappings() and validator.verify_form_slots()
        result = rasa.api.train(domain, config, [data], output=f"{folder}/models")
        assert result.code == 0 and result.model, f"Rasa did not train {folder}"
        self.agent = Agent.load(result.model)
        self.responses = self.agent.domain.responses

    async def say(self, text: str) -> Reply:
        """Sends the user's words. The slots are those at the end of the assistant's turn."""
        before = len((await self.agent.processor.get_tracker("user")).events)
        messages = await self.agent.handle_text(text, sender_id="user")
        tracker = await self.agent.tracker_store.retrieve_full_tracker("user")
        events = list(tracker.events)[before:]
        actions = [event.action_name for event in events if isinstance(event, ActionExecuted)]
        reply = Reply(" ".join(message["text"] for message in messages), actions, tracker.current_slot_values())
        print(f"  user: {text}\n  bot:  {reply.text}")
        assert reply.text and "None" not in reply.text, reply
        return reply

    async def fill_form(self, request: str, answers: dict[str, str]) -> Reply:
        """Makes the request, and answers each question of the form. Each answer must be needed exactly once."""
        reply, answers = await self.say(request), dict(answers)
        while slot := reply.slots["requested_slot"]:
            assert slot in answers, (slot, reply)
            reply = await self.say(answers.pop(slot))
        assert not answers, (answers, reply)
        return reply

    def check(self, reply: Reply, response: str, slots: dict[str, Any]) -> None:
        """`reply` must be a variant of `response`, with the values of `slots` in its text."""
        variants = [re.sub(r"\{(\w+)\}", lambda m: str(slots[m[1]]), it["text"]) for it in self.responses[response]]
        assert reply.text in variants, (response, reply)

    async def confirm(self, reply: Reply, intent: str, slots: dict[str, Any]) -> None:
        """`reply` must confirm `slots`. After a yes, the assistant must report success and forget them."""
        # Rasa gives a value the letter case that it has in the examples.
        assert all(str(reply.slots[name]).lower() == value.lower() for name, value in slots.items()), reply
        self.check(reply, f"utter_confirm_{intent}", reply.slots)
        done = await self.say("Yes, that's right.")
        self.check(done, f"utter_{intent}", reply.slots)
        assert all(done.slots[name] is None for name in slots), done


async def stateless(bot: Assistant) -> None:
    answers = {"pickup": "Victory Stadium", "taxi_time": "At 7:30 PM, please."}
    reply = await bot.fill_form("I need a taxi to Old Town Square.", answers)
    assert reply.slots["taxi_time"].upper() == "7:30 PM", reply
    reply = await bot.say("No, make it 8:15 PM.")
    slots = {"pickup": "Victory Stadium", "destination": "Old Town Square", "taxi_time": "8:15 PM"}
    await bot.confirm(reply, "book_taxi", slots)

    found = await bot.fill_form("Find me an Italian restaurant.", {"restaurant_city": "In Fernhollow."})
    assert "utter_find_restaurant" in found.actions, found
    bot.check(await bot.say("What's their phone number?"), "utter_question/phone", {})
    answers = {"name": "Casa Verdi", "restaurant_time": "7 PM"}
    reply = await bot.fill_form("Please book a table for four people.", answers)
    slots = {"name": "Casa Verdi", "restaurant_city": "Fernhollow", "restaurant_time": "7 PM", "party_size": "4"}
    await bot.confirm(reply, "book_table", slots)
    bot.check(await bot.say("Thanks, bye!"), "utter_goodbye", {})


async def stateful(bot: Assistant) -> None:
    answers = {"email": "It's noor31@example.com", "order_id": "It's order K204817."}
    reply = await bot.fill_form("I want to cancel an order.", answers)
    await bot.confirm(reply, "cancel_order", {"email": "noor31@example.com", "order_id": "K204817"})


async def sentences(bot: Assistant) -> None:
    reply = await bot.say("a seat from Jos to Eko please")
    assert (reply.text, reply.slots["city_from"], reply.slots["city_to"]) == ("book_bus", "Jos", "Lagos"), reply
    assert (await bot.say("how many bags can I bring")).text == "One bag is free."


if __name__ == "__main__":
    configure_structlog(logging.WARNING)
    for talk in (stateless, stateful, sentences):
        assistant = Assistant(f"{talk.__name__}.bot")
        print(f"{talk.__name__}, rasa:")
        asyncio.run(talk(assistant))
