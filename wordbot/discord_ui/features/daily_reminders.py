"""Sends each member who asked for it one DM on a day that they have not played."""

import logging
from datetime import datetime
from functools import partial

import discord

from wordbot.discord_ui.delivery.outbox import Outbox
from wordbot.discord_ui.delivery.routes import Routes
from wordbot.discord_ui.features.reminder_panel import open_dm, server_name
from wordbot.discord_ui.games.daily import play_button_for, remind_button
from wordbot.discord_ui.interaction.controls import button
from wordbot.discord_ui.interaction.errors import (
    DELIVERY_ERRORS,
    Code,
    is_transient,
    reason,
    refuses_dms,
)
from wordbot.discord_ui.interaction.reply import Client
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.i18n import _, using_locale
from wordbot.render.markdown import countdown, small
from wordbot.service.peers import News
from wordbot.service.reminders import MOST_IGNORED
from wordbot.storage.errors import StorageError
from wordbot.storage.places import Audience, Place, is_guest
from wordbot.storage.reminders import Reminder

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60
_POLL_SECONDS = 60
"""With several processes, a reminder that is set in a DM may be another's to send."""


class DailyReminders:
    def __init__(self, bot: Client, outbox: Outbox) -> None:
        self._bot = bot
        self._outbox = outbox
        self._services = services = bot.services
        self._sent: dict[Reminder, int] = {}
        """Sent to that channel, but not yet marked in storage."""
        services.reminders.observers.append(self._expect)
        services.peers.handlers[News.REMINDER] = self._send_now
        services.servers.observers.append(self._follow_time_zone)
        services.scheduler.jump_observers.append(self._send_now)

    async def send_due(self) -> None:
        services = self._services
        try:
            players, next_due = await services.reminders.due(services.shards)
        except StorageError:
            services.scheduler.after(_RETRY_SECONDS, "daily reminders", self.send_due)
            raise
        for player in players:
            self._outbox.send(_name(player), partial(self._remind, player))
        if next_due:
            self._send_at(next_due)
        if services.shards.ids is not None:
            services.scheduler.after(_POLL_SECONDS, "daily reminders", self.send_due)

    def _expect(self, reminder: Reminder) -> None:
        self._send_at(reminder.due_at)
        self._services.peers.tell(News.REMINDER, reminder.guild_id)

    def _send_now(self) -> None:
        self._send_at(self._services.clock.now())

    def _send_at(self, when: datetime) -> None:
        self._services.scheduler.at(when, "daily reminders", self.send_due)

    def _follow_time_zone(self, guild_id: int) -> None:
        follow = partial(self._services.reminders.follow_time_zone, guild_id)
        self._outbox.send(f"the reminders of server {guild_id}", follow)

    async def _remind(self, player: int) -> None:
        reminders = self._services.reminders
        if (reminder := await reminders.to_send(player)) is None:
            return
        if reminder not in self._sent:
            try:
                self._sent[reminder] = await self._send(reminder)
            except DELIVERY_ERRORS as error:
                if is_transient(error):
                    raise
                if refuses_dms(error):
                    return await reminders.note_closed(reminder)
                log.warning("Discord refused a daily reminder: %s", reason(error))
                return await reminders.note_missed(reminder)
        await reminders.note_sent(reminder, self._sent[reminder])
        del self._sent[reminder]

    async def _send(self, reminder: Reminder) -> int:
        """Gives the DM's channel."""
        if reminder.channel_id:
            try:
                return await self._send_to(reminder.channel_id, reminder)
            except discord.HTTPException as error:
                if error.code not in (Code.CHANNEL_GONE, Code.NO_ACCESS):
                    raise
        return await self._send_to(await open_dm(self._bot, reminder.player), reminder)

    async def _send_to(self, channel_id: int, reminder: Reminder) -> int:
        routes = Routes(self._bot, Place(channel_id, audience=Audience.MEMBER))
        with using_locale(await self._services.locales.of_member(reminder.player)):
            screen = await self._screen(reminder)
        await routes.post(screen, f"reminder:{reminder.day}")
        return channel_id

    async def _screen(self, reminder: Reminder) -> Screen:
        daily, guild_id = self._services.daily, reminder.guild_id
        streak = (await daily.streak(guild_id, reminder.player)).current
        # A push notification cannot show a countdown, so that comes after the first line.
        lines = [
            _("Today's daily is waiting for you in {server}.", server=server)
            if (server := server_name(self._bot, guild_id))
            else _("Today's daily is waiting for you.")
        ]
        ends = countdown(await daily.end_of(guild_id, reminder.day))
        lines.append(
            _("Solve it to keep your streak of **{n}**. The day ends {when}.", n=streak, when=ends)
            if streak
            else _("The day ends {when}.", when=ends)
        )
        if is_guest(guild_id):
            lines.append(_("Play it in the chat where you asked for this reminder."))
        if reminder.ignored + 1 >= MOST_IGNORED:
            lines.append(small(_("This is the last reminder, unless you play.")))
        # Where the bot is a guest it cannot check who still belongs, so that daily is played there.
        play = [] if is_guest(guild_id) else [play_button_for(guild_id)]
        stop = button(_("Stop reminders"), "stop-reminders")
        controls = [*play, remind_button(guild_id, _("Change hour")), stop]
        return Screen([*lines, controls], plain=True)


def _name(player: int) -> str:
    """A job's name is logged if it fails, and logs name no member."""
    return f"daily reminder {hash(str(player)):x}"
