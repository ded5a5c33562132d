"""Races whose order is given, and the ratings that come of them."""

from tests.harness.racing import CARD_PAUSE
from tests.harness.waiting import until


async def all_rated(world):
    await until(lambda: not world.sql("SELECT id FROM finishes WHERE mu IS NULL"))


async def race(world, *members, channel=None, **options):
    """They finish in that order, each with one more guess than the one before."""
    await world.slash(members[0], "lingo start", channel, rules="race", **options)
    for member in members[1:]:
        await world.slash(member, "lingo join", channel)
    await world.slash(members[0], "lingo begin", channel)
    answer = world.game(channel).contest.answer.text
    for place, member in enumerate(members):
        for word in [*("crwth", "phpht", "cwtch")[:place], answer]:
            await world.slash(member, "lingo guess", channel, word=word)
    await world.wait(CARD_PAUSE + 10)
    assert world.game(channel).outcome
    await all_rated(world)


def ratings(world, guild_id=None):
    """Each member's score, trend and games, by their id."""
    query = "SELECT player_id, score, trend, games FROM ratings WHERE guild_id = ?"
    return {row[0]: tuple(row[1:]) for row in world.sql(query, guild_id or world.guild.id)}
