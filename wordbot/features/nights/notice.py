"""A night's notice: one message, which moves to the foot of the channel for each new date."""

from contextlib import suppress
from datetime import timedelta

import discord
from discord import ui

from wordbot.features.games.boards.boards import Boards
from wordbot.features.members.locales import Locales
from wordbot.features.members.profiles import Profiles
from wordbot.features.nights import text
from wordbot.features.nights.options import lost_pack
from wordbot.features.nights.store import Night, Stage, note, read_night, who_is_coming
from wordbot.i18n import using_locale
from wordbot.messaging.controls import custom_id
from wordbot.messaging.live import LiveMessage
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.screen import Screen
from wordbot.messaging.sent import Sent
from wordbot.messaging.timeouts import timed
from wordbot.play.store import GameStore
from wordbot.render.names import Names
from wordbot.runtime.app import App

NONCE_LASTS = timedelta(minutes=2)
"""Discord drops a repeated post for "a few minutes"."""
_SECONDS_BETWEEN_EDITS = 2


async def locale_of(app: App, night: Night) -> str:
    return await app[Locales].of_server(night.guild_id, filter(None, [night.language]))


class Notice(LiveMessage):
    _night: Night

    def __init__(self, app: App, night_id: int) -> None:
        super().__init__(app, night_id)
        self._id, self.name = night_id, f"the notice of night {night_id}"

    async def refresh(self) -> None:
        """For its job, which does not wait for a rest to end, and does its own retrying."""
        async with self.lock:
            await self._refresh(None, False)

    def _interrupts_rest(self, reply: Reply) -> bool:
        return self.was_tapped(reply)  # a tap's answer counts toward no limit

    async def _refresh(self, reply: Reply | None, repost: bool) -> None:
        database = self.app.database
        if not (night := await read_night(database, self._id)) or night.shown == night.version:
            return
        self._night, self.place, self.sent = night, night.place, Sent(night.message_id)
        reply = reply if self.was_tapped(reply) else None
        with using_locale(await locale_of(self.app, night)):
            screen = await self._screen(night)
        if found := await self._earlier_post(night):
            await self._move_to(Sent(found), None)
        await self._send(screen, reply, move_down=night.moves_down and not found)
        done = {"posted_at": None, "moves_down": False} if self._has_moved else {}
        await note(database, night, shown=night.version, message_id=self.sent.message_id, **done)
        self._rest(0 if reply or self._has_moved else _SECONDS_BETWEEN_EDITS)

    @property
    def _has_moved(self) -> bool:
        return self.sent.message_id != self._night.message_id

    async def _screen(self, night: Night) -> Screen:
        app, coming = self.app, await who_is_coming(self.app.database, night.id)
        names = Names(await app[Profiles].names(night.guild_id, coming))
        party = await app[GameStore].get(night.game_id) if night.game_id else None
        url = await app[Boards].url(party) if party else ""
        return text.notice(night, coming, names, await lost_pack(app, night), url)

    async def _prepare_post(self) -> str | None:
        night = self._night
        if night.stage == Stage.OVER and not night.moves_down:
            return None
        await note(self.app.database, night, posted_at=night.posted_at or self.app.clock.now())
        return f"night {night.id}:{night.message_id}"

    async def _earlier_post(self, night: Night) -> int | None:
        """One whose id was lost in a crash, too long ago for its nonce to bring it back."""
        if not night.posted_at or self.app.clock.now() - night.posted_at < NONCE_LASTS:
            return None
        bot = self.app[Client]
        channel = bot.get_partial_messageable(night.channel_id)
        own = {custom_id(handler, night.id) for handler in ("night-sign-off", "night-resume")}
        with suppress(discord.Forbidden):
            async with timed():
                async for message in channel.history(after=night.posted_at - NONCE_LASTS):
                    items = ui.LayoutView.from_message(message).walk_children()
                    is_notice = any(getattr(item, "custom_id", None) in own for item in items)
                    if is_notice and message.author == bot.user and message.id != night.message_id:
                        return message.id
        return None

    def _discard(self, old: Sent) -> None:
        async def delete() -> None:
            assert old.message_id is not None
            with suppress(discord.NotFound):
                await self.routes.delete(old.message_id, None, original=False)

        self.app[Outbox].send(f"old notice {old.message_id}", delete)
