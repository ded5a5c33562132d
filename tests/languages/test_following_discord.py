"""The words' language where nobody has chosen one."""

import pytest

from tests.harness.any_game import newest_game
from tests.harness.dailies import results
from tests.harness.locales import discord_locales
from tests.harness.user_installs import user_installs


@pytest.fixture
def locales():
    with discord_locales() as locales:
        yield locales


@pytest.fixture
async def world(locales, make_world):
    """Ann reads Spanish, and the others English."""
    world = await make_world(secrets="guava")
    locales[world.ann.id] = "es-419"
    return world


def language(world):
    return newest_game(world).options.language


async def started(world, member):
    await world.slash(member, "lingo start")
    await world.slash(member, "lingo stop")
    return language(world)


async def daily_of(world, member):
    await world.slash(member, "daily")
    return language(world)


async def test_a_game_follows_the_servers_discord_or_else_its_starters(world, locales):
    assert [await started(world, world.ann), await started(world, world.bob)] == ["es", "en"]
    locales[world.bob.id] = "ja"
    assert await started(world, world.bob) == "en"
    guild = world.env.backend.get_guild(world.guild.id)
    for guild.preferred_locale, expected in {"pt-BR": "pt", "en-GB": "en", "ja": "es"}.items():
        assert await started(world, world.ann) == expected


async def test_a_host_that_sets_english_gets_english(locales, make_world):
    world = await make_world(language="en")
    locales[world.ann.id] = "es-ES"
    world.env.backend.get_guild(world.guild.id).preferred_locale = "de"
    assert await started(world, world.ann) == await daily_of(world, world.ann) == "en"


async def test_a_server_and_a_member_can_unset_their_choice(world):
    await world.configure("language", "de")
    assert await started(world, world.ann) == "de"
    await world.configure("language", "auto")
    assert await started(world, world.ann) == "es"
    for choice, expected in {"fr": "fr", "auto": "es"}.items():
        await world.choose(world.ann, choice, await world.slash(world.ann, "wordbot preferences"))
        await world.ann.user.slash("lingo start")
        await world.ann.user.slash("lingo stop")
        assert language(world) == expected


async def test_a_challenge_takes_a_spanish_readers_word(world):
    await world.slash(world.ann, "challenge")
    await world.dm(world.ann, "perro")
    assert (language(world), world.game().contest.answer.text) == ("es", "perro")
    await world.dm(world.ann, "señor")
    assert newest_game(world).contest.answer.text == "señor"


async def test_a_board_names_a_language_that_is_not_its_readers(world):
    assert "English" not in await world.slash(world.bob, "daily")
    assert "English" in await world.slash(world.ann, "daily")
    await world.slash(world.bob, "lingo start", rules="race")
    await world.slash(world.ann, "lingo join")
    await world.slash(world.bob, "lingo begin")
    board = await world.dm(world.ann, "gulag")
    assert "GULAG" in board and "English" in board


async def test_a_servers_daily_is_one_word_in_the_language_of_most_of_its_players(world):
    await world.configure("daily-channel", world.channel)
    await world.wait_until("2026-01-01T12:00")
    assert [await daily_of(world, m) for m in (world.ann, world.bob, world.cat)] == ["es"] * 3
    await world.wait_until("2026-01-02T09:00")
    (post,) = [message for message in world.public() if "||" in message]
    await world.tap(world.ann, next(iter(post.buttons)), on=post)
    assert [language(world), await daily_of(world, world.bob)] == ["en", "en"]
    assert len(world.sql("SELECT * FROM daily_words")) == 2
    await world.wait_until("2026-01-03T09:00")
    assert len(results(world)) == 1


async def test_asking_for_a_language_does_not_choose_it_for_the_others(world):
    await world.slash(world.bob, "daily", language="fr")
    assert await daily_of(world, world.cat) == "en"


async def test_a_group_shares_one_daily_and_dms_have_each_readers(locales, make_world):
    with user_installs() as installs:
        world = await make_world()
        locales[world.ann.id] = "es-ES"
        installs.members.update(world.members)
        installs.group_dm(world.channel)
        assert [await daily_of(world, m) for m in (world.ann, world.bob)] == ["es", "es"]
        for member, expected in ((world.ann, "es"), (world.bob, "en")):
            await member.user.slash("daily")
            assert language(world) == expected
