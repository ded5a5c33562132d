"""An always-on channel, as its members and managers meet it."""

import json

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.harness.meter import metered
from tests.harness.moves import open_thread
from wordbot.engine.options import Kind

WORDS = "guava\ncrane\nhotel\npiano\nlemon\ntiger"
HOUR = 3600


async def switch(world, game="lingo", channel=None, **options):
    options |= {"game": game} if game else {}
    return await world.slash(world.admin, "wordbot-admin always-on", channel, **options)


async def guess(world, member, word, channel=None):
    return await world.slash(member, "lingo guess", channel, word=word)


async def solve(world, member):
    game = world.game()
    secret = game.contest.answer.text
    if game.options.kind is Kind.LINGO:
        await guess(world, member, secret)
    else:
        await world.slash(member, "wheel solve", answer=secret)
    return secret


def words_dealt(world):
    return len(world.sql("SELECT id FROM games WHERE state LIKE '%no_seats%'"))


def points(world, period="all"):
    query = "SELECT player_id, score FROM standings WHERE board = 'always-on' AND period = ?"
    return {world.members[player].name: score for player, score in world.sql(query, period)}


def role_pings(world, role):
    return [m for m in world.public() if m.text.startswith(f"<@&{role.id}>")]


def requests_since(world, count):
    sent = world.env.backend.http_requests[count:]
    return [r.path for r in sent if r.path.startswith(("/channels", "/webhooks"))]


async def add_default_pack(world, text, name="Ours"):
    upload = ("pack.txt", text.encode())
    await world.slash(world.admin, "wordbot-admin pack add", name=name, file=upload)
    ((pack_id,),) = world.sql("SELECT id FROM packs WHERE name = ?", name)
    await world.configure("default-pack", str(pack_id))


async def test_anyone_guesses_and_scores_at_once_and_the_next_word_follows(world):
    assert "always on**, with Lingo" in await switch(world)
    assert list(world.board().buttons) == ["Guess", "How to play"]
    await world.fill(world.ann, "Guess", "gulag")
    assert "**GULAG** ann\n⭐ **+5 points**" in world.board()
    assert "ann · 5 points" in await world.slash(world.cat, "leaderboard", game="always-on")
    await guess(world, world.bob, "guava")

    *_, finished, fresh = world.public()
    assert "bob **+8** · ann **+5**" in finished and "**GUAVA**" in finished
    assert "Anyone can guess" in fresh and words_dealt(world) == 2
    week = await world.tap(world.bob, "Leaderboard", finished)
    assert week.private and "**#1** bob · 8 points" in week
    stats = await world.slash(world.bob, "stats")
    assert "Always-on: won 1 of 1\nAlways-on points: **8**" in stats and "streak" not in stats
    assert "not twice running" in await world.tap(world.cat, "How to play", fresh)


async def test_the_plain_leaderboard_has_these_points_here_or_when_there_are_no_others(world):
    other = world.guild.create_text_channel("other")
    await switch(world)
    await guess(world, world.ann, "gulag")
    assert "ann · 5 points" in await world.slash(world.ann, "leaderboard", other)
    await world.slash(world.bob, "lingo start", other)
    await guess(world, world.bob, "guava", other)
    assert "**All games**" in await world.slash(world.ann, "leaderboard", other)
    assert "ann · 5 points" in await world.slash(world.ann, "leaderboard")
    assert "**All games**" in await world.slash(world.ann, "leaderboard", game="all")


async def test_whoever_guessed_last_is_told_to_wait_before_they_type_anything(world):
    await switch(world)
    await guess(world, world.ann, "gulag")
    assert "not twice running" in world.board()
    assert "Let someone else go next" in await world.tap(world.ann, "Guess")
    await world.wait(60)
    await world.fill(world.ann, "Guess", "guava")
    assert points(world) == {"ann": 13}


async def test_mixed_takes_turns_and_no_word_comes_again_before_the_rest(make_world):
    world = await make_world(secrets=WORDS)
    await switch(world, "mixed")
    kinds, seen = [], []
    for _word in range(6):
        kinds.append(world.game().options.kind)
        seen.append(await solve(world, world.ann))
    assert kinds == [Kind.LINGO, Kind.WHEEL] * 3
    assert sorted(seen) == sorted(WORDS.split())


