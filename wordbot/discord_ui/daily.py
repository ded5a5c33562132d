"""`/daily`, and sharing its grid."""

from discord import ButtonStyle, app_commands

from wordbot.discord_ui.composing import compose_board
from wordbot.discord_ui.controls import button, handles
from wordbot.discord_ui.permissions import require_game_channel
from wordbot.discord_ui.reply import Interaction, Reply, answer
from wordbot.discord_ui.screen import Control, Screen
from wordbot.discord_ui.styles import style_for
from wordbot.engine.daily import DAY
from wordbot.render.daily_text import shared


@app_commands.command(name="daily", description="Play today's word on a private board")
async def daily_command(interaction: Interaction) -> None:
    await answer(interaction, _open_today)


def play_button() -> Control:
    return button("Play today's", "daily", style=ButtonStyle.primary)


@handles("daily")
async def _open_today(reply: Reply) -> None:
    services, guild_id = reply.services, reply.place.guild_id
    today = await services.daily.today(guild_id)
    record = await services.daily.open(guild_id, reply.player, today)
    await reply.bot.daily_posts.expect(guild_id, today)
    parts = list((await compose_board(services, record)).parts)
    yesterday = await services.daily.find(guild_id, reply.player, today - DAY)
    if yesterday and not yesterday.game.outcome:
        parts.append([button("Finish yesterday's", "daily-board", yesterday.id)])
    await reply.private(Screen(parts))


@handles("daily-board")
async def _reopen(reply: Reply, game_id: str) -> None:
    record = await reply.services.games.get(int(game_id))
    await reply.private(await compose_board(reply.services, record))


@handles("share")
async def _share(reply: Reply, game_id: str) -> None:
    await require_game_channel(reply)
    services = reply.services
    record = await services.games.get(int(game_id))
    text = shared(
        record.game,
        await services.daily.store.day_of(record.id),
        await services.daily.streak(record.place.guild_id, reply.player),
        high_contrast=(await style_for(services, [reply.player])).high_contrast,
    )
    screen = Screen([text, [play_button()]])
    if not await reply.public(screen):
        await reply.interaction.followup.send(**screen.to_send())
