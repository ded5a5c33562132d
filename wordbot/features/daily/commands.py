"""`/daily`, and sharing its grid."""

from contextlib import suppress
from datetime import date

import discord
from discord import app_commands

from wordbot.database.errors import StorageError
from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.features.daily.cards.cards import DailyCards
from wordbot.features.daily.cards.display import CardDisplay
from wordbot.features.daily.cards.screens import grids_screen
from wordbot.features.daily.daily import Daily, OnDiscord
from wordbot.features.daily.guests import post_as_guest, with_guest_note
from wordbot.features.daily.plays import DailyPlays
from wordbot.features.daily.presenter import confirm_giving_up
from wordbot.features.daily.words import DayWords
from wordbot.features.games.presenters import compose_board
from wordbot.features.games.solo import why_private
from wordbot.features.members.language_options import (
    member_language,
    offer_languages,
    server_language,
)
from wordbot.features.members.noting import note_player
from wordbot.i18n import N_, _
from wordbot.messaging.answering import answer
from wordbot.messaging.controls import handles
from wordbot.messaging.internals import require_membership
from wordbot.messaging.places import is_kept_private, url_of
from wordbot.messaging.reply import Interaction, Reply
from wordbot.messaging.timeouts import timed
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.places import is_guest


@app_commands.command(name="daily", description=N_("Play today's word on a private board"))
@offer_languages()
async def daily_command(interaction: Interaction, language: str | None = None) -> None:
    await answer(interaction, _open_here, language)


@handles("daily")
async def _open_here(reply: Reply, language: str | None = None) -> None:
    await _open_today(reply, reply.place.guild_id, language)


@handles("daily-after")
async def _open_from_results(reply: Reply, day: str, language: str | None = None) -> None:
    """In that day's language, unless it was just the one that everyone had."""
    shared = await reply.app[DayWords].shared_language(
        reply.place.guild_id, date.fromisoformat(day)
    )
    await _open_here(reply, None if language == shared else language)


@handles("daily-of")
async def _open_from_anywhere(reply: Reply, guild: str, language: str | None = None) -> None:
    guild_id = int(guild) or None
    if guild_id and guild_id != reply.place.guild_id:
        await _require_member(reply, guild_id)
    await _open_today(reply, guild_id, language)


async def _open_today(reply: Reply, guild_id: int | None, language: str | None) -> None:
    app = reply.app
    today = await app[Daily].today(guild_id)
    on_discord = OnDiscord(server_language(reply, guild_id), member_language(reply))
    record = await app[Daily].open(guild_id, reply.player, today, language, on_discord)
    note_player(reply)
    if guild_id:
        await reply.app[CardDisplay].show_if_tapped(guild_id, reply)
    board = await compose_board(app, record)
    if reply.place.is_guest and guild_id == reply.place.guild_id:
        await post_as_guest(reply)  # first, so that the board is left in view
        board = await with_guest_note(reply, record, board)
    await reply.private(board)
    await app[DailyPlays].note_opened(record, reply.interaction.id)
    with suppress(StorageError):  # it only says where Share goes from a DM
        await app[DailyCards].note_opened(guild_id, reply.player, reply.place)


async def _require_member(reply: Reply, guild_id: int) -> None:
    """A button in a DM outlasts its owner's place in the server."""
    if is_guest(guild_id):
        raise NotAllowed("That daily belongs to another chat. Use `/daily` there.")
    try:
        async with timed():
            await require_membership(reply.bot, guild_id, reply.player)
    except (discord.NotFound, discord.Forbidden):
        raise NotAllowed(
            "That daily belongs to a server that we no longer share. Use `/daily` to play here."
        ) from None


@handles("daily-board")
async def _reopen(reply: Reply, record: Record) -> None:
    await reply.private(await compose_board(reply.app, record))
    await reply.app[DailyPlays].note_opened(record, reply.interaction.id)


@handles("ask-give-up")
async def _ask_give_up(reply: Reply, record: Record) -> None:
    if record.game.outcome:
        return await _show_in_place(reply, record)
    await reply.update(confirm_giving_up(record))


@handles("keep-playing")
async def _show_in_place(reply: Reply, record: Record) -> None:
    await reply.update(await compose_board(reply.app, record))


@handles("share")
async def _share(reply: Reply, game_id: str) -> None:
    if is_kept_private(reply.interaction):
        return await reply.private(why_private())
    app = reply.app
    record = await app[GameStore].require(int(game_id))
    guild_id = record.place.guild_id
    if guild_id and guild_id != reply.place.guild_id and not record.place.is_guest:
        await _require_member(reply, guild_id)
    card_id = await app[DailyCards].share(record, reply.place)
    before = await app[DailyCards].get(card_id)
    is_shown = await reply.app[CardDisplay].show(card_id, reply)
    card = await app[DailyCards].get(card_id)
    if not before or not card:  # they were forgotten meanwhile
        return
    if not is_shown and before.is_behind:
        raise NotAllowed("I can't reach the card from here. Use `/daily` in a channel, then Share.")
    if card.message_id is None:
        await reply.private(_("You're on the card, which will follow shortly."))
    elif card.message_id == before.message_id or card.place.channel_id != reply.place.channel_id:
        url = url_of(card.place, card.message_id)
        await reply.private(_("You're on [the card]({url}).", url=url))


@handles("grids")
async def _grids(reply: Reply, card_id: str, page: str) -> None:
    card = await reply.app[DailyCards].get(int(card_id))
    # After a restore, its id may be another card's.
    if card is None or card.place.channel_id != reply.interaction.channel_id:
        raise Illegal("That card is too old to open.")
    screen = await grids_screen(reply.app, card, int(page), reply.player)
    is_turning = reply.source is not None and reply.source.flags.ephemeral
    await (reply.update(screen) if is_turning else reply.private(screen))
