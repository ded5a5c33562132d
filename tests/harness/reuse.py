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
from wordbot.i18n.catalogues import catalogue_file, translated_locales
from wordbot.runtime.jobs import Job


class _CompiledStatements:
    """SQLAlchemy's keys begin with the dialect, and each engine makes a dialect of its own."""

    def __init__(self):
        self._compiled = {}

    def get(self, key):
        return self._compiled.get((type(key[0]), *key[1:]))

    def __setitem__(self, key, compiled):
        self._compiled[type(key[0]), *key[1:]] = compiled


def _reading_catalogues_once(name):
    def versions():
        files = map(catalogue_file, translated_locales())
        return [(file, file.stat().st_mtime_ns) for file in files]

    read = getattr(commands, name)
    kept = cache(lambda *_versions: read())
    return patch.object(commands, name, lambda: kept(*versions()))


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
        _reading_catalogues_once("CommandTranslator"),
        _reading_catalogues_once("catalogue_digests"),
        _translating_once(app_commands.Command),
        _translating_once(app_commands.Group),
    ):
        yield
