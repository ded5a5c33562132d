"""The daily where the bot is a guest, and so can post only when someone opens the puzzle."""

import logging
from dataclasses import replace

from wordbot.features.daily.cards.cards import DailyCards
from wordbot.features.daily.cards.display import CardDisplay
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.results.posts import DailyPosts
from wordbot.features.stats.totals import read_stats
from wordbot.i18n import _
from wordbot.messaging.errors import DELIVERY_ERRORS, reason
from wordbot.messaging.places import is_kept_private
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen
from wordbot.play.record import Record
from wordbot.render.markdown import small
from wordbot.runtime.places import Audience

log = logging.getLogger(__name__)


async def with_guest_note(reply: Reply, record: Record, board: Screen) -> Screen:
    """Only a member's first daily there has it."""
    played = (await read_stats(reply.app.database, record.place.guild_id, reply.player)).by_game
    if record.game.moves or record.game.definition.name in played:
        return board
    note = _("Here I can't post at midnight, so results come when someone opens the next daily.")
    return replace(board, parts=[*board.parts, small(note)])


async def post_as_guest(reply: Reply) -> None:
    """Post yesterday's results if they are owed and, in a group DM, today's first card."""
    place, app = reply.place, reply.app
    if place.guild_id is None or is_kept_private(reply.interaction):
        return
    try:
        await reply.app[DailyPosts].post_through(reply, place.guild_id)
    except DELIVERY_ERRORS as error:  # they are still owed, so the next player brings them
        log.warning("Could not post a guest's daily results: %s", reason(error))
    if place.audience is Audience.GROUP:  # friends need its button to play at all
        today = await app[Daily].today(place.guild_id)
        await app[DailyCards].show_everyone(place.guild_id, today, place)
        # Opening the puzzle is not news enough for a second card, as the first cannot be deleted.
        if (card := await app[DailyCards].find(today, place)) and not card.message_id:
            await reply.app[CardDisplay].show(card.id, reply)
    reply.expects_public = False