async def test_wheel_is_played_by_tapping(world):
    await switch(world, "wheel")
    await world.tap(world.ann, "A")
    assert "found 2. ⭐ **+2 points**" in world.board()
    assert "Let someone else go next" in await world.tap(world.ann, "G")
    for member, letter in zip((world.bob, world.cat, world.bob), "XYZ", strict=True):
        await world.tap(member, letter)
    assert "is on the house" in world.board()
    await world.fill(world.cat, "Solve", "guava")
    assert points(world) == {"ann": 2, "bob": 0, "cat": 7}


async def test_a_break_is_announced_and_ends_with_one_word_across_a_restart(world):
    role = world.guild.create_role("Wordies", mentionable=True)
    assert "next comes in 10 minutes" in await switch(world, every=10, role=role)
    await solve(world, world.ann)
    assert "Next word <t:" in world.board()
    assert "The next word comes <t:" in await guess(world, world.bob, "guava")
    await world.restart(down_for=300)
    assert words_dealt(world) == 1
    await world.wait(300)
    assert words_dealt(world) == 2 and "Anyone can guess" in world.board()
    (ping,) = role_pings(world, role)
    sent = [r.json for r in world.env.backend.http_requests if ping.text in str(r.json)]
    assert sent[0]["allowed_mentions"] == {"parse": [], "roles": [role.id]}


async def test_a_mention_in_a_break_is_told_when_the_next_word_comes(world):
    await switch(world, every=10)
    await solve(world, world.ann)
    await world.mention(world.bob, "crane")
    assert "The next word comes <t:" in world.public()[-1]


async def test_the_board_promises_no_next_word_at_a_time_that_no_longer_holds(world):
    await switch(world, every=60)
    await solve(world, world.ann)
    ((ended_at,),) = world.sql("SELECT ended_at FROM always_on")
    await switch(world, None, every=5)
    (board,) = world.public()
    assert f"Next word <t:{int(ended_at) + 300}:R>" in board
    await switch(world, "off")
    (board,) = world.public()
    assert "**GUAVA**" in board and "Next word" not in board


async def test_the_command_brings_back_a_board_that_was_deleted(world):
    await switch(world)
    await guess(world, world.ann, "gulag")
    world.env.backend.delete_message(world.channel.id, world.board().id)
    await switch(world, None)
    (board,) = world.public()
    assert "GULAG" in board and "Guess" in board.buttons


async def test_a_role_is_pinged_at_most_once_an_hour(world):
    role = world.guild.create_role("Wordies", mentionable=True)
    await switch(world, role=role)
    for _word in range(4):
        await solve(world, world.ann)
    assert len(role_pings(world, role)) == 1
    await world.wait(5 * HOUR)
    assert len(role_pings(world, role)) == 1
    await solve(world, world.ann)
    assert len(role_pings(world, role)) == 2


async def test_an_idle_channel_costs_no_request_for_weeks_or_at_a_restart(world):
    await switch(world, every=5)
    await guess(world, world.ann, "gulag")
    await world.wait(60)
    count, game = len(world.env.backend.http_requests), world.game()
    await world.wait(20 * 24 * HOUR)
    await world.restart(down_for=20 * 24 * HOUR)
    await world.wait(24 * HOUR)
    assert requests_since(world, count) == [] and world.game() == game
    assert world.sql("SELECT * FROM jobs WHERE kind = 'always-on'") == []
    await guess(world, world.bob, "guava")
    assert points(world) == {"ann": 5, "bob": 8}


async def test_a_job_that_runs_again_after_a_crash_deals_no_second_word(world):
    await switch(world)
    await solve(world, world.ann)
    job = "INSERT INTO jobs VALUES (?, 'always-on', 0, ?, 0, 1)"
    world.sql(job, world.guild.id, str(world.channel.id))
    await world.restart()
    await world.wait(1)
    assert words_dealt(world) == len(world.public()) == 2


