"""`/daily`, and sharing its grid."""

from discord import ButtonStyle, app_commands

from wordbot.discord_ui.games.presenters import compose_board
from wordbot.discord_ui.games.which_game import confirm_giving_up
from wordbot.discord_ui.interaction.controls import button, handles
from wordbot.discord_ui.interaction.names import note_name
from wordbot.discord_ui.interaction.permissions import require_game_channel
from wordbot.discord_ui.interaction.reply import Interaction, Reply, answer
from wordbot.discord_ui.interaction.screen import Control, Screen
from wordbot.discord_ui.interaction.styles import style_for
from wordbot.engine.calendar import DAY
from wordbot.i18n import N_, _
from wordbot.render.lingo.daily import DailyView


@app_commands.command(name="daily", description=N_("Play today's word on a private board"))
async def daily_command(interaction: Interaction) -> None:
    await answer(interaction, _open_today)


def play_button() -> Control:
    return button(_("Play today's"), "daily", style=ButtonStyle.primary)


@handles("daily")
async def _open_today(reply: Reply) -> None:
    services, guild_id = reply.services, reply.place.guild_id
    today = await services.daily.today(guild_id)
    record = await services.daily.open(guild_id, reply.player, today)
    note_name(reply)

    parts = list((await compose_board(services, record)).parts)
    yesterday = await services.daily.find(guild_id, reply.player, today - DAY)
    if yesterday and not yesterday.game.outcome:
        parts.append([button(_("Finish yesterday's"), "daily-board", yesterday.id)])
    await reply.private(Screen(parts))


@handles("daily-board")
async def _reopen(reply: Reply, game_id: str) -> None:
    record = await reply.services.games.get(int(game_id))
    await reply.private(await compose_board(reply.services, record))


@handles("ask-give-up")
async def _ask_give_up(reply: Reply, game_id: str) -> None:
    record = await reply.services.games.get(int(game_id))
    if record.game.outcome:
        return await _show_in_place(reply, game_id)
    await reply.update(confirm_giving_up(record))


@handles("keep-playing")
async def _show_in_place(reply: Reply, game_id: str) -> None:
    record = await reply.services.games.get(int(game_id))
    await reply.update(await compose_board(reply.services, record))


@handles("share")
async def _share(reply: Reply, game_id: str) -> None:
    await require_game_channel(reply)
    services = reply.services
    record = await services.games.get(int(game_id))
    text = DailyView(record.game).shared(
        await services.daily.day_of(record),
        await services.daily.streak(record.place.guild_id, reply.player),
        high_contrast=(await style_for(services, [reply.player])).high_contrast,
    )
    screen = Screen([text, [play_button()]])
    if not await reply.public(screen):
        await reply.interaction.followup.send(**screen.to_send())
