"""Settings that are kept in memory, while the stored ones change."""

import asyncio
from unittest.mock import patch

import pytest

from tests.harness.waiting import until
from wordbot.database.errors import InDoubt
from wordbot.features.packs.packs import Packs
from wordbot.features.packs.settings import PackSettings
from wordbot.features.settings.servers import Servers, ServerSettings
from wordbot.play.bans import Bans
from wordbot.play.pack_contents import PackContents
from wordbot.runtime.availability import Availability

ELSEWHERE = 9 << 22
"""A server on another process's shard."""


@pytest.fixture
def servers(world):
    return world.env.bot.app[Servers]


@pytest.fixture
def others(world):
    """As another process has them: the same database, and a memory of its own."""
    return Servers(world.env.bot.app)


async def language(servers, guild_id):
    return (await servers.settings(ServerSettings, guild_id)).language


async def test_a_change_by_another_servers_process_is_seen_at_once(servers, others):
    assert await language(servers, ELSEWHERE) is None
    await others.change(ELSEWHERE, language="nl")
    assert await language(servers, ELSEWHERE) == "nl"


async def test_a_change_that_seemed_to_fail_is_seen(world, servers):
    database = world.env.bot.app.database
    transact = database.transact

    async def unanswered(*arguments, **options):
        await transact(*arguments, **options)
        raise InDoubt("the connection failed")

    assert await language(servers, world.guild.id) is None
    with patch.object(database, "transact", unanswered), pytest.raises(InDoubt):
        await servers.change(world.guild.id, language="nl")
    assert await language(servers, world.guild.id) == "nl"


async def test_a_read_that_a_change_overtook_is_not_kept(world, servers):
    database, was_read, go_on = world.env.bot.app.database, asyncio.Event(), asyncio.Event()
    value = database.value

    async def slow(*arguments):
        stored = await value(*arguments)
        was_read.set()
        await go_on.wait()
        return stored

    await servers.forget()
    with patch.object(database, "value", slow):
        reading = asyncio.create_task(language(servers, world.guild.id))
        await was_read.wait()
    await servers.change(world.guild.id, language="nl")
    go_on.set()
    await reading
    assert await language(servers, world.guild.id) == "nl"


async def test_they_are_read_again_when_the_database_is_back(world, servers, others):
    assert await language(servers, world.guild.id) is None
    await others.change(world.guild.id, language="nl")
    app = world.env.bot.app
    # Jobs and players do not wait for the catching up, which may be slow or fail.
    with patch.object(app[Bans], "reload", side_effect=asyncio.CancelledError) as reload:
        app[Availability].on_return()
        await until(lambda: reload.called)
    assert await language(servers, world.guild.id) == "nl"


async def test_a_default_pack_is_followed_when_it_is_replaced_or_removed(world, servers):
    guild_id, packs = world.guild.id, world.env.bot.app[Packs]

    async def save(old=None):
        await packs.save(guild_id, "pets", PackContents(1, 0, "cat", "[]"), old)
        return (await packs.of(guild_id))[0]

    async def default():
        return (await servers.settings(PackSettings, guild_id)).default_pack

    first = await save()
    await servers.change(guild_id, default_pack=first.id)
    assert await default() == first.id
    second = await save(first)
    assert await default() == second.id != first.id
    await packs.remove(guild_id, second)
    assert await default() is None
