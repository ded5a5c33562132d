"""Finding which of a member's games a typed move is for."""

from wordbot.engine.options import Kind
from wordbot.engine.words.spelling import fold_case
from wordbot.features.feature import Features
from wordbot.features.games import playing
from wordbot.features.games.presenter import MoveCommand
from wordbot.i18n import _
from wordbot.messaging.reply import Client, Reply
from wordbot.runtime.places import Place

_LONGEST_WORD = 40
"""No secret is longer, and this much fits a button's id."""
MOST_GAMES = 20
_LABEL_LENGTH = 80


async def move_command(kind: Kind, command: MoveCommand, reply: Reply, **typed: str) -> None:
    text = typed.get(command.parameter, "")
    for feature in reply.app[Features]:
        if await feature.takes_typed_move(reply, kind, text):
            return
    await playing.move_here(kind, command, reply, **typed)


def could_be_a_guess(text: str) -> bool:
    return (word := fold_case(text)).isalpha() and 1 < len(word) <= _LONGEST_WORD


def label_in(bot: Client, place: Place, *parts: str) -> str:
    """A button's label, which ends by saying where that is."""
    guild = bot.get_guild(place.guild_id or 0)
    channel = guild.get_channel_or_thread(place.channel_id or 0) if guild else None
    where = [f"#{channel.name}"] if channel else []
    if guild or place.is_guest:
        where.append(guild.name if guild else _("with friends"))
    return " · ".join([*parts, *where])[:_LABEL_LENGTH]
