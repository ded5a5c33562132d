"""The private panel on which a member sets their daily reminder."""

from datetime import UTC, datetime

from discord import Object

from wordbot.features.daily.presenter import remind_button
from wordbot.features.daily.reminders.reminders import Reminder, Reminders, Stopped
from wordbot.features.daily.tables import DIRECT_MESSAGES
from wordbot.features.members.profiles import Profiles
from wordbot.features.settings.servers import Servers
from wordbot.i18n import Message, _, time_of_day
from wordbot.messaging.controls import button, handles, select
from wordbot.messaging.errors import DELIVERY_ERRORS, refuses_dms
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.screen import Part, Screen
from wordbot.messaging.timeouts import timed
from wordbot.render.markdown import bold, countdown, plain, small
from wordbot.render.time_zones import zone_label
from wordbot.runtime.places import is_guest

_HOURS = range(24)
_WHY_STOPPED = {
    Stopped.CLOSED: Message(
        "I stopped because I couldn't DM you. Allow DMs from me, then pick an hour again."
    ),
    Stopped.IGNORED: Message("I stopped after a week of reminders went unplayed."),
}


def server_name(bot: Client, guild_id: int | None) -> str | None:
    guild = bot.get_guild(guild_id) if guild_id else None
    return bold(plain(guild.name)) if guild and guild.name else None


async def open_dm(bot: Client, player: int) -> int:
    """Gives its channel."""
    async with timed():
        return (await bot.create_dm(Object(player))).id


def preference_rows(reply: Reply) -> list[Part]:
    return [
        [remind_button(reply.place.guild_id, _("Daily reminder"))],
        small(_("One DM, at an hour that you pick, if you haven't played that day.")),
    ]


@handles("reminder")
async def _open(reply: Reply, guild_id: str) -> None:
    await reply.private(await _panel(reply, int(guild_id) or None))


@handles("remind-at")
async def _set(reply: Reply, guild: str, hour: str) -> None:
    guild_id = int(guild) or None
    await reply.app[Reminders].set(reply.player, guild_id, _HOURS[int(hour)])
    reply.app[Profiles].note_locale(reply.player, reply.locale)
    await _open_dm_ahead(reply)
    await reply.update(await _panel(reply, guild_id))


async def _open_dm_ahead(reply: Reply) -> None:
    """Discord limits how fast DMs are opened, and many reminders fall due at the same moment."""
    reminders = reply.app[Reminders]
    if (reminder := await reminders.get(reply.player)) and reminder.channel_id is None:
        try:
            await reminders.note_channel(reminder, await open_dm(reply.bot, reply.player))
        except DELIVERY_ERRORS as error:  # unless it is refused, it is opened when it is needed
            if refuses_dms(error):
                await reminders.note_closed(reminder)


@handles("remind-never")
async def _turn_off(reply: Reply, guild_id: str) -> None:
    await reply.app[Reminders].turn_off(reply.player)
    await reply.update(await _panel(reply, int(guild_id) or None))


@handles("stop-reminders")
async def _stop(reply: Reply) -> None:
    stopped = await reply.app[Reminders].get(reply.player)
    await reply.app[Reminders].turn_off(reply.player)
    text = _("No more reminders. `/wordbot preferences` turns them back on.")
    # In this DM that command is about the daily of DMs, so the button undoes a slip for a server's.
    await reply.private(Screen([text, [remind_button(stopped.guild_id)] if stopped else []]))


async def _panel(reply: Reply, guild_id: int | None) -> Screen:
    app, target = reply.app, guild_id or DIRECT_MESSAGES
    reminder = await app[Reminders].get(reply.player)
    active = reminder if reminder and not reminder.stopped else None
    lines = [_("**Daily reminder**: on") if active else _("**Daily reminder**: off")]
    if active:
        lines.append(_when(reply.bot, active))
    elif reminder and reminder.stopped:
        lines.append(str(_WHY_STOPPED[reminder.stopped]))
    else:
        lines.append(_("Pick an hour, and I'll DM you then on any day that you haven't played."))
    is_here = active is not None and active.guild_id == guild_id
    if active and not is_here:
        lines.append(_("You have one reminder, so picking an hour moves it to this daily."))
    if is_guest(guild_id):
        lines.append(
            _("I can DM you only if you've added me to your account or we share a server.")
        )
    zone = zone_label((await app[Servers].get(guild_id)).time_zone)
    hours = {str(hour): time_of_day(datetime(2000, 1, 1, hour, tzinfo=UTC)) for hour in _HOURS}
    chosen = str(active.hour) if active and is_here else ""
    parts: list[Part] = [
        "\n".join(lines),
        [select(_("Remind me at…"), hours, "remind-at", target, chosen=chosen)],
        small(_("Hours are in the daily's time zone, {zone}.", zone=plain(zone.replace("_", " ")))),
        [button(_("Turn off"), "remind-never", target)] if active else [],
    ]
    return Screen(parts)


def _when(bot: Client, reminder: Reminder) -> str:
    # Discord writes this in each reader's own time zone.
    time, when = f"<t:{int(reminder.due_at.timestamp())}:t>", countdown(reminder.due_at)
    if server := server_name(bot, reminder.guild_id):
        return _(
            "I'll DM you at {time} your time if you haven't played in {server}, next {when}.",
            time=time,
            server=server,
            when=when,
        )
    return _(
        "I'll DM you at {time} your time if you haven't played, next {when}.", time=time, when=when
    )
