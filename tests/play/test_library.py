"""What packs cost the bot and the thinking process, counted in loads and in packs sent."""

import asyncio
from dataclasses import replace
from unittest.mock import patch

import pytest

from wordbot.engine.options import Kind, Options
from wordbot.features.packs.packs import Packs
from wordbot.play import library, thinking
from wordbot.play.computer import Computer
from wordbot.play.library import Library
from wordbot.play.pack_contents import PackContents
from wordbot.runtime.workers import Worker


async def add_packs(world, count, words):
    """Gives the options that play each. Every pack has a word of its own besides."""
    store = world.env.bot.app[Packs]
    for number in range(count):
        text = f"{words} zzz{'abcdefgh'[number]}z"
        contents = PackContents(len(text.split()), 0, text, "[]")
        await store.save(world.guild.id, f"pack{number}", contents)
    return [Options(Kind.LINGO, pack=pack.id) for pack in await store.of(world.guild.id)]


@pytest.fixture
def loads():
    with patch.object(library, "load_pack", wraps=library.load_pack) as load:
        yield load


async def test_moves_at_once_on_a_cold_pack_load_it_once(world, loads):
    (options,) = await add_packs(world, 1, "zorbl")
    lexicons = await asyncio.gather(
        *(world.env.bot.app[Library].lexicon(options) for _ in range(12))
    )
    assert all("zorbl" in lexicon for lexicon in lexicons)
    assert loads.call_count == 1


async def test_large_packs_in_play_do_not_push_each_other_out(world, loads):
    shelf = world.env.bot.app[Library]
    packs = await add_packs(world, 4, " ".join(shelf.base.valid.words()))
    for options in packs * 2:
        assert "zzzaz" in await shelf.lexicon(packs[0])
        assert (await shelf.pack_words(options)).nbytes < library.CACHED_BYTES / 100
    assert loads.call_count == len(packs)


async def test_a_word_blocked_since_the_upload_is_neither_picked_nor_known(world):
    shelf = world.env.bot.app[Library]
    (options,) = await add_packs(world, 1, min(shelf.base.blocked))
    assert list((await shelf.lexicon(options)).secrets) == ["zzzaz"]


async def test_packs_that_alternate_are_each_sent_to_the_computer_once(world):
    app, call, sent = world.env.bot.app, Worker.call, []
    packs = await add_packs(world, 8, "onlyinthistest")
    await world.slash(world.ann, "lingo start", bots=1)
    await world.slash(world.ann, "lingo guess", word="zebra")
    game = world.game()
    usual = await app[Computer].possible(game)

    def note(worker, function, words, *arguments):
        sent.extend([words.pack] if words.enclosed else [])
        return call(worker, function, words, *arguments)

    with patch.object(Worker, "call", note):
        for options in packs * 3:
            assert await app[Computer].possible(replace(game, options=options)) == usual
    assert len(sent) == len(set(sent)) == len(packs)


async def test_the_computer_builds_each_packs_pool_once_and_keeps_them_apart(world):
    shelf = world.env.bot.app[Library]
    packs = [await shelf.pack_words(options) for options in await add_packs(world, 8, "zorbl")]
    first = [thinking.Words(shelf.source, pack.digest, enclosed=pack) for pack in packs]
    pools = [thinking.opponent_for(words).vocabulary.pool(5) for words in first]
    for words, pool, own in zip(first, pools, "abcdefgh", strict=True):
        assert thinking.opponent_for(replace(words, enclosed=None)).vocabulary.pool(5) is pool
        assert pool.words[:2] == ("zorbl", f"zzz{own}z")
