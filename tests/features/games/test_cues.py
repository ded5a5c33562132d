"""What the bot says is true, spoils nothing, and leaves no newcomer stuck."""

import json

import pytest

from tests.harness.moves import record_pings

KEY = "Dash: not in the word, or no more of it."


async def test_a_phrase_by_dm_solves_the_show(world):
    ann, dm = world.ann.user, world.ann.user.dm_channel
    await ann.slash("wheel start", rules="show")
    await ann.slash("wheel begin")
    phrase = world.game(dm).contest.answer.text
    assert " " in phrase
    await world.dm(world.ann, phrase.title())
    assert world.game(dm).contest.number == 2


async def test_a_word_for_a_lapsed_challenge_is_not_played(world):
    await world.slash(world.ann, "challenge")
    await world.wait(3601)
    await world.slash(world.bob, "challenge")  # which clears out old rows
    assert "lapsed after an hour" in await world.dm(world.ann, "guava")
    assert world.sql("SELECT id FROM games") == []
    assert "possible word" in await world.dm(world.ann, "guava")


async def test_a_greeting_gets_the_short_help(world):
    assert "Send me **one word**" in await world.dm(world.ann, "Hi!")
    await world.ann.user.slash("lingo start")
    assert "Send me **one word**" in await world.dm(world.ann, "hi")


@pytest.mark.parametrize(("command", "rule"), [("lingo start", KEY), ("daily", KEY)])
async def test_a_first_board_leads_to_the_rules(world, command, rule):
    board = await world.slash(world.ann, command)
    rules = await world.tap(world.ann, "How to play", on=board)
    assert rules.private and rules.id != board.id and rule in rules


async def test_a_challenges_board_leads_to_the_rules(world):
    board = await world.dm(world.ann, "guava")
    assert "You win if" in await world.tap(world.ann.user, "How to play", on=board)


async def test_a_lone_player_is_pinged_when_a_clock_starts_on_them(world):
    pings = record_pings(world)
    await world.slash(world.ann, "lingo start")
    await world.tap(world.bob, "Join")
    await world.tap(world.cat, "Join")
    assert world.game().turn_deadline and pings == ["ann"]


async def test_a_typo_gets_suggestions_that_could_be_played(world):
    await world.slash(world.ann, "lingo start")
    refusal = await world.slash(world.ann, "lingo guess", word="huose")
    suggested = refusal.text.partition("Did you mean ")[2].strip("?").replace(" or ", ", ")
    assert suggested.startswith("house") and {len(w) for w in suggested.split(", ")} == {5}
    await world.slash(world.ann, "lingo guess", word="house")
    assert "house" not in await world.slash(world.ann, "lingo guess", word="huose")


async def test_a_text_boards_key_stays_until_everyone_has_guessed(world):
    await world.go_text_only(world.ann, world.bob, world.cat, world.admin)
    await world.seat_everyone("lingo")
    await world.slash(world.admin, "lingo join")
    for member, word in [(world.ann, "crane"), (world.bob, "spoil"), (world.cat, "dumpy")]:
        await world.slash(member, "lingo guess", word=word)
        assert KEY in world.board()
    await world.slash(world.admin, "lingo guess", word="fight")
    assert KEY not in world.board()
    await world.slash(world.ann, "lingo guess", word="guava")
    assert "won, after 5 guesses in all!" in world.board()


async def test_a_share_of_wins_is_rounded_and_no_score_has_no_rank(world):
    async def play(word):
        await world.slash(world.ann, "lingo start", attempts=1)
        await world.slash(world.ann, "lingo guess", word=word)

    await play("crane")
    board = await world.slash(world.ann, "leaderboard")
    assert "#1" not in board and "has no rank yet" in board
    await play("guava")
    await play("guava")
    assert "(67%)" in await world.slash(world.ann, "stats")


async def test_the_export_gives_each_id_as_a_string_too(world):
    await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "lingo guess", word="guava")
    export = await world.slash(world.ann, "wordbot export-my-data")
    tables = json.loads(export.file("wordbot-data.json"))
    assert tables["results"][0]["guild_id_str"] == str(world.guild.id)
    rows = [row for table in tables.values() if isinstance(table, list) for row in table]
    for row in rows:
        for column, value in row.items():
            if isinstance(value, int) and value > 2**53:
                assert row[f"{column}_str"] == str(value)
