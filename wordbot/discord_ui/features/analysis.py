"""The Analyse button."""

import asyncio

from wordbot.discord_ui.games.presenters import present
from wordbot.discord_ui.interaction.controls import handles
from wordbot.discord_ui.interaction.reply import Reply
from wordbot.discord_ui.interaction.screen import Part, Screen
from wordbot.discord_ui.interaction.styles import style_for
from wordbot.i18n import _
from wordbot.render.analysis.chart import draw_analysis
from wordbot.render.analysis.text import describe_analysis
from wordbot.render.markdown import bold
from wordbot.render.names import Names
from wordbot.render.pictures.picture import Picture
from wordbot.service.flood import HEAVY_WORK
from wordbot.service.turns import on_behalf_of


@handles("analyse")
async def _analyse(reply: Reply, game_id: str) -> None:
    reply.services.flood.admit(reply.player, HEAVY_WORK)
    record = await reply.services.games.get(int(game_id))
    await reply.defer(thinking=True)
    with on_behalf_of(record.place.guild_id):
        analysis, view = await reply.services.computer.analyse(record.game), present(record).view
    notation, style = view.analysis_notation(), await style_for(reply.services, [reply.player])
    parts: list[Part] = [bold(_("Analysis"))]
    if not style.text_only:
        secret = record.game.contest.answer.text
        chart = await asyncio.to_thread(
            draw_analysis, analysis, notation, secret, high_contrast=style.high_contrast
        )
        alt = _("A chart of each move's skill and luck. The text below has the same figures.")
        parts.append(Picture("analysis.png", chart, alt))
    movers = view.movers()
    names = Names(await reply.services.profiles.names(record.place.guild_id, set(movers)))
    await reply.private(Screen([*parts, describe_analysis(analysis, notation, movers, names)]))