async def test_it_steps_aside_for_a_party_and_comes_back_with_the_same_word(make_world):
    world = await make_world(secrets=WORDS)
    await switch(world)
    await guess(world, world.ann, "gulag")
    word, board = world.game().contest, world.board()
    await world.seat_everyone("party")
    aside = next(m for m in world.public() if "Always-on" in m)
    assert "set aside" in aside and not aside.buttons and not aside.pictures
    assert aside.id == board.id
    await world.restart()
    await world.slash(world.ann, "party stop")
    await world.wait(10)
    assert "GULAG" in world.board() and word.answer.text.upper() not in world.board()
    assert sum("Always-on" in m for m in world.public()) == words_dealt(world) == 1
    assert "Let someone else go next" in await guess(world, world.ann, word.answer.text)
    await world.wait(60)
    await guess(world, world.ann, word.answer.text)
    assert points(world) == {"ann": 13}


async def test_play_again_on_a_party_sets_the_word_aside_again(world):
    await switch(world)
    await world.seat_everyone("party")
    await world.slash(world.ann, "party stop")
    podium = world.board()
    await world.wait(10)
    await world.tap(world.ann, "Play again", podium)
    await world.tap(world.bob, "Play again", podium)
    assert world.game().options.kind is Kind.PARTY and world.bob.id in world.game().seating


async def test_a_party_that_never_begins_does_not_keep_the_channel(world):
    await switch(world)
    await world.slash(world.ann, "party start")
    await world.wait(290)
    assert "Party" in world.board()
    await world.wait(30)
    assert "Always-on Lingo" in world.board() and "Guess" in world.board().buttons


async def test_it_waits_for_a_game_that_was_there_first(world):
    await world.slash(world.ann, "lingo start")
    assert "once the game here has ended" in await switch(world)
    await guess(world, world.ann, "guava")
    await world.wait(10)
    assert "Always-on Lingo" in world.board()


async def test_an_ordinary_member_can_neither_end_nor_replace_it(world):
    await switch(world)
    await guess(world, world.ann, "gulag")
    await world.wait(HOUR)
    game = world.game()
    for command, options, refusal in [
        ("lingo stop", {}, "Manage Messages"),
        ("lingo leave", {}, "no seats"),
        ("lingo guess", {"word": "QUIT"}, "no seats"),
        ("lingo start", {}, "always on"),
        ("wheel start", {"picker": "me"}, "always on"),
        ("challenge", {}, "always on"),
    ]:
        answer = await world.slash(world.ann, command, **options)
        assert refusal in answer and not answer.buttons
    assert world.game() == game
    await world.chat()
    assert "GULAG" in await world.slash(world.ann, "lingo board")


async def test_a_moderator_skips_a_word_and_its_points_stand(world):
    await switch(world, every=30)
    await guess(world, world.ann, "gulag")
    await world.slash(world.member("mod", manage_messages=True), "lingo stop")
    *_, skipped, fresh = world.public()
    assert "Skipped. The word was **GUAVA**" in skipped and "Guess" in fresh.buttons
    assert points(world) == {"ann": 5}


async def test_the_daily_goes_on_working_there(world):
    await switch(world)
    daily = await world.slash(world.ann, "daily")
    assert "Which game" in await guess(world, world.ann, "gulag")
    assert "GUAVA" in await world.fill(world.ann, "Guess", "guava", on=daily)
    assert world.game().moves == 0


async def test_switching_off_ends_the_word_and_frees_the_channel(world):
    assert "isn't always on" in await switch(world, "off")
    await switch(world)
    assert "no longer always on" in await switch(world, "off")
    await world.wait(HOUR)
    assert "**GUAVA**" in world.board() and words_dealt(world) == 1
    assert "Join" in (await world.slash(world.ann, "lingo start")).buttons


async def test_options_change_without_losing_a_word_in_play(world):
    await switch(world, every=30)
    await switch(world, "wheel", every=30)
    assert "Always-on Wheel" in world.board()
    await world.tap(world.ann, "A")
    assert "played out first" in await switch(world, "lingo", every=30)
    await solve(world, world.bob)
    assert "with Lingo" in await switch(world, None, every=0)
    assert "Always-on Lingo" in world.board()


async def test_it_follows_the_servers_language(world):
    await switch(world)
    await world.configure("language", "de")
    assert world.game().options.language == "de" and "Raten" in world.board().buttons
    await guess(world, world.ann, "nacht")
    await world.configure("language", "en")
    assert world.game().options.language == "de"
    await solve(world, world.bob)
    assert world.game().options.language == "en"


