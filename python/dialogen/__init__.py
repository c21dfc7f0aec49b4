"""Makes labelled task-oriented dialogues from a schema, in any language.

>>> import dialogen
>>> for dialogue in dialogen.generate(n=20, seed=3):
...     print(dialogue["turns"][0]["utterance"])

Each function takes the options of the command that has its name, as keywords.
"""

from ._agent import Agent, Turn
from ._callbacks import Backend, Policy
from ._commands import Generator, audit, augment, convert, generate, label, score, simulate, validate
from ._env import Env
from ._errors import Error, Problem
from ._native import __version__
from ._records import Dialogues, Record, Records, load_dataset

__all__ = [
    "Agent",
    "Backend",
    "Dialogues",
    "Env",
    "Error",
    "Generator",
    "Policy",
    "Problem",
    "Record",
    "Records",
    "Turn",
    "__version__",
    "audit",
    "augment",
    "convert",
    "generate",
    "label",
    "load_dataset",
    "score",
    "simulate",
    "validate",
]
