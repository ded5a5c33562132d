"""Changes to SimCord that make it quicker, and leave what it simulates alone.

To wait for the bot, it lets the loop turn once, looks at the bot's tasks, and if any is busy waits
up to 50 ms for one to end. One that only goes back to sleep would cost most steps those 50 ms.

It also copies each payload several times over, which `deepcopy` does slowly, and finds a
finished callback in its list by comparing the fields of each.
"""

import asyncio
import pickle
from types import SimpleNamespace

from simcord import Env as Env
from simcord import _runtime, components, env, gateway, results
from simcord.http import router

_MOST_TURNS = 100
"""A task may yield for ever, and SimCord must get to check its deadline."""


def _changed(module, **changes):
    return SimpleNamespace(**vars(module) | changes)


async def _sleep_until_quiet(seconds):
    await asyncio.sleep(seconds)
    ready = asyncio.get_running_loop()._ready
    for _ in range(_MOST_TURNS):
        if not ready:
            return
        await asyncio.sleep(0)


def _copy(payload):
    return pickle.loads(pickle.dumps(payload))


env.asyncio = _changed(asyncio, sleep=_sleep_until_quiet)
components.deepcopy = results.deepcopy = _copy
gateway.copy = router.copy = _changed(gateway.copy, deepcopy=_copy)
_runtime._CallbackRecord.__eq__ = object.__eq__
