"""Discord's objects, with little more than discord.py and the bot read."""

import time
from dataclasses import dataclass

BOT_ID, ANN, BOB = range(10**17, 10**17 + 3)
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
COMMAND, COMPONENT, MODAL_SUBMIT = 2, 3, 5
_EVERY_PERMISSION = str(2**53 - 1)
_TIME = "2026-01-01T00:00:00+00:00"
_DISCORD_EPOCH_MS = 1_420_070_400_000

_last_id = _seconds_ahead = 0


def now():
    """By Discord's clock, in seconds since 1970."""
    return time.time() + _seconds_ahead


def set_clock(seconds_ahead):
    global _last_id, _seconds_ahead
    _last_id, _seconds_ahead = 0, seconds_ahead


def new_id():
    """A snowflake for this moment, above every earlier one."""
    global _last_id
    _last_id = max(_last_id + 1, (int(now() * 1000) - _DISCORD_EPOCH_MS) << 22)
    return _last_id


@dataclass(frozen=True)
class Channel:
    id: int
    guild_id: int | None = None
    parent_id: int | None = None
    """Makes it a thread."""
    private: bool = False
    """A private thread, which the bot is not in until someone mentions it there."""
    group: bool = False
    """A group DM, which the bot is never in."""

    def shard(self, count):
        return shard_of(self.guild_id, count)


def shard_of(guild_id, count):
    return ((guild_id or 0) >> 22) % count


def guild_on(shard, number=0):
    """The id of a server on that shard, however many more there are. Each number gives another."""
    return shard << 22 | 1000 + number


def dm_with(player):
    return Channel(10**9 + player)


def user(user_id):
    names = {"username": f"user{user_id}", "discriminator": "0"}
    return {"id": str(user_id), "avatar": None, "bot": user_id == BOT_ID, **names}


def member(user_id):
    return {"user": user(user_id), "roles": [], "flags": 0}


def application():
    flags = {"flags": 0, "bot_public": False, "bot_require_code_grant": False}
    texts = {"name": "wordbot", "description": "", "icon": None, "verify_key": ""}
    installs = {"integration_types_config": {"0": {}}}
    return {"id": str(BOT_ID), "owner": user(ANN), **flags, **texts, **installs}


def guild(guild_id, permissions):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": str(permissions)}
    about = {"name": "Friends", "owner_id": str(ANN), "member_count": 1}
    return {"id": str(guild_id), "roles": [everyone], **about}


def channel(place, last_message_id, denied):
    common = {"id": str(place.id), "last_message_id": last_message_id}
    if place.guild_id is None:
        return common | {"type": 3 if place.group else 1, "recipients": []}
    common |= {"guild_id": str(place.guild_id), "name": "games"}
    if place.parent_id is None:
        overwrite = {"id": str(place.guild_id), "type": 0, "allow": "0", "deny": str(denied)}
        return common | {"type": 0, "position": 0, "permission_overwrites": [overwrite]}
    archiving = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": _TIME}
    return common | {
        "type": 12 if place.private else 11,
        "parent_id": str(place.parent_id),
        "owner_id": str(ANN),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": archiving,
    }


def message(place, author):
    """An empty one."""
    lists = {
        key: [] for key in ("attachments", "components", "embeds", "mentions", "mention_roles")
    }
    identity = {"id": str(new_id()), "channel_id": str(place.id), "author": user(author)}
    server = {"guild_id": str(place.guild_id)} if place.guild_id else {}
    return {"type": 0, "timestamp": _TIME, "content": "", "flags": 0, **identity, **server, **lists}


def attachment(name, size):
    url = f"attachment://{name}"
    return {"id": str(new_id()), "filename": name, "size": size, "url": url, "proxy_url": url}


def interaction(kind, place, player, data, is_moderator):
    interaction_id = new_id()
    payload = {
        "id": str(interaction_id),
        "token": f"interaction-token-{interaction_id}",
        "type": kind,
        "version": 1,
        "application_id": str(BOT_ID),
        "attachment_size_limit": 10 * 2**20,
        "authorizing_integration_owners": {"0": str(place.guild_id or 0)},
        "context": 0 if place.guild_id else 1,
        "data": data,
    }
    if place.guild_id is None:
        return payload | {"user": user(player)}
    permissions = {"permissions": _EVERY_PERMISSION if is_moderator else "0"}
    return payload | {"guild_id": str(place.guild_id), "member": member(player) | permissions}


def command(name, options):
    """`name` is as typed, without the slash: "lingo start"."""
    types = {str: 3, int: 4, bool: 5}
    given = [{"name": key, "type": types[type(v)], "value": v} for key, v in options.items()]
    root, *path = name.split()
    for depth, word in enumerate(reversed(path)):
        given = [{"name": word, "type": 2 if depth else 1, "options": given}]
    return {"id": "1", "type": 1, "name": root, "options": given}


def filled_in(modal, values):
    """A modal's submission, with a list for each select and a single value for any other input."""
    inputs = [part["custom_id"] for part in controls_in(modal)]
    entered = dict(zip(inputs, values, strict=True))

    def fill(part):
        answer = {key: part[key] for key in ("type", "custom_id") if key in part}
        if "components" in part:
            answer["components"] = list(map(fill, part["components"]))
        elif "component" in part:
            answer["component"] = fill(part["component"])
        elif "custom_id" in part:
            value = entered[part["custom_id"]]
            answer["values" if isinstance(value, list) else "value"] = value
        return answer

    return fill(modal)


def controls_in(part):
    """The buttons, selects and inputs of a message or modal, in order."""
    single = filter(None, map(part.get, ("component", "accessory")))
    for child in [*(part.get("components") or ()), *single]:
        if "custom_id" in child:
            yield child
        yield from controls_in(child)


def text_of(part):
    """Everything readable in a message or component."""
    own = [part["content"]] if part.get("content") else []
    return "\n".join([*own, *filter(None, map(text_of, part.get("components") or ()))])
