"""The least that discord.py accepts as each of Discord's objects."""

import itertools
from dataclasses import dataclass

BOT_ID, ANN, BOB = range(10**17, 10**17 + 3)
EPHEMERAL = 64
_EVERY_PERMISSION = str(2**53 - 1)
_TIME = "2026-01-01T00:00:00+00:00"

new_id = itertools.count(10**18).__next__


@dataclass(frozen=True)
class Channel:
    id: int
    guild_id: int | None = None

    def shard(self, count):
        return ((self.guild_id or 0) >> 22) % count


def guild_on(shard):
    """The id of a server on that shard, however many more there are."""
    return shard << 22 | 1000


def dm_with(player):
    return Channel(10**9 + player)


def user(user_id):
    names = {"username": f"user{user_id}", "discriminator": "0"}
    return {"id": str(user_id), "avatar": None, "bot": user_id == BOT_ID, **names}


def application():
    flags = {"flags": 0, "bot_public": False, "bot_require_code_grant": False}
    texts = {"name": "wordbot", "description": "", "icon": None, "verify_key": ""}
    return {"id": str(BOT_ID), "owner": user(ANN), **flags, **texts}


def guild(guild_id):
    return {"id": str(guild_id), "name": "Friends", "unavailable": False, "member_count": 1}


def channel(place):
    if place.guild_id is None:
        return {"id": str(place.id), "type": 1, "recipients": []}
    return {"id": str(place.id), "type": 0, "name": "games", "position": 0}


def message(channel_id, author, fields):
    empty = {"content": "", "attachments": [], "embeds": [], "mentions": [], "mention_roles": []}
    shown = {key: fields[key] for key in ("content", "components", "flags") if fields.get(key)}
    identity = {"id": str(new_id()), "channel_id": str(channel_id), "author": user(author)}
    return {"type": 0, "timestamp": _TIME, **identity, **empty, **shown}


def interaction(kind, place, player, data):
    interaction_id = new_id()
    payload = {
        "id": str(interaction_id),
        "token": f"interaction-token-{interaction_id}",
        "type": kind,
        "version": 1,
        "application_id": str(BOT_ID),
        "app_permissions": _EVERY_PERMISSION,
        "attachment_size_limit": 10 * 2**20,
        "channel": channel(place),
        "data": data,
    }
    if place.guild_id is None:
        return payload | {"user": user(player)}
    member = {"user": user(player), "roles": [], "flags": 0, "permissions": "0"}
    return payload | {"guild_id": str(place.guild_id), "member": member}


def command(name, options):
    """`name` is as typed, without the slash: "lingo start"."""
    types = {str: 3, int: 4, bool: 5}
    given = [{"name": key, "type": types[type(v)], "value": v} for key, v in options.items()]
    root, _, subcommand = name.partition(" ")
    if subcommand:
        given = [{"name": subcommand, "type": 1, "options": given}]
    return {"id": "1", "type": 1, "name": root, "options": given}


def text_of(part):
    """Everything readable in a message or component."""
    own = [part["content"]] if part.get("content") else []
    return "\n".join([*own, *filter(None, map(text_of, part.get("components") or ()))])
