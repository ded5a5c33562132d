"""A shard's outage in SimCord, which has no public way to run the bot's own calls from a test."""

from contextlib import asynccontextmanager


@asynccontextmanager
async def shard_down(world, shard_id=0):
    shard = world.env.bot.get_shard(shard_id)
    with world.env._bot_scope():
        await shard.disconnect()
    yield
    with world.env._bot_scope():
        await shard.connect()
