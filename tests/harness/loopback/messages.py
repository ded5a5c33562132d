"""Every message, whether it came through a channel, through an interaction or from a member."""

import re
from collections import defaultdict

from discord import Intents, Permissions

from tests.harness import payloads
from tests.harness.loopback.refusals import Refused
from tests.harness.payloads import BOT_ID, COMPONENTS_V2, EPHEMERAL, LOADING


class Messages:
    """A message is the dictionary that Discord would send, and an edit changes it in place."""

    def __init__(self, conditions, servers, gateway):
        self.public = defaultdict(dict)
        """The bot's, by channel id and then by their own id as text, oldest first."""
        self.chat = defaultdict(dict)
        """Members', likewise."""
        self.ephemeral = defaultdict(dict)
        self.reactions = defaultdict(list)
        """The bot's, by the message's id."""
        self._conditions = conditions
        self._servers = servers
        self._gateway = gateway

    def say(self, channel, player, text):
        mentions = [payloads.user(int(number)) for number in re.findall(r"<@!?(\d+)>", text)]
        message = payloads.message(channel, player) | {"content": text, "mentions": mentions}
        if channel.guild_id:
            message["member"] = {"roles": [], "flags": 0}
        return self._publish(channel, message, self.chat)

    def post(self, channel, fields, files, **extra):
        message = payloads.message(channel, BOT_ID) | extra
        message["flags"] = fields.get("flags", 0) & (EPHEMERAL | LOADING)
        message = self._changed(channel, message, fields, files)
        if message["flags"] & EPHEMERAL:
            self.ephemeral[channel.id][message["id"]] = message
            return message
        return self._publish(channel, message, self.public)

    def edit(self, channel, message, fields, files):
        loaded = message | {"flags": message["flags"] & ~LOADING}
        message.update(self._changed(channel, loaded, fields, files))
        if not message["flags"] & EPHEMERAL:
            self._announce(channel, "MESSAGE_UPDATE", message)
        return message

    def react(self, channel, message_id, emoji):
        granted = Permissions(self._servers.permissions(channel))
        if not granted.read_message_history:
            raise Refused.with_code(50001)
        message = self.find(channel, message_id)
        if emoji.isascii():
            raise Refused.with_code(10014)
        if emoji not in self.reactions[message["id"]]:
            if not granted.add_reactions:
                raise Refused.with_code(50013)
            self.reactions[message["id"]].append(emoji)

    def delete(self, channel, message):
        for kind in (self.public, self.chat, self.ephemeral):
            kind[channel.id].pop(message["id"], None)
        if not message["flags"] & EPHEMERAL:
            names = {
                key: message[key] for key in ("id", "channel_id", "guild_id") if key in message
            }
            self._announce(channel, "MESSAGE_DELETE", names)

    def find(self, channel, message_id, *, ephemeral_too=False):
        for kind in (self.public, self.ephemeral if ephemeral_too else self.chat):
            if message := kind[channel.id].get(message_id):
                return message
        raise Refused.with_code(10008)

    def since(self, channel, after, limit):
        """The first so many after that id, newest first."""
        if not Permissions(self._servers.permissions(channel)).read_message_history:
            return []
        shown = self.public[channel.id] | self.chat[channel.id]
        ids = sorted((id for id in shown if int(id) > int(after)), key=int)
        return [shown[id] for id in reversed(ids[: int(limit)])]

    def _publish(self, channel, message, kind):
        kind[channel.id][message["id"]] = message
        self._servers.last_message_ids[channel.id] = message["id"]
        self._announce(channel, "MESSAGE_CREATE", message)
        return message

    def _announce(self, channel, event, data):
        intent = Intents.guild_messages if channel.guild_id else Intents.dm_messages
        is_chat = channel.guild_id and "author" in data and not data["author"]["bot"]
        is_private = is_chat and payloads.user(BOT_ID) not in data["mentions"]
        if self._servers.can_see(channel):
            censored = data | {"content": ""} if is_private else None
            self._gateway.dispatch(channel.guild_id, event, data, intent.flag, censored)

    def _changed(self, channel, message, fields, files):
        """A copy, so that a refused edit changes nothing. What is left out stays as it was."""
        if files and channel.guild_id and self._conditions.uploads_refused:
            raise Refused.with_code(400001)
        if files and not self._servers.permissions(channel) & Permissions.attach_files.flag:
            raise Refused.with_code(50013)
        message = message | {
            key: fields[key] or empty
            for key, empty in (("content", ""), ("components", []), ("embeds", []))
            if key in fields
        }
        message["flags"] |= fields.get("flags", 0) & COMPONENTS_V2
        if "attachments" in fields or files:
            kept = {str(attachment["id"]) for attachment in fields.get("attachments") or ()}
            message["attachments"] = [
                *(old for old in message["attachments"] if old["id"] in kept),
                *(payloads.attachment(name, size) for name, size in files.items()),
            ]
        if message["flags"] & COMPONENTS_V2 and (message["content"] or message["embeds"]):
            raise Refused.with_code(50035, "(Components V2 excludes content and embeds)")
        shown = any(message[key] for key in ("content", "components", "embeds", "attachments"))
        if not shown and not message["flags"] & LOADING:
            raise Refused.with_code(50006)
        return message
