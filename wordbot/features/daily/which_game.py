"""Sends a typed guess to the right game, for a member who has a daily open.

A guess that was meant for the daily would spoil it if it were played in public.
"""

from collections.abc import Sequence

from wordbot.engine.actions import GiveUp
from wordbot.engine.options import Kind
from wordbot.engine.play import may_move
from wordbot.engine.words.parsing import QUIT
from wordbot.engine.words.spelling import fold_case, without_stops
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.plays import DailyPlays
from wordbot.features.daily.presenter import confirm_giving_up
from wordbot.features.daily.text import needs_naming
from wordbot.features.games import playing
from wordbot.i18n import _, day_and_month
from wordbot.messaging.controls import button, handles, in_rows
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.screen import Screen
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.render.markdown import bold
from wordbot.runtime.places import Place

_LONGEST_WORD = 40
"""No secret is longer, and this much fits a button's id."""
MOST_GAMES = 20
_LABEL_LENGTH = 80


async def take_guess(reply: Reply, kind: Kind, text: str) -> bool:
    """False if the member has no daily that it could be for."""
    app, place = reply.app, reply.place
    dailies = await app[Daily].unfinished(reply.player, place)
    games = [record for record in dailies if record.game.options.kind is kind]
    if not games or place.channel_id is None:
        return False
    here = await app[GameStore].live_in(place.channel_id)
    if here and here.game.definition.takes_moves_of(kind) and here.game.is_playing(reply.player):
        if here.game.flow.has_own_boards and may_move(here.game, reply.player, app.clock.now()):
            return False  # in a race, a question would cost them time, and the guess is private
        games.append(here)
    if len(games) > 1 and could_be_a_guess(text):
        await reply.private(await _ask_which(reply, games, text))
    else:
        await _guess(reply, games[0], text)
    return True


def could_be_a_guess(text: str) -> bool:
    return (word := fold_case(without_stops(text))).isalpha() and 1 < len(word) <= _LONGEST_WORD


async def _ask_which(reply: Reply, games: Sequence[Record], text: str) -> Screen:
    """Only for the guesser's eyes, since the buttons carry their word."""
    word = QUIT if text.strip() == QUIT else fold_case(without_stops(text))
    choices = [
        button(
            await game_label(reply.bot, record, reply.place.channel_id),
            *("guess-in", record.id, record.game.contest.number, word),
        )
        for record in games[-MOST_GAMES:]
    ]
    return Screen([_("Which game is {word} for?", word=bold(word.upper())), *in_rows(choices)])


async def game_label(bot: Client, record: Record, channel_id: int | None) -> str:
    """Tells it from the member's other games, for a button in that channel."""
    title, language = str(record.game.definition.title), record.game.language
    if record.place.channel_id == channel_id:
        return _("{game} here", game=title)
    parts = [title]
    if not record.place.channel_id:
        parts.append(day_and_month(await bot.app[DailyPlays].day_of(record)))
        parts += [language.name] * needs_naming(language)
    return label_in(bot, record.place, *parts)


def label_in(bot: Client, place: Place, *parts: str) -> str:
    """A button's label, which ends by saying where that is."""
    guild = bot.get_guild(place.guild_id or 0)
    channel = guild.get_channel_or_thread(place.channel_id or 0) if guild else None
    where = [f"#{channel.name}"] if channel else []
    if guild or place.is_guest:
        where.append(guild.name if guild else _("with friends"))
    return " · ".join([*parts, *where])[:_LABEL_LENGTH]


@handles("guess-in")
async def _chosen(reply: Reply, record: Record, puzzle: str, word: str) -> None:
    if record.place.channel_id:  # a daily's board takes the question's place by itself
        await reply.update(Screen([_("You chose the game here.")]))
    await _guess(reply, record, word, puzzle)


async def _guess(reply: Reply, record: Record, text: str, puzzle: str | None = None) -> None:
    action = record.game.read(reply.player, text)
    if isinstance(action, GiveUp) and not record.place.channel_id:
        return await reply.update(confirm_giving_up(record))
    await playing.act(reply, record, action, puzzle=puzzle)
