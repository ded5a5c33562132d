"""Settings that are kept in memory, while the stored ones change."""

import asyncio
from datetime import timedelta
from unittest.mock import patch

import pytest

from wordbot.database.errors import InDoubt
from wordbot.features.settings.servers import Servers, ServerSettings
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


async def language(servers, guild_id, *elsewhere_for):
    return (await servers.kept(ServerSettings, guild_id, *elsewhere_for)).language


async def test_a_change_by_another_servers_process_is_seen_at_once(servers, others):
    assert await language(servers, ELSEWHERE, timedelta(minutes=1)) is None
    await others.change(ELSEWHERE, language="nl")
    assert await language(servers, ELSEWHERE) == "nl"


async def test_or_as_late_as_the_caller_allows(world, servers, others):
    assert await language(servers, ELSEWHERE, timedelta(minutes=1)) is None
    await others.change(ELSEWHERE, language="nl")
    assert await language(servers, ELSEWHERE, timedelta(minutes=1)) is None
    clock = world.env.bot.app.clock
    with patch.object(clock, "now", return_value=clock.now() + timedelta(minutes=1)):
        assert await language(servers, ELSEWHERE, timedelta(minutes=1)) == "nl"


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
    world.env.bot.app[Availability].on_return()
    await world.slash(world.ann, "wordbot help")
    assert await language(servers, world.guild.id) == "nl"