async def test_it_follows_the_default_pack_where_that_suits_the_game(world):
    await switch(world, "mixed")
    await add_default_pack(world, "red herring\nblue moon")
    assert await solve(world, world.ann) == "guava"
    phrase = world.game().contest.answer.text
    await world.tap(world.ann, "E")
    await world.slash(world.admin, "wordbot-admin pack remove", name="Ours")
    assert await solve(world, world.bob) == phrase != "guava"
    assert [await solve(world, world.ann) for _word in range(2)] == ["guava"] * 2


async def test_a_word_that_nobody_has_tried_goes_with_its_pack(world):
    await switch(world)
    await add_default_pack(world, "zorbs")
    upload = ("pack.txt", b"blorp")
    await world.slash(world.admin, "wordbot-admin pack add", name="Ours", file=upload)
    assert world.game().contest.answer.text == "blorp"
    await world.slash(world.admin, "wordbot-admin pack remove", name="Ours")
    assert world.game().contest.answer.text == "guava"


async def test_a_tiny_pack_s_words_come_once_a_day_and_ordinary_ones_fill_in(world):
    await add_default_pack(world, "zorbs\nblorp")
    await switch(world)
    words = [await solve(world, world.ann) for _word in range(4)]
    assert sorted(words[:2]) == ["blorp", "zorbs"] and words[2:] == ["guava"] * 2
    await world.wait(24 * HOUR)
    assert words_dealt(world) == 5 and "pack" not in world.board()
    await solve(world, world.ann)
    assert await solve(world, world.ann) == words[0]


async def test_it_rests_while_games_are_not_allowed_there(world):
    other = world.guild.create_text_channel("other")
    await switch(world)
    await world.configure("game-channels", other)
    assert "aren't allowed" in await switch(world, "wheel")
    await solve(world, world.ann)
    assert words_dealt(world) == 1
    await world.configure("game-channels", world.channel)
    assert words_dealt(world) == 2


async def test_a_role_that_cannot_be_pinged_is_named_with_the_remedy(world):
    role = world.guild.create_role("Wordies")
    closed = discord.PermissionOverwrite(mention_everyone=False)
    quiet = world.guild.create_text_channel("quiet", overwrites={world.guild.default_role: closed})
    assert f"I can't ping <@&{role.id}> yet" in await switch(world, channel=quiet, role=role)
    assert "won't ping everyone" in await switch(world, role=world.guild.default_role)


async def test_missing_permissions_are_named(world):
    closed = discord.PermissionOverwrite(attach_files=False)
    bare = world.guild.create_text_channel("bare", overwrites={world.guild.default_role: closed})
    assert "**Attach Files**" in await switch(world, channel=bare)
    assert world.sql("SELECT * FROM always_on") == []
    closed = discord.PermissionOverwrite(add_reactions=False)
    plain = world.guild.create_text_channel("plain", overwrites={world.guild.default_role: closed})
    assert "**Add Reactions**" in await switch(world, channel=plain)
    assert "Guess" in world.board(plain).buttons


async def test_no_word_is_dealt_unseen_while_the_bot_may_not_post(make_world):
    world = await make_world(secrets=WORDS, message_content=True)
    backend, muted = world.env.backend, discord.Permissions(send_messages=True).value
    await switch(world)
    backend.set_overwrite(world.channel.id, Overwrite(backend.bot_user.id, 1, 0, muted))
    await world.say(world.ann, world.game().contest.answer.text)
    await world.wait(60)
    count = len(backend.http_requests)
    await world.say(world.bob, "hello")
    await world.wait(HOUR)
    assert words_dealt(world) == 1 and requests_since(world, count) == []
    backend.delete_overwrite(world.channel.id, backend.bot_user.id)
    await world.wait(300)
    assert words_dealt(world) == 2 and "Anyone can guess" in world.board()


@pytest.mark.parametrize("in_a_break", [False, True])
async def test_a_deleted_channel_is_let_go(world, in_a_break):
    await switch(world, every=5)
    if in_a_break:
        await solve(world, world.ann)
    world.env.backend.delete_channel(world.channel.id)
    await world.wait(HOUR)
    assert world.sql("SELECT * FROM always_on") == []
    assert world.sql("SELECT id FROM games WHERE due_at IS NOT NULL") == []
    assert words_dealt(world) == 1


