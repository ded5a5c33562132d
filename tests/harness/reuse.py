"""Work that a real bot does once in its life, and that thousands of bots here would each repeat.

Each result is kept under all that it depends on, so no test can tell which others have run.
"""

import pickle
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from discord import app_commands
from sqlalchemy import Engine
from sqlalchemy.util import immutabledict

from wordbot.discord_ui import commands
from wordbot.i18n.catalogues import catalogue_digests
from wordbot.messaging.command_translations import CommandTranslator
from wordbot.runtime.jobs import Job


class _CompiledStatements:
    """SQLAlchemy's keys begin with the dialect, and each engine makes a dialect of its own."""

    def __init__(self):
        self._compiled = {}

    def get(self, key):
        return self._compiled.get((type(key[0]), *key[1:]))

    def __setitem__(self, key, compiled):
        self._compiled[type(key[0]), *key[1:]] = compiled


def _translator_for_each_set_of_catalogues():
    made = cache(lambda *_digests: CommandTranslator())
    return lambda: made(*catalogue_digests().items())


def _translating_once(kind):
    translate, payloads = kind.get_translated_payload, {}

    async def translated(command, tree, translator):
        key = translator, repr(command.to_dict(tree))
        if key not in payloads:
            payloads[key] = pickle.dumps(await translate(command, tree, translator))
        return pickle.loads(payloads[key])

    return patch.object(kind, "get_translated_payload", translated)


@contextmanager
def reusing_work():
    options = immutabledict(compiled_cache=_CompiledStatements())
    with (
        patch.object(Engine, "_execution_options", options),
        patch.object(Job, "due_and_next", cache(Job.due_and_next)),
        patch.object(commands, "CommandTranslator", _translator_for_each_set_of_catalogues()),
        _translating_once(app_commands.Command),
        _translating_once(app_commands.Group),
    ):
        yield
