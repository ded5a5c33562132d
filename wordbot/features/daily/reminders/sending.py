"""Sends each member who asked for it one DM on a day that they have not played."""

import logging

import discord

from wordbot.features.daily.daily import Daily
from wordbot.features.daily.presenter import play_button_for, remind_button
from wordbot.features.daily.reminders.panel import open_dm, server_name
from wordbot.features.daily.reminders.reminders import MOST_IGNORED, Reminder, Reminders
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, using_locale
from wordbot.messaging.backlog import as_backlog
from wordbot.messaging.controls import button
from wordbot.messaging.errors import DELIVERY_ERRORS, Code, is_transient, reason, refuses_dms
from wordbot.messaging.reply import Client
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.render.markdown import countdown, small
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due
from wordbot.runtime.places import Audience, Place, is_guest

log = logging.getLogger(__name__)


class DailyReminders:
    def __init__(self, app: App) -> None:
        self._bot = app[Client]
        self._app = app
        self._sent: dict[Reminder, int] = {}
        """Sent to that channel, but not yet marked in storage."""

    async def run(self, due: Due) -> None:
        with as_backlog("a daily reminder"):
            await self._remind(due.key)

    async def _remind(self, player: int) -> None:
        reminders = self._app[Reminders]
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
        with using_locale(await self._app[Locales].of_member(reminder.player)):
            screen = await self._screen(reminder)
        await routes.post(screen, f"reminder:{reminder.day}")
        return channel_id

    async def _screen(self, reminder: Reminder) -> Screen:
        daily, guild_id = self._app[Daily], reminder.guild_id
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
