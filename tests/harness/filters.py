"""Refusals that depend on what a request says, which SimCord's own faults cannot see."""

import json
from contextlib import contextmanager
from unittest.mock import patch

from simcord.backend.errors import BackendError
from simcord.http import router

from tests.harness.world import walk


@contextmanager
def filtering(choose):
    """Refuses when `choose(method, path, body)` gives a status and a code. Gives the paths."""
    dispatch, refused = router.dispatch, []

    def filtered(backend, method, path, *, json=None, **request):
        if refusal := choose(method, path, json if isinstance(json, dict) else {}):
            refused.append(path)
            raise BackendError(*refusal, f"Refused by the test at {path}")
        return dispatch(backend, method, path, json=json, **request)

    with patch.object(router, "dispatch", filtered):
        yield refused


def parts_of(body):
    """Those of a message, and none for a form."""
    message = body.get("data") or body
    return [] if "title" in message else list(walk(message.get("components") or ()))


def has_picture(body):
    return any("items" in part for part in parts_of(body))


def automod(word):
    """Blocks any message with that word in it, whether in text, a label, alt text or a link."""

    def choose(method, path, body):
        message = body.get("data") or body
        shown = [{k: v for k, v in part.items() if k != "components"} for part in parts_of(body)]
        shown = [{k: v for k, v in part.items() if k != "custom_id"} for part in shown]
        text = json.dumps([message.get("content"), shown, message.get("attachments")])
        return word.lower() in text.lower() and (400, 200000)

    return filtering(choose)