@pytest.mark.parametrize("during_a_party", [False, True])
async def test_points_are_exported_and_erased_and_cannot_be_earned_twice(world, during_a_party):
    await switch(world)
    await guess(world, world.ann, "gulag")
    export = await world.slash(world.ann, "wordbot export-my-data")
    assert "always-on" in json.dumps(json.loads(export.file(export.pictures[0])))
    if during_a_party:
        await world.slash(world.bob, "party start")
    question = await world.slash(world.ann, "wordbot forget-me")
    await world.tap(world.ann, next(iter(question.buttons)), question)
    assert world.tables_mentioning(world.ann.id) == []
    if during_a_party:
        await world.slash(world.bob, "party stop")
        await world.wait(10)
    assert "a former player" in world.board()
    await guess(world, world.ann, "guava")
    assert points(world) == {"ann": 8}


async def test_a_solver_is_erased_from_the_word_that_followed_theirs_too(world):
    await switch(world)
    await solve(world, world.ann)
    question = await world.slash(world.ann, "wordbot forget-me")
    await world.tap(world.ann, "Yes, forget me", question)
    assert words_dealt(world) == 2 and world.tables_mentioning(world.ann.id) == []


@pytest.mark.parametrize("message_content", [True, False])
async def test_a_week_is_played_by_typing_across_a_restart(make_world, message_content):
    world = await make_world(secrets=WORDS, message_content=message_content)
    say = world.say if message_content else world.mention
    await switch(world, "mixed")
    for day in range(7):
        if day == 3:
            await world.restart(down_for=HOUR)
        game = world.game()
        is_lingo, secret = game.options.kind is Kind.LINGO, game.contest.answer.text
        await say(world.bob, "fjord" if is_lingo else "z")
        await say(world.ann, "about" if is_lingo else secret[0])
        assert (await say(world.ann, secret)).reactions == ["⏳"]
        await say(world.cat, secret)
        await world.wait(5)
        late = await world.say(world.bob, secret)
        assert late.reactions == [] and world.game().moves == 0
        assert words_dealt(world) == day + 2 and "Anyone can guess" in world.board()
        await world.wait(60)
        count = len(world.env.backend.http_requests)
        await world.wait(24 * HOUR)
        assert requests_since(world, count) == []
    assert len(world.public()) == 8
    assert points(world)["cat"] > points(world)["ann"] > 0
    # The week began on a Thursday.
    weeks = [points(world, monday)["cat"] for monday in ("2025-12-29", "2026-01-05")]
    assert sum(weeks) == points(world)["cat"]


async def test_a_thread_can_be_always_on_and_one_under_such_a_channel_is_free(world):
    await switch(world)
    thread = open_thread(world)
    assert "Join" in (await world.slash(world.ann, "lingo start", thread)).buttons
    await guess(world, world.ann, "guava", thread)
    await world.configure("game-channels", world.channel)
    await switch(world, "wheel", thread)
    assert "Always-on Wheel" in world.board(thread)
    world.env.backend.delete_channel(world.channel.id)
    await world.wait(1)
    assert world.sql("SELECT * FROM always_on") == []


@pytest.mark.parametrize("during_a_party", [False, True])
async def test_removing_the_bot_switches_it_off(world, during_a_party):
    await switch(world)
    if during_a_party:
        await world.slash(world.ann, "party start")
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    count = len(world.env.backend.http_requests)
    await world.wait(HOUR)
    assert world.sql("SELECT * FROM always_on") == [] and requests_since(world, count) == []
    assert world.sql("SELECT id FROM games WHERE state LIKE '%\"outcome\":null%'") == []


async def test_a_guess_costs_as_much_after_many_words_and_players_as_at_first(world):
    async def statements_of_a_guess():
        await guess(world, world.bob, "chide")
        async with metered(world) as cost:
            await guess(world, world.ann, "gulag")
        await guess(world, world.cat, "guava")
        return cost.queries

    await switch(world)
    await statements_of_a_guess()  # which also stores their names
    at_first = await statements_of_a_guess()
    for number in range(10):
        await guess(world, world.member(f"fan{number}"), "guava")
    assert await statements_of_a_guess() == at_first
