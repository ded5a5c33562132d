"""The champion's role: which the bot accepts, and whom it stays with."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.harness.league import party, season_posts, season_table
from tests.harness.moderating import forget, moderator, void

HOUR = 3601


class League:
    """A server with a role to give, and a manager who outranks it."""

    def __init__(self, world):
        self.world, self.backend = world, world.env.backend
        self.manager = world.member("boss", manage_guild=True, manage_roles=True)
        self.role = world.guild.create_role("Champion")  # a new role is the lowest

    async def choose(self, *role, member=None):
        member = member or self.manager
        panel = await self.world.slash(member, "wordbot-admin settings")
        return self.world.answer(
            await member.select(panel.message, role, custom_id="wb:champion-role")
        )

    def holders(self, role=None):
        members = self.backend.get_guild(self.world.guild.id).members
        return [id for id, member in members.items() if (role or self.role).id in member.role_ids]

    async def permit(self, role_id, **permissions):
        old = discord.Permissions(self.backend.get_role(self.world.guild.id, role_id).permissions)
        old.update(**permissions)
        self.backend.edit_role(self.world.guild.id, role_id, {"permissions": old.value})
        await self.world.env.settle()

    @property
    def bots_role(self):
        return self.world.env.bot.get_guild(self.world.guild.id).me.top_role


@pytest.fixture
async def league(world):
    league = League(world)
    await world.env.settle()
    return league


async def test_it_moves_each_month_and_with_the_setting(league, world):
    ann, bob, cat = world.ann, world.bob, world.cat
    assert f"champion gets <@&{league.role.id}>" in await league.choose(league.role)
    await party(world, [ann, bob, cat])
    assert league.holders() == []
    await world.wait_until("2026-02-01 00:01")
    assert league.holders() == [ann.id]
    await party(world, [bob, ann, cat])
    await world.restart()
    await world.wait_until("2026-04-01 00:01")  # nobody played in March
    assert league.holders() == [bob.id]

    other = world.guild.create_role("Laureate")
    await league.choose(other)
    assert (league.holders(), league.holders(other)) == ([], [bob.id])
    assert "gets no role" in await league.choose()
    assert league.holders(other) == []


async def test_a_champion_who_is_forgotten_or_has_left_holds_nothing_up(league, world):
    ann, bob, cat = world.ann, world.bob, world.cat
    await league.choose(league.role)
    await party(world, [ann, bob, cat])
    await world.wait_until("2026-02-01 00:01")
    await world.tap(ann, "Yes, forget me", on=await world.slash(ann, "wordbot forget-me"))
    assert league.holders() == [bob.id] and world.tables_mentioning(ann.id) == []
    await party(world, [cat, bob, ann])
    league.backend.remove_member(world.guild.id, bob.id)
    await world.wait_until("2026-03-01 00:01")
    assert league.holders() == [cat.id]


async def test_a_forgotten_champion_loses_it_once_an_outage_is_over(league, world, caplog):
    await league.choose(league.role)
    await party(world, [world.ann, world.bob, world.cat])
    await world.wait_until("2026-02-01 00:01")
    world.env.inject_error("DELETE", "/guilds/*/members/*/roles/*", status=503, times=None)
    await forget(world, world.ann)
    assert world.ann.id in league.holders() and world.tables_mentioning(world.ann.id) == []
    await world.wait(300)
    league.backend.faults.clear()
    await world.wait(61)
    assert league.holders() == [world.bob.id] and world.tables_mentioning(world.ann.id) == []
    assert "champion's role" in caplog.text and str(world.ann.id) not in caplog.text


async def test_a_champion_is_forgotten_even_if_discord_refuses_to_take_the_role(league, world):
    await league.choose(league.role)
    await party(world, [world.ann, world.bob, world.cat])
    await world.wait_until("2026-02-01 00:01")
    await league.permit(league.bots_role.id, manage_roles=False)
    await forget(world, world.ann)
    assert world.tables_mentioning(world.ann.id) == []
    await league.permit(league.bots_role.id, manage_roles=True)
    await world.wait(HOUR)
    assert league.holders() == [world.ann.id, world.bob.id]  # the bot no longer knows her


async def test_a_role_with_any_power_is_refused(league, world):
    powers = [name for name, _on in discord.Permissions() if name.startswith("manage_")]
    powers += [name for name, on in discord.Permissions.elevated() if on]
    for power in {*powers, "mute_members", "move_members", "view_audit_log"}:
        await league.permit(league.role.id, **{power: True})
        assert "I won't give" in await league.choose(league.role), power
        await league.permit(league.role.id, **{power: False})
        await world.wait(5)

    allow = discord.Permissions(manage_messages=True).value
    league.backend.set_overwrite(world.channel.id, Overwrite(league.role.id, 0, allow, 0))
    assert f"**Manage Messages** in <#{world.channel.id}>" in await league.choose(league.role)
    league.backend.delete_overwrite(world.channel.id, league.role.id)
    await world.configure("pack-role", league.role)
    assert "may manage packs" in await league.choose(league.role)
    assert "gets no role" in await world.slash(league.manager, "wordbot-admin settings")


async def test_a_manager_cannot_hand_out_what_they_could_not_give(league, world):
    assert "could give yourself" in await league.choose(league.role, member=world.admin)
    junior = world.member("junior", manage_guild=True, manage_roles=True)
    assert "could give yourself" in await league.choose(league.role, member=junior)
    assert "gets no role" in await world.slash(junior, "wordbot-admin settings")


async def test_it_says_what_the_bot_lacks(league, world):
    await league.permit(league.bots_role.id, manage_roles=False)
    refusal = await league.choose(league.role)
    assert "I need **Manage Roles**" in refusal and f"guild_id={world.guild.id}" in refusal
    await league.permit(league.bots_role.id, manage_roles=True)
    league.backend.reorder_roles(world.guild.id, [{"id": league.role.id, "position": 50}])
    assert "my own role to be above it" in await league.choose(league.role)


async def test_it_is_checked_again_when_it_is_given_and_given_once_that_is_put_right(league, world):
    await league.choose(league.role)
    await party(world, [world.ann, world.bob, world.cat])
    await league.permit(league.role.id, ban_members=True)
    await world.wait_until("2026-02-01 00:01")
    assert league.holders() == [] and "since it has **Ban Members**" in season_posts(world)[0]
    assert "**Ban Members**" in await world.slash(league.manager, "wordbot-admin settings")
    await league.permit(league.role.id, ban_members=False)
    await world.wait(HOUR)
    assert league.holders() == [world.ann.id]


async def test_a_role_that_cannot_be_taken_back_is_reported_and_taken_later(league, world):
    await league.choose(league.role)
    await party(world, [world.ann, world.bob, world.cat])
    await world.wait_until("2026-02-01 00:01")
    await league.permit(league.bots_role.id, manage_roles=False)
    assert f"To take <@&{league.role.id}> back" in await league.choose()

    await league.permit(league.bots_role.id, manage_roles=True)
    world.env.inject_error("DELETE", "/guilds/*/members/*/roles/*", status=403, code=50013)
    await world.wait(HOUR)
    assert league.holders() == [world.ann.id]
    await world.wait(HOUR)
    assert league.holders() == []
    assert "To take" not in await world.slash(league.manager, "wordbot-admin settings")


async def test_the_table_the_post_and_the_role_follow_a_void_of_a_closed_month(league, world):
    ann, bob, cat, mod = world.ann, world.bob, world.cat, moderator(world)
    await league.choose(league.role)
    await party(world, [ann, bob, cat])
    await world.wait_until("2026-02-01 00:01")
    await party(world, [ann, cat, bob])

    await void(world, mod, ann, "This month")
    assert await season_table(world, bob) == [("cat", 42), ("bob", 22)]
    assert league.holders() == [ann.id] and "👑 ann is" in season_posts(world)[0]

    await void(world, mod, ann, "All time")
    assert await season_table(world, bob, month="2026-01") == [("bob", 42), ("cat", 22)]
    (post,) = season_posts(world)
    assert "👑 bob is the champion" in post and "ann" not in post
    assert league.holders() == [bob.id]
