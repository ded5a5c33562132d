"""To whom a message in a server is addressed."""

import re

import discord

from wordbot.engine.chat import Said

_MENTIONS = (
    (re.compile(r"<@[!&]?(?P<id>\d+)>[,:]?(?P<text>.*)", re.DOTALL), Said.TO_THE_BOT),
    (re.compile(r"(?P<text>[^<]*)<@[!&]?(?P<id>\d+)>"), Said.IN_REPLY),
)


def read_address(message: discord.Message, guild: discord.Guild) -> tuple[Said | None, str]:
    """With the rest of its text. None for a reply to someone else.

    A mention in mid-sentence is talk about the bot, and is left in the text.
    """
    text = message.content.strip()
    for pattern, said in _MENTIONS if "<@" in text else ():
        if (found := pattern.fullmatch(text)) and _is_me(guild, int(found["id"])):
            return said, found["text"].strip()
    if message.type is not discord.MessageType.reply:
        return Said.ALOUD, text
    if guild.me in message.mentions:
        return Said.IN_REPLY, text
    original = message.reference and message.reference.resolved
    is_to_another = isinstance(original, discord.Message) and original.author != guild.me
    return None if is_to_another else Said.ALOUD, text


def is_withheld(message: discord.Message, guild: discord.Guild) -> bool:
    """Whether it is for the bot, but came without its text for lack of Message Content."""
    mentioned = (*message.mentions, *message.role_mentions)
    return not message.content and any(_is_me(guild, each.id) for each in mentioned)


def _is_me(guild: discord.Guild, mentioned: int) -> bool:
    """The bot's role has its name, so a phone offers both."""
    role = guild.me.get_role(mentioned)
    return role.managed if role else mentioned == guild.me.id
