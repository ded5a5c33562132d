"""`/wordbot-mod block` and `unblock`."""

from discord import app_commands
from sqlalchemy import Connection

from wordbot.engine.refusals import Illegal, Malformed
from wordbot.engine.words.languages import languages
from wordbot.engine.words.spelling import fold, fold_case, unpunctuated, without_stops
from wordbot.features.feature import takes_reply
from wordbot.features.moderation.settings import ModerationSettings, ServerFilters
from wordbot.features.settings.servers import Servers, read_settings_as
from wordbot.i18n import N_, _
from wordbot.messaging.controls import MOST_CHOICES
from wordbot.messaging.permissions import require_moderator
from wordbot.messaging.reply import Interaction, Reply
from wordbot.render.markdown import small, spoiler

MOST_BLOCKED = 300
"""They are stored with the server's settings, which every board reads."""
_LENGTHS = range(2, 31)


def _read(text: str) -> str:
    """With its accents, which make another word in some languages."""
    word = unpunctuated(fold_case(without_stops(text)))
    is_word = any(language.is_word(language.fold(word)) for language in languages().values())
    if not is_word or len(word) not in _LENGTHS:
        raise Malformed(
            "Give one word of {least} to {most} letters, with no spaces or digits.",
            least=_LENGTHS[0],
            most=_LENGTHS[-1],
        )
    return word


async def _set(reply: Reply, guild_id: int, word: str, *, is_blocked: bool) -> bool:
    """Whether that was a change."""
    app = reply.app

    def change(connection: Connection) -> bool:
        words = read_settings_as(connection, ModerationSettings, guild_id).blocked_words
        if (word in words) == is_blocked:
            return False
        if is_blocked and len(words) >= MOST_BLOCKED:
            raise Illegal(
                "A server can block {most} words. Make room with `/wordbot-mod unblock`.",
                most=MOST_BLOCKED,
            )
        changes = {"blocked_words": {word: is_blocked or None}}
        app[Servers].change_within(connection, guild_id, changes)
        return True

    return await app[Servers].transact(guild_id, change)


@app_commands.command(name="block", description=N_("Keep a word out of this server's games"))
@app_commands.describe(word=N_("One word. Block its plural and other forms separately"))
@takes_reply
async def block(reply: Reply, word: str) -> None:
    guild_id, word = require_moderator(reply), _read(word)
    shown = spoiler(word.upper())
    if not await _set(reply, guild_id, word, is_blocked=True):
        return await reply.private(_("{word} is already blocked.", word=shown))
    done = _("{word} is blocked. Nobody can play or pick it here, and I won't.", word=shown)
    limit = _("A game that already has it, as a guess or a secret, keeps it until it ends.")
    await reply.private(f"{done}\n{small(limit)}")


async def _blocked_words(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    reply = Reply(interaction)
    if not (reply.is_moderator and reply.place.guild_id):
        return []
    blocked = (await reply.app[ServerFilters].policy(reply.place.guild_id)).blocked
    words = sorted(word for word in blocked if fold(typed) in fold(word))
    return [app_commands.Choice(name=word, value=word) for word in words[:MOST_CHOICES]]


@app_commands.command(name="unblock", description=N_("Allow a blocked word again"))
@app_commands.describe(word=N_("The blocked words appear as you type"))
@app_commands.autocomplete(word=_blocked_words)
@takes_reply
async def unblock(reply: Reply, word: str) -> None:
    guild_id, word = require_moderator(reply), _read(word)
    if not await _set(reply, guild_id, word, is_blocked=False):
        raise Illegal(
            "This server hasn't blocked that word. Slurs and obscenities are always refused, and "
            "`/wordbot-admin settings` decides about other explicit words."
        )
    await reply.private(_("{word} is no longer blocked.", word=spoiler(word.upper())))
