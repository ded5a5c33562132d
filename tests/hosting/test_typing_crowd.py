"""Typed moves on the real process, under the channel's limit and a gateway that repeats itself."""

import asyncio
from collections import Counter

import pytest

from tests.harness.loopback import until
from tests.harness.loopback.playing import say, start_pair
from tests.harness.payloads import ANN, BOB, Channel, guild_on, text_of
from tests.harness.tables import MISSES
from wordbot.content import load_lexicon
from wordbot.play.states import load_game

GAMES = Channel(10, guild_on(0))


@pytest.fixture(autouse=True)
async def started(host, discord):
    discord.switch_message_content(True)
    await host.start()


def guesses(host):
    query = "SELECT player_id, text FROM moves WHERE action = 'guess' ORDER BY version"
    return [tuple(row) for row in host.query(query)]


def limited(discord):
    return [r for r in discord.requests if r.counts and r.path.startswith("/channels/")]


async def only_board_is_below(discord, message, word):
    def is_there():
        boards = [m for m in discord.messages[GAMES.id].values() if m["components"]]
        is_below = len(boards) == 1 and int(boards[0]["id"]) > int(message["id"])
        return is_below and word.upper() in discord.board(GAMES)

    await until(is_there)


async def test_a_crowd_s_guesses_are_each_played_once_in_order_within_the_limit(host, discord):
    discord.conditions.channel_seconds = 1
    await say(discord, GAMES, ANN, "lingo start", turns="open")
    words = [word for word in load_lexicon().secrets.of_length(5) if word != "guava"][:60]
    typed = [(5000 + number % 30, word) for number, word in enumerate(words)]
    for number, (player, word) in enumerate(typed):
        last = await discord.chat(GAMES, player, word)
        await asyncio.sleep(0.2 * (number % 6 == 0))  # in bursts, which race each other
    await only_board_is_below(discord, last, words[-1])
    assert guesses(host) == typed
    assert discord.refused(429) == []


async def test_no_guess_is_lost_between_one_always_on_word_and_the_next(host, discord):
    discord.conditions.channel_seconds = 1
    discord.moderators.add(ANN)
    await say(discord, GAMES, ANN, "wordbot-admin always-on", game="lingo")
    await until(lambda: discord.messages[GAMES.id])
    answer = load_game(host.query("SELECT state FROM games")[0][0]).contest.answer.text
    typed = list(enumerate(["crwth", answer, "fjord", "nymph"], 5000))
    for player, word in typed:
        await discord.chat(GAMES, player, word)
    await until(lambda: "NYMPH" in discord.board(GAMES) and len(discord.messages[GAMES.id]) == 2)
    assert answer.upper() in text_of(next(iter(discord.messages[GAMES.id].values())))
    query = "SELECT player_id, text FROM moves WHERE action = 'guess' ORDER BY game_id, version"
    assert [tuple(row) for row in host.query(query)] == typed


async def test_taking_turns_costs_two_requests_a_move_and_one_ping_in_all(host, discord):
    discord.conditions.channel_limit = None
    await start_pair(discord, GAMES)
    # The commands' board and ping are deleted by token, unless a slow start left them without one.
    await until(lambda: len(discord.messages[GAMES.id]) == 2)
    before, standing = len(limited(discord)), tuple(discord.messages[GAMES.id])
    for number, word in enumerate(MISSES):
        said = await discord.chat(GAMES, (ANN, BOB)[number % 2], word)
        await only_board_is_below(discord, said, word)
    await until(lambda: len(discord.messages[GAMES.id]) == 1)
    spent = Counter(r.method for r in limited(discord)[before:] if not r.path.endswith(standing))
    assert spent == {"POST": len(MISSES) + 1, "DELETE": len(MISSES)}


async def test_a_repeated_event_is_no_move_whatever_it_was_the_first_time(host, discord):
    await start_pair(discord, GAMES)
    early = await discord.chat(GAMES, BOB, "spray")
    played = await discord.chat(GAMES, ANN, "crane")
    for message in (early, played):
        discord.gateway.dispatch(GAMES.guild_id, "MESSAGE_CREATE", message)
    await only_board_is_below(discord, await discord.chat(GAMES, BOB, "fjord"), "fjord")
    assert guesses(host) == [(ANN, "crane"), (BOB, "fjord")]
    assert discord.reactions(played) == []


async def test_a_resumed_session_plays_a_guess_only_if_it_is_fresh(host, discord):
    await say(discord, GAMES, ANN, "lingo start")
    discord.gateway.cut()
    discord.skip(-3600)
    await discord.chat(GAMES, ANN, "spray")
    discord.skip(3600)
    await discord.chat(GAMES, ANN, "crane")
    await until(lambda: guesses(host))
    assert guesses(host) == [(ANN, "crane")]
