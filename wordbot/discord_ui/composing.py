"""Gathers what a board shows besides its game: preferences, words left and the daily's streak."""

from contextlib import suppress

from wordbot.discord_ui.board_screen import board_screen
from wordbot.discord_ui.screen import Screen
from wordbot.discord_ui.styles import shared_style
from wordbot.engine.options import Mode
from wordbot.render.daily_text import footnote
from wordbot.service.daily import end_of
from wordbot.service.services import Services
from wordbot.service.worker import WorkerDied
from wordbot.storage.games import Record


async def compose_board(services: Services, record: Record, *, ping: int | None = None) -> Screen:
    game, guild_id = record.game, record.place.guild_id
    preferences = await services.preferences.of(game.seating.people or [game.starter])
    style = shared_style(preferences, game.current)
    if ping in preferences and preferences[ping].no_pings:
        ping = None

    possible, note = None, ""
    if game.options.mode is Mode.CHALLENGE and not game.outcome:
        with suppress(WorkerDied):
            possible = await services.computer.possible(game)
    if game.options.mode is Mode.DAILY and game.outcome:
        zone = (await services.servers.get(guild_id)).zone
        next_word = end_of(await services.daily.store.day_of(record.id), zone)
        streak = await services.daily.streak(guild_id, game.starter)
        note = footnote(game, streak, next_word, high_contrast=style.high_contrast)
    return board_screen(record, style, ping=ping, possible=possible, footnote=note)
