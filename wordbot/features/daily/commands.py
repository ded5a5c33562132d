"""`/daily`, and sharing its grid."""

import logging
from contextlib import suppress
from dataclasses import replace
from datetime import date

import discord
from discord import app_commands

from wordbot.database.errors import StorageError
from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.features.daily.cards.cards import DailyCards
from wordbot.features.daily.cards.display import show_card, show_card_if_tapped
from wordbot.features.daily.cards.screens import grids_screen
from wordbot.features.daily.daily import Daily, OnDiscord
from wordbot.features.daily.plays import DailyPlays
from wordbot.features.daily.presenter import confirm_giving_up
from wordbot.features.daily.results.posts import DailyPosts
from wordbot.features.daily.words import DayWords
from wordbot.features.feature import takes_reply
from wordbot.features.games.presenters import compose_board
from wordbot.features.games.solo import why_private
from wordbot.features.members.language_options import (
    member_language,
    offer_languages,
    server_language,
)
from wordbot.features.members.noting import note_player
from wordbot.features.stats.totals import read_stats
from wordbot.i18n import N_, _
from wordbot.messaging.controls import handles
from wordbot.messaging.errors import DELIVERY_ERRORS, reason
from wordbot.messaging.internals import require_membership
from wordbot.messaging.places import is_kept_private, url_of
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen
from wordbot.messaging.timeouts import timed
from wordbot.play.bans import Bans
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.render.markdown import small
from wordbot.runtime.places import Audience, is_guest

log = logging.getLogger(__name__)


@app_commands.command(name="daily", description=N_("Play today's word on a private board"))
@offer_languages()
@takes_reply
async def daily_command(reply: Reply, language: str | None = None) -> None:
    await _open_here(reply, language)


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
    await app[Bans].refuse(guild_id, reply.player)  # a button in a DM can ask for any server's
    today = await app[Daily].today(guild_id)
    on_discord = OnDiscord(server_language(reply, guild_id), member_language(reply))
    record = await app[Daily].open(guild_id, reply.player, today, language, on_discord)
    note_player(reply)
    if guild_id:
        await show_card_if_tapped(reply, guild_id)
    board = await compose_board(app, record)
    if reply.place.is_guest and guild_id == reply.place.guild_id:
        await _post_as_guest(reply)  # first, so that the board is left in view
        board = await _with_guest_note(reply, record, board)
    await reply.private(board)
    await app[DailyPlays].note_opened(record, reply.interaction.id)
    with suppress(StorageError):  # it only says where Share goes from a DM
        await app[DailyCards].note_opened(guild_id, reply.player, reply.place)


async def _with_guest_note(reply: Reply, record: Record, board: Screen) -> Screen:
    """Only a member's first daily there has it."""
    played = (await read_stats(reply.app.database, record.place.guild_id, reply.player)).by_game
    if record.game.moves or record.game.definition.name in played:
        return board
    note = _("Here I can't post at midnight, so results come when someone opens the next daily.")
    return replace(board, parts=[*board.parts, small(note)])


async def _post_as_guest(reply: Reply) -> None:
    """Post yesterday's results if they are owed and, in a group DM, today's first card.

    A guest can post only when someone opens the puzzle.
    """
    place, app = reply.place, reply.app
    if place.guild_id is None or is_kept_private(reply.interaction):
        return
    try:
        await app[DailyPosts].post_through(reply, place.guild_id)
    except DELIVERY_ERRORS as error:  # they are still owed, so the next player brings them
        log.warning("Could not post a guest's daily results: %s", reason(error))
    if place.audience is Audience.GROUP:  # friends need its button to play at all
        today = await app[Daily].today(place.guild_id)
        await app[DailyCards].show_everyone(place.guild_id, today, place)
        # Opening the puzzle is not news enough for a second card, as the first cannot be deleted.
        if (card := await app[DailyCards].find(today, place)) and not card.message_id:
            await show_card(reply, card.id)
    reply.expects_public = False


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
    is_shown = await show_card(reply, card_id)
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
