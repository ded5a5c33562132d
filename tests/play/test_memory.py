"""A server sees no secret twice until it has seen them all."""

import asyncio

from wordbot.engine.options import Kind, Options
from wordbot.engine.words.seen import Seen
from wordbot.play.games import GameService
from wordbot.runtime.places import Place

WORDS = ["apple", "crane", "guava", "lemon", "mango", "melon", "peach", "sloth"]


def answer(world, channel=None):
    return world.game(channel).contest.answer.text


def memory(world, language="en"):
    rows = world.sql("SELECT records FROM seen_secrets WHERE language = ?", language)
    return Seen(b"".join(bytes(records) for (records,) in rows))


async def deal(world, kind="lingo", channel=None, **options):
    await world.slash(world.ann, f"{kind} start", channel, **options)
    await world.slash(world.ann, f"{kind} stop", channel)
    await world.wait(20)  # clear of the rate limit
    return answer(world, channel)


async def test_ordinary_words_come_lap_by_lap_across_games_channels_and_a_restart(make_world):
    world = await make_world(secrets="\n".join(WORDS))
    games = [("lingo", "classic"), ("wheel", "classic"), ("lingo", "race"), ("lingo", "show")]
    dealt = []
    for number, (kind, rules) in enumerate(games * 4):
        channel = world.guild.create_text_channel(f"night-{number}")
        dealt.append(await deal(world, kind, channel, rules=rules))
        if number == 3:
            await world.restart()
    assert sorted(dealt[:8]) == sorted(dealt[8:]) == WORDS
    assert len(memory(world).records) == 10 * len(WORDS)
    assert world.sql("SELECT id FROM games WHERE held IS NOT NULL") == []


async def test_lobbies_opened_at_the_same_moment_share_no_secret(make_world):
    world = await make_world(secrets="\n".join(WORDS))
    games = world.env.bot.app[GameService]
    channels = [world.guild.create_text_channel(word) for word in WORDS]
    places = [Place(channel.id, world.guild.id) for channel in channels]
    await asyncio.gather(*(games.start(at, Options(Kind.WHEEL), world.ann.id) for at in places))
    assert sorted(answer(world, channel) for channel in channels) == WORDS
    assert not memory(world).records


async def test_a_shows_later_puzzles_are_held_but_only_those_it_shows_are_spent(world):
    file = ("words.txt", "\n".join([*WORDS, "orange", "banana", "cherry", "papaya"]).encode())
    await world.slash(world.admin, "wordbot-admin pack add", name="Fruit", file=file)
    await world.slash(world.ann, "wheel start", rules="show", pack="Fruit")
    first, *later = (puzzle.phrase for puzzle in world.game().contest.puzzles)
    other = world.guild.create_text_channel("other")
    for _ in range(12):
        assert await deal(world, "lingo", other, pack="Fruit") not in (first, *later)
    await world.slash(world.ann, "wheel stop")
    seen = memory(world)
    assert not seen.is_fresh(first) and all(map(seen.is_fresh, later))


async def test_languages_and_servers_have_memories_of_their_own(make_world):
    world = await make_world(secrets="\n".join(WORDS))
    english, dutch = await deal(world), await deal(world, language="nl")
    guild = world.env.create_guild()
    await world.slash(world.member("dan", guild), "lingo start", guild.create_text_channel("x"))
    assert not memory(world).is_fresh(english) and not memory(world, "nl").is_fresh(dutch)
    assert world.sql("SELECT length(records) FROM seen_secrets") == [(10,)] * 3


async def test_the_daily_spends_nothing(world):
    await world.slash(world.ann, "daily")
    assert world.sql("SELECT * FROM seen_secrets") == []
