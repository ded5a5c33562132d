"""From a message in a server to a move. Nothing that it says is kept unless it makes one."""

import logging
from datetime import timedelta
from functools import partial

import discord

from wordbot.database.errors import StorageError
from wordbot.engine.actions import Action, Begin, Join, Move
from wordbot.engine.chat import Said, action_in, is_blind, is_plainly_chat
from wordbot.engine.events import EventKind
from wordbot.engine.refusals import Refusal
from wordbot.features.feature import Features
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.chat import answers
from wordbot.features.games.chat.channels import LiveChannels
from wordbot.features.games.chat.mentions import is_withheld, read_address
from wordbot.features.games.settings import GameSettings, TypingModes
from wordbot.features.members.profiles import Profiles
from wordbot.features.settings.servers import Servers
from wordbot.messaging.arrivals import Arrivals
from wordbot.messaging.conversations import Conversations
from wordbot.messaging.flood import MOVE_REFUND, REQUESTS, FloodGate
from wordbot.messaging.reply import Client, may_organise
from wordbot.play.games import GameService, Repeated
from wordbot.play.record import Record
from wordbot.render.typed import Typing
from wordbot.runtime.app import App
from wordbot.runtime.availability import Availability
from wordbot.runtime.locks import Locks
from wordbot.runtime.outages import Outages
from wordbot.runtime.places import Place

log = logging.getLogger(__name__)

_STALE = timedelta(seconds=30)
"""A message that Discord replays any later was typed at a board that may have moved on."""


class _Channels:
    def __init__(self, app: App) -> None:
        self.queues = Locks()
        """For each channel. A lock serves those who wait for it in the order that they came."""


async def on_server_message(bot: Client, message: discord.Message) -> None:
    """Nothing here may wait before the message has its place in its channel's queue."""
    app, guild, channel_id = bot.app, message.guild, message.channel.id
    assert guild
    said, text = read_address(message, guild)
    queue = app[_Channels].queues[channel_id]
    if said is not Said.TO_THE_BOT:
        # The message in hand may be ending one game, and so bringing on the next.
        if said is None or not (app[LiveChannels].may_have_game(channel_id) or queue.locked()):
            return
        is_lost = not bot.intents.message_content and is_withheld(message, guild)
        if not (text or is_lost) or is_plainly_chat(text):
            return
    if app[Arrivals].is_repeat(message.id) or _is_stale(app, message, Place(channel_id, guild.id)):
        return
    typed = _Typed(app, message, guild, said, text)
    try:
        async with queue:
            emoji = await typed.take() if app[Availability].may_act else None
    except Refusal as refusal:
        emoji = answers.reaction_to(refusal, said)
    except Repeated:
        return
    except StorageError as error:
        if not typed.is_for_the_bot:
            return
        log.warning("The database failed under a typed move: %s", error)
        emoji = answers.FAILED
    if emoji:
        await answers.react(app, message, emoji)


def _is_stale(app: App, message: discord.Message, place: Place) -> bool:
    is_replayed = app[Outages].playable_since(place) is None
    return is_replayed and app.clock.now() - message.created_at > _STALE


class _Typed:
    """One message that may be for the bot. Its methods give any reaction that it should get."""

    def __init__(
        self, app: App, message: discord.Message, guild: discord.Guild, said: Said, text: str
    ) -> None:
        self._app, self._message, self._guild = app, message, guild
        self._said, self._text, self._player = said, text, message.author.id
        self.is_for_the_bot = said is Said.TO_THE_BOT

    async def take(self) -> str | None:
        app, said, text = self._app, self._said, self._text
        typing = await app[TypingModes].chosen(self._guild.id)
        if typing is Typing.OFF or (typing is Typing.MENTION and said is Said.ALOUD and text):
            return None
        record = await app[LiveChannels].live_in(self._message.channel.id)
        if record is None or record.place.is_guest:
            if said is Said.TO_THE_BOT:
                await self._say_how_to_start()
            return None
        if not text:
            self._with_no_text(record)
            return None
        game = record.game
        if (action := action_in(game, self._player, text, said, app.clock.now())) is None:
            return None
        self.is_for_the_bot = True
        if isinstance(action, Begin) and isinstance(author := self._message.author, discord.Member):
            action = Begin(self._player, organiser=may_organise(author.guild_permissions))
        if game.flow.has_own_boards and game.begun and isinstance(action, Move):
            return await self._in_race(record)
        return await self._play(record, action)

    async def _say_how_to_start(self) -> None:
        channel = self._message.channel
        if self._text and self._app[Conversations].get(channel.id):
            return  # a guess that came just too late
        if reason := await self._app[Features].why_no_game(self._app, channel.id):
            return answers.tell(self._app, self._message, partial(str, reason))
        settings = await self._app[Servers].settings(GameSettings, self._guild.id)
        if settings.allows_games(self._guild, channel.id, getattr(channel, "parent_id", None)):
            answers.tell(self._app, self._message, answers.how_to_start)

    def _with_no_text(self, record: Record) -> None:
        if self._said is not Said.TO_THE_BOT:
            advice = partial(answers.how_to_be_heard, self._guild.me.id)
            answers.tell(self._app, self._message, advice)
        elif self._app[FloodGate].allows(self._player, REQUESTS):
            self._app[Boards].show_below(record, self._message.id)

    async def _in_race(self, record: Record) -> str | None:
        game = record.game
        reading = game.definition.read(game.contest, self._player, self._text, game.language)
        if not reading.looks_like_move:
            return answers.NO_MOVE
        if self._player not in game.seating:  # which is how their DMs find the race
            record = await self._act(record, Join(self._player))
            await self._app[Boards].show_later(record)
        self._app[answers.RaceAdvice].give(record, self._message)
        return None

    async def _play(self, record: Record, action: Action) -> str | None:
        record = await self._act(record, action)
        self._app[Boards].show_below(record, self._message.id, self._player)
        for feature in self._app[Features] if record.game.outcome else ():
            await feature.after_typed_end(self._app, record)
        only_seated = any(e.what is EventKind.SEATED_TO_WAIT for e in record.game.latest)
        return answers.WAIT if only_seated else None

    async def _act(self, record: Record, action: Action) -> Record:
        app, player, gate = self._app, self._player, self._app[FloodGate]
        gate.admit(player, REQUESTS)
        try:
            record = await app[GameService].act(
                record,
                action,
                cause_id=self._message.id,
                still=lambda game: not is_blind(game, action),
            )
        except Refusal:
            if self._said is not Said.TO_THE_BOT:  # it may have been chat
                gate.refund(player, REQUESTS, 1)
            raise
        gate.refund(player, REQUESTS, MOVE_REFUND)
        if record.game.is_playing(player):
            app[Profiles].note_name(self._guild.id, player, self._message.author.display_name)
            app[Profiles].save(self._guild.id, player)
        return record
