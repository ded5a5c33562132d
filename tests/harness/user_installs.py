"""Group DMs and user installs, which SimCord lacks.

Underneath, each such place is a channel of the world's server, so its members play there as they do
anywhere. The bot is told otherwise, and is refused what Discord would refuse it.
"""

from contextlib import contextmanager
from unittest.mock import patch

from discord import Permissions
from simcord import interactions
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.harness.payloads import EPHEMERAL

OTHER_SERVER = 7 << 40
"""The id of the server that lacks the bot."""
_FOLLOW_UPS = 5
_NEW_MESSAGE, _THINKING = 4, 5


class UserInstalls:
    def __init__(self):
        self.members = set()
        """The ids of those who have added the app to their accounts."""
        self.muted = set()
        """The ids of those who lack Use External Apps in the other server."""
        self.refused = []
        """Requests that Discord would refuse."""
        self._servers = {}
        """By channel id, with None for a group DM."""
        self._private_tokens = set()

    def group_dm(self, channel):
        """Turn `channel` into one."""
        self._servers[channel.id] = None
        return channel

    def without_bot(self, channel, guild_id=OTHER_SERVER):
        """Move `channel` to a server that lacks the bot."""
        self._servers[channel.id] = guild_id
        return channel

    def with_bot(self, channel):
        del self._servers[channel.id]

    def adapt(self, backend, record, payload):
        if record.channel_id not in self._servers:
            return
        guild_id, member = self._servers[record.channel_id], payload["member"]
        payload["authorizing_integration_owners"] = {"1": str(min(self.members))}
        if guild_id:
            granted = Permissions(int(member["permissions"]))
            granted.use_external_apps = record.user_id not in self.muted
            member["permissions"] = str(granted.value)
            payload["guild_id"] = payload["channel"]["guild_id"] = str(guild_id)
            if not granted.use_external_apps:
                self._private_tokens.add(record.token)
        else:
            del payload["guild_id"], payload["member"], payload["guild_locale"]
            channel = {"id": payload["channel_id"], "type": 3, "name": "Friends", "recipients": []}
            payload |= {"context": 2, "channel": channel, "user": member["user"]}
        if name := payload["data"].get("name"):
            command = backend.find_command(name, None)
            assert record.user_id in self.members, "only those who have added the app see commands"
            offered = (
                1 in command["integration_types"] and payload["context"] in command["contexts"]
            )
            assert offered, f"/{name} is not offered here"

    def admit(self, backend, method, path, body):
        match method, *path.strip("/").split("/"):
            case _, "channels", channel_id, *_ if int(channel_id) in self._servers:
                self.refused.append((method, path))
                raise BackendError(403, 50001, "Missing Access")
            case "POST", "interactions", _, token, "callback" if token in self._private_tokens:
                if body["type"] in (_NEW_MESSAGE, _THINKING):
                    _make_private(body.setdefault("data", {}))
            case "POST", "webhooks", _, token:
                record = backend.interaction_by_token(token)
                if record.channel_id in self._servers and len(record.followup_ids) >= _FOLLOW_UPS:
                    raise BackendError(400, 40094, "Maximum number of follow up messages")
                if token in self._private_tokens:
                    _make_private(body)


def _make_private(message):
    message["flags"] = message.get("flags", 0) | EPHEMERAL


@contextmanager
def user_installs():
    """Enables User Install for any bot that logs in meanwhile."""
    installs, base_payload, dispatch = UserInstalls(), interactions.base_payload, router.dispatch

    def adapted_payload(backend, **facts):
        record, payload = base_payload(backend, **facts)
        installs.adapt(backend, record, payload)
        return record, payload

    def strict_dispatch(backend, method, path, *, json=None, **request):
        installs.admit(backend, method, path, json)
        answer = dispatch(backend, method, path, json=json, **request)
        if path.endswith("/applications/@me"):
            answer["integration_types_config"] = {"0": {}, "1": {}}
        return answer

    with (
        patch.object(interactions, "base_payload", adapted_payload),
        patch.object(router, "dispatch", strict_dispatch),
    ):
        yield installs
