"""A live message that belongs to no feature: a notice that shows a count."""

import gc
from unittest.mock import patch

import pytest

from wordbot.messaging.live import LiveMessage
from wordbot.messaging.screen import Screen
from wordbot.runtime.places import Place

REST_SECONDS = 20


class Notice(LiveMessage):
    def __init__(self, app, channel_id, guild_id):
        super().__init__(app)
        self.name, self.place = "the notice", Place(channel_id, guild_id)
        self.count, self.counts_sent = 0, []

    async def _refresh(self, reply, repost):
        move_down = repost or await self._ask_if_buried()
        await self._send(Screen([f"{self.count} coming"]), reply, move_down=move_down)
        self.counts_sent.append(self.count)
        self._rest(REST_SECONDS)


def notice_in(world):
    return Notice.of(world.env.bot.app, world.channel.id, world.guild.id)


async def show(world):
    """From one of the bot's own handlers, since only those run on simulated time."""

    async def on_message(message):
        if not message.author.bot:
            await notice_in(world).show()

    with patch.object(world.env.bot, "on_message", on_message):
        await world.ann.send_dm("show")


@pytest.fixture
async def notice(world):
    notice = notice_in(world)
    await show(world)
    return notice


async def test_changes_during_a_rest_go_out_as_one_edit(world, notice):
    posted = world.board()
    for notice.count in (1, 2, 3):
        await show(world)
        await world.wait(1)
    assert "0 coming" in world.board()
    await world.wait(3 * REST_SECONDS)
    assert (notice.counts_sent, world.board().id) == ([0, 3], posted.id)
    assert "3 coming" in world.board()


async def test_one_that_was_deleted_is_posted_anew(world, notice):
    await world.wait(REST_SECONDS)
    del world.env.backend.messages[world.channel.id][world.board().id]
    await show(world)
    assert [message.id for message in world.public()] == [notice.sent.message_id]


async def test_one_that_chat_has_buried_can_move_down(world, notice):
    first = notice.sent.message_id
    await world.wait(REST_SECONDS)
    await world.chat()
    await show(world)
    assert first < notice.sent.message_id == world.board().id


async def test_it_is_remembered_while_it_rests(world):
    await show(world)
    gc.collect()
    assert notice_in(world).counts_sent == [0]
