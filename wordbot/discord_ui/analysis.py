"""The Analyse button."""

import asyncio

from wordbot.discord_ui.controls import handles
from wordbot.discord_ui.reply import Reply
from wordbot.discord_ui.screen import Part, Screen
from wordbot.discord_ui.styles import style_for
from wordbot.engine.lingo import Lingo
from wordbot.engine.wheel import Wheel
from wordbot.render import pictures
from wordbot.render.analysis_text import analysis_text
from wordbot.render.board_pictures import Picture
from wordbot.render.markdown import bold
from wordbot.service.flood import HEAVY_WORK


@handles("analyse")
async def _analyse(reply: Reply, game_id: str) -> None:
    reply.services.flood.admit(reply.player, HEAVY_WORK)
    game = (await reply.services.games.get(int(game_id))).game
    await reply.defer(thinking=True)
    analysis = await reply.services.computer.analyse(game)
    contest = game.contest
    assert isinstance(contest, Lingo | Wheel)
    style = await style_for(reply.services, [reply.player])
    parts: list[Part] = [bold("Analysis")]
    if not style.text_only:
        chart = await asyncio.to_thread(
            pictures.analysis_chart,
            analysis,
            contest.type,
            contest.answer.text,
            high_contrast=style.high_contrast,
        )
        alt = "A chart of each move's skill and luck. The text below has the same figures."
        parts.append(Picture("analysis.png", chart, alt))
    text = analysis_text(analysis, game.options.kind, [move[0] for move in contest.history()])
    await reply.private(Screen([*parts, text]))
