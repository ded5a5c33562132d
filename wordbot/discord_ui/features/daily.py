"""`/daily`, and sharing its grid."""

from contextlib import suppress
from datetime import date

import discord
from discord import app_commands

from wordbot.discord_ui.features.daily_cards import card_display
from wordbot.discord_ui.features.daily_guests import post_as_guest, with_guest_note
from wordbot.discord_ui.features.daily_screens import grids_screen
from wordbot.discord_ui.games.daily import confirm_giving_up
from wordbot.discord_ui.games.presenters import compose_board
from wordbot.discord_ui.games.solo import why_private
from wordbot.discord_ui.interaction.controls import handles
from wordbot.discord_ui.interaction.languages import (
    member_language,
    offer_languages,
    server_language,
)
from wordbot.discord_ui.interaction.names import note_player
from wordbot.discord_ui.interaction.places import is_kept_private, url_of
from wordbot.discord_ui.interaction.reply import Interaction, Reply, answer
from wordbot.discord_ui.interaction.timeouts import timed
from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.i18n import N_, _
from wordbot.service.daily import OnDiscord
from wordbot.storage.errors import StorageError
from wordbot.storage.places import is_guest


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
    shared = await reply.services.daily.shared_language(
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
    services = reply.services
    today = await services.daily.today(guild_id)
    on_discord = OnDiscord(server_language(reply, guild_id), member_language(reply))
    record = await services.daily.open(guild_id, reply.player, today, language, on_discord)
    note_player(reply)
    if guild_id:
        await card_display(reply).show_if_tapped(guild_id, reply)
    board = await compose_board(services, record)
    if reply.place.is_guest and guild_id == reply.place.guild_id:
        await post_as_guest(reply)  # first, so that the board is left in view
        board = await with_guest_note(reply, record, board)
    await reply.private(board)
    await services.daily.note_opened(record, reply.interaction.id)
    with suppress(StorageError):  # it only says where Share goes from a DM
        await services.daily_cards.note_opened(guild_id, reply.player, reply.place)


async def _require_member(reply: Reply, guild_id: int) -> None:
    """A button in a DM outlasts its owner's place in the server."""
    if is_guest(guild_id):
        raise NotAllowed("That daily belongs to another chat. Use `/daily` there.")
    try:
        async with timed():
            await reply.bot.http.get_member(guild_id, reply.player)
    except (discord.NotFound, discord.Forbidden):
        raise NotAllowed(
            "That daily belongs to a server that we no longer share. Use `/daily` to play here."
        ) from None


@handles("daily-board")
async def _reopen(reply: Reply, game_id: str) -> None:
    record = await reply.services.games.get(int(game_id))
    await reply.private(await compose_board(reply.services, record))
    await reply.services.daily.note_opened(record, reply.interaction.id)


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
    if is_kept_private(reply.interaction):
        return await reply.private(why_private())
    services = reply.services
    record = await services.games.get(int(game_id))
    guild_id = record.place.guild_id
    if guild_id and guild_id != reply.place.guild_id and not record.place.is_guest:
        await _require_member(reply, guild_id)
    card_id = await services.daily_cards.share(record, reply.place)
    before = await services.daily_cards.get(card_id)
    is_shown = await card_display(reply).show(card_id, reply)
    card = await services.daily_cards.get(card_id)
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
    card = await reply.services.daily_cards.get(int(card_id))
    # After a restore, its id may be another card's.
    if card is None or card.place.channel_id != reply.interaction.channel_id:
        raise Illegal("That card is too old to open.")
    screen = await grids_screen(reply.services, card, int(page), reply.player)
    is_turning = reply.source is not None and reply.source.flags.ephemeral
    await (reply.update(screen) if is_turning else reply.private(screen))
