"""The Developer Portal's Message Content switch. SimCord's application flags are always 0."""

from weakref import WeakKeyDictionary

from discord import ApplicationFlags
from simcord.http import router

_flags = WeakKeyDictionary()
"""By SimCord backend."""


def switch_message_content(backend, is_on):
    _flags[backend] = ApplicationFlags(gateway_message_content_limited=is_on).value


def _dispatch(backend, method, path, *, dispatch=router.dispatch, **request):
    answer = dispatch(backend, method, path, **request)
    if path.endswith("/applications/@me"):
        answer["flags"] = _flags.get(backend, 0)
    return answer


router.dispatch = _dispatch
