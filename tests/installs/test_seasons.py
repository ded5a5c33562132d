"""A season where the bot is a guest, and what becomes of it once the bot is added."""

from tests.harness.league import party, season_posts, season_table


async def test_a_group_has_a_table_and_a_champion_but_no_post(group, installs):
    crowd = [group.ann, group.bob, group.cat]
    installs.members.update(member.id for member in crowd)
    assert "**#1** ann · **42** (+42)" in await party(group, crowd)
    await group.wait_until("2026-02-01 00:01")
    assert "👑 ann · **42**" in await group.slash(group.ann, "season", month="2026-01")
    assert season_posts(group) == []


async def test_parties_from_with_and_without_the_bot_make_one_season(make_world, installs):
    world = await make_world()
    crowd = [world.ann, world.bob, world.cat]
    installs.members.update(member.id for member in crowd)
    await party(world, crowd)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    installs.without_bot(world.channel, world.guild.id)
    await party(world, [world.bob, world.cat, world.ann])
    installs.with_bot(world.channel)
    await world.restart()
    assert await season_table(world) == [("bob", 64), ("ann", 52), ("cat", 32)]
    await world.wait_until("2026-02-01 00:01")
    (post,) = season_posts(world)
    assert "👑 bob is the champion" in post
