"""Work that a real bot does once in its life, and that thousands of bots here would each repeat.

Each result is kept under all that it depends on, so no test can tell which others have run.
"""

from contextlib import contextmanager
from unittest.mock import patch

from sqlalchemy import Engine
from sqlalchemy.util import immutabledict

from wordbot.i18n.catalogues import catalogue_file, read_translations
from wordbot.messaging import command_translations


class _CompiledStatements:
    """SQLAlchemy's keys begin with the dialect, and each engine makes a dialect of its own."""

    def __init__(self):
        self._compiled = {}

    def get(self, key):
        return self._compiled.get((type(key[0]), *key[1:]))

    def __setitem__(self, key, compiled):
        self._compiled[type(key[0]), *key[1:]] = compiled


@contextmanager
def reusing_work():
    options, translations = immutabledict(compiled_cache=_CompiledStatements()), {}

    def read_translations_once(locale):
        source = catalogue_file(locale).read_bytes()
        if source not in translations:
            translations[source] = read_translations(locale)
        return translations[source]

    with (
        patch.object(Engine, "_execution_options", options),
        patch.object(command_translations, "read_translations", read_translations_once),
    ):
        yield
