"""Members whose Discord is not in English. Left alone, SimCord says `en-US` for everyone."""

from collections import defaultdict
from contextlib import contextmanager
from unittest.mock import patch

from simcord import interactions


@contextmanager
def discord_locales(usual="en-US"):
    """Gives each member's locale by their id, to be changed at will."""
    locales, base_payload = defaultdict(lambda: usual), interactions.base_payload

    def with_locale(backend, **facts):
        record, payload = base_payload(backend, **facts)
        return record, payload | {"locale": locales[record.user_id]}

    with patch.object(interactions, "base_payload", with_locale):
        yield locales
