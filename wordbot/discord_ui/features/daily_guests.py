"""The daily where the bot is a guest, and so can post only when someone opens the puzzle."""

import logging
from dataclasses import replace
from typing import Protocol, cast

from wordbot.discord_ui.features.daily_cards import card_display
from wordbot.discord_ui.features.daily_posts import DailyPosts
from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS, reason
from wordbot.discord_ui.interaction.places import is_kept_private
from wordbot.discord_ui.interaction.reply import Reply
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.i18n import _
from wordbot.render.markdown import small
from wordbot.storage.games import Record
from wordbot.storage.places import Audience

log = logging.getLogger(__name__)


class _HasPosts(Protocol):
    daily_posts: DailyPosts


async def with_guest_note(reply: Reply, record: Record, board: Screen) -> Screen:
    """Only a member's first daily there has it."""
    played = (await reply.services.stats.of(record.place.guild_id, reply.player)).by_game
    if record.game.moves or record.game.definition.name in played:
        return board
    note = _("Here I can't post at midnight, so results come when someone opens the next daily.")
    return replace(board, parts=[*board.parts, small(note)])


async def post_as_guest(reply: Reply) -> None:
    """Post yesterday's results if they are owed and, in a group DM, today's first card."""
    place, services = reply.place, reply.services
    if place.guild_id is None or is_kept_private(reply.interaction):
        return
    try:
        await cast(_HasPosts, reply.bot).daily_posts.post_through(reply, place.guild_id)
    except DELIVERY_ERRORS as error:  # they are still owed, so the next player brings them
        log.warning("Could not post a guest's daily results: %s", reason(error))
    if place.audience is Audience.GROUP:  # friends need its button to play at all
        today = await services.daily.today(place.guild_id)
        await services.daily_cards.show_everyone(place.guild_id, today, place)
        # Opening the puzzle is not news enough for a second card, as the first cannot be deleted.
        if (card := await services.daily_cards.find(today, place)) and not card.message_id:
            await card_display(reply).show(card.id, reply)
    reply.expects_public = False
