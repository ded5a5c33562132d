"""Playing by typing in a server's channel."""

import logging

import discord
import pytest

from tests.harness.tables import MISSES
from wordbot.engine.contest import Ending
from wordbot.engine.flows.turns import INTERLUDE
from wordbot.engine.wheel.round import Stage

TURN = 120


@pytest.fixture
async def world(make_world):
    return await make_world(secrets="guava", message_content=True)


def guesses(world, channel=None):
    return [attempt.word for attempt in world.game(channel).contest.attempts]


def is_below(world, message):
    boards = [m for m in world.public() if m.buttons]
    return len(boards) == 1 and boards[0].id > message.id


def next_move(game):
    """Plays to win, but in the Wheel show makes every sort of move on the way."""
    contest, secret = game.contest, game.contest.secrets[0].text
    if game.options.kind == "lingo":
        tried = getattr(contest, "lingo", contest).attempts
        return secret if tried else MISSES[0]
    if not hasattr(contest, "stage"):
        return secret if contest.board.hits else "z" if not contest.board.guesses else secret[0]
    letters = contest.callable_letters(game.current)
    hits = sorted(contest.board.hidden.intersection(letters))
    if contest.stage in (Stage.CALL, Stage.BONUS_PICK):
        return (hits or letters)[0]
    if contest.can_spin:
        return "spin"
    if contest.can_pass and not contest.stalled:
        return "pass"
    return hits[0] if len(hits) > 1 else secret


@pytest.mark.parametrize("has_intent", [True, False])
@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("lingo", {}),
        ("wheel", {}),
        ("lingo", {"rules": "show"}),
        ("wheel", {"rules": "show", "rounds": 1}),
    ],
    ids=["lingo", "wheel", "lingo show", "wheel show"],
)
async def test_a_game_is_played_to_its_end_by_typing_alone(make_world, kind, options, has_intent):
    world = await make_world(message_content=has_intent)
    type_ = world.say if has_intent else world.mention
    await world.slash(world.ann, f"{kind} start", **options)
    await world.mention(world.bob, "join")
    if not world.game().begun:
        await type_(world.ann, "begin")
    typed = set()
    while not (game := world.game()).outcome:
        if game.flow.interlude_ends:
            await world.wait(INTERLUDE.total_seconds())
            continue
        typed.add(text := next_move(game))
        said = await type_(world.current, text)
        assert (world.game().moves, said.reactions) == (game.moves + 1, [])
        assert is_below(world, said)
    assert game.outcome.ending is Ending.WON
    if "rounds" in options:
        assert {"spin", "pass"} <= typed


@pytest.mark.parametrize("way", ["say", "mention"])
async def test_a_show_s_answer_typed_twice_is_not_spent_on_the_next_word(make_world, way):
    world = await make_world(message_content=True)
    await world.seat_everyone("lingo", rules="show")
    type_, answer = getattr(world, way), world.game().contest.answer.text
    await type_(world.current, answer)
    assert (await type_(world.current, answer)).reactions == ["⏳"]
    await world.wait(INTERLUDE.total_seconds())
    await type_(world.current, MISSES[0])
    assert [attempt.word for attempt in world.game().contest.lingo.attempts] == [MISSES[0]]


async def test_a_dm_is_not_spent_on_a_puzzle_that_is_not_yet_on_view(make_world):
    world = await make_world()
    user = world.ann.user
    await user.slash("wheel start", rules="show", rounds=1)
    await user.slash("wheel begin")
    await world.dm(world.ann, world.game(user.dm_channel).contest.answer.text)
    assert "already moved on" in await world.dm(world.ann, "b")
    assert world.game(user.dm_channel).contest.picks == ""


async def test_bonus_letters_can_be_typed_together(make_world):
    world = await make_world(message_content=True)
    await world.seat_everyone("wheel", rules="show", rounds=1)
    await world.say(world.ann, world.game().contest.answer.text)
    await world.wait(INTERLUDE.total_seconds())
    said = [await world.say(world.ann, text) for text in ("much", "c d m p", "c d t a")]
    assert [message.reactions for message in said] == [[], ["❓"], ["🔁"]]
    await world.say(world.ann, "C, D M")
    assert world.game().contest.picks == "cdm"


async def test_chat_changes_nothing_and_is_kept_nowhere(world, caplog):
    await world.seat_everyone("lingo")
    caplog.set_level(logging.DEBUG, "wordbot")
    before = [m.id for m in world.messages()], world.game()
    onlooker = world.member("dan")
    said = [
        await world.say(world.ann, "zebras everywhere"),
        await world.say(world.bob, "zebra"),
        await world.say(onlooker, "zebra"),
        await world.say(world.ann, f"is <@{world.env.backend.bot_user.id}> a zebra"),
        await world.say(world.ann, f"thanks <@{world.env.backend.bot_user.id}>"),
    ]
    assert ([m.id for m in world.messages()], world.game()) == before
    assert [message.reactions for message in said] == [[]] * 5
    assert world.tables_mentioning("zebra") == world.tables_mentioning(onlooker.id) == []
    assert "zebra" not in caplog.text


async def test_a_mention_seats_a_newcomer_under_their_name(world):
    await world.slash(world.ann, "lingo start")
    await world.say(world.bob, "spray")
    await world.say(world.bob, f"crane <@!{world.env.backend.bot_user.id}>")
    assert (guesses(world), world.current) == (["crane"], world.ann)
    assert "bob" in world.board()
    waiting = await world.mention(world.cat, "spray")
    assert (waiting.reactions, guesses(world)) == (["⏳"], ["crane"])
    assert world.cat.id in world.game().seating


async def test_anyone_may_type_in_an_open_game(world):
    await world.slash(world.ann, "lingo start", turns="open")
    await world.say(world.bob, "Crane.")
    assert guesses(world) == ["crane"]


@pytest.mark.parametrize("bots", [0, 1])
async def test_anyone_but_the_picker_may_open_a_picked_word_by_typing(world, bots):
    opened = await world.ann.slash(world.channel, "lingo start", picker="me", bots=bots)
    assert "Anyone can guess" in await world.submit(world.ann, opened, "guava")
    said = [await world.say(world.ann, word) for word in ("guava", "crnae")]
    assert [message.reactions for message in said] == [[], []]
    await world.say(world.bob, "crane")
    await world.say(world.cat, "great")
    assert (guesses(world), list(world.game().seating.people)) == (["crane"], [world.bob.id])


async def test_a_mention_of_the_bot_s_role_counts_and_of_another_does_not(world):
    await world.slash(world.ann, "lingo start")
    (own,) = [role for role in world.env.bot.get_guild(world.guild.id).me.roles if role.managed]
    await world.say(world.bob, f"<@&{world.guild.create_role('wordbot').id}> spray")
    await world.say(world.bob, f"<@&{own.id}> crane")
    assert guesses(world) == ["crane"]


async def test_a_reply_counts_if_it_is_to_the_bot_and_could_be_a_move(world):
    await world.slash(world.ann, "lingo start")
    remark = await world.bob.send(world.channel, "it must be a fruit")
    await world.ann.send(world.channel, "right", reply_to=remark)
    await world.ann.send(world.channel, "nice board", reply_to=world.board().message)
    await world.ann.send(world.channel, "crane", reply_to=world.board().message)
    assert guesses(world) == ["crane"]


async def test_an_edit_is_no_move(world):
    await world.slash(world.ann, "lingo start")
    await world.ann.edit(await world.ann.send(world.channel, "cran"), "crane")
    assert guesses(world) == []


async def test_a_refused_move_gets_a_reaction_and_no_message(world):
    await world.seat_everyone("lingo")
    await world.say(world.ann, "crane")
    before = [m.id for m in world.messages()], world.game()
    said = [
        await world.say(world.bob, "crnae"),
        await world.say(world.bob, "crane"),
        await world.mention(world.bob, "you are great"),
        await world.mention(world.cat, "spray"),
    ]
    assert [message.reactions for message in said] == [["❓"], ["🔁"], ["❓"], ["⏳"]]
    assert ([m.id for m in world.messages()], world.game()) == before


@pytest.mark.parametrize("permission", ["add_reactions", "read_message_history"])
async def test_no_reaction_is_asked_for_without_the_permission(world, permission):
    channel = world.guild.create_text_channel(
        "plain",
        overwrites={world.guild.default_role: discord.PermissionOverwrite(**{permission: False})},
    )
    await world.slash(world.ann, "lingo start", channel)
    requests = len(world.env.http_requests)
    await world.say(world.ann, "crnae", channel)
    assert len(world.env.http_requests) == requests


async def test_chat_spends_none_of_a_member_s_allowance(world):
    await world.slash(world.ann, "lingo start")
    for text in ["hahah", "lol"] * 45:
        await world.say(world.ann, text)
    await world.say(world.ann, "crane")
    assert guesses(world) == ["crane"]


async def test_a_mention_alone_brings_the_board_down(world):
    await world.slash(world.ann, "lingo start")
    assert is_below(world, await world.mention(world.cat, ""))
    assert world.cat.id not in world.game().seating


async def test_a_mention_with_no_game_says_once_how_to_start(world):
    await world.mention(world.ann, "")
    await world.mention(world.bob, "play")
    (advice,) = world.messages()
    assert "`/lingo start`" in advice


async def test_a_guess_that_comes_just_too_late_gets_no_advice(world):
    await world.slash(world.ann, "lingo start")
    await world.say(world.ann, "guava")
    await world.mention(world.bob, "guava")
    assert len(world.messages()) == 1


@pytest.mark.parametrize(
    ("setting", "played"), [("plain", ["crane", "spray"]), ("mention", ["spray"]), ("off", [])]
)
async def test_a_server_chooses_what_may_be_typed(world, setting, played):
    await world.slash(world.ann, "lingo start")
    await world.configure("typing", setting)
    await world.say(world.ann, "crane")
    await world.restart()
    await world.mention(world.ann, "spray")
    assert guesses(world) == played


async def test_a_game_takes_typed_moves_after_a_restart(world):
    await world.slash(world.ann, "lingo start")
    await world.restart()
    assert is_below(world, await world.say(world.ann, "crane"))


async def test_a_thread_has_its_own_game(world):
    await world.env.bot.get_channel(world.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    (thread,) = world.channel.threads
    await world.slash(world.ann, "lingo start", thread)
    await world.say(world.ann, "spray")
    await world.say(world.ann, "crane", thread)
    assert guesses(world, thread) == ["crane"]


async def test_a_racer_who_types_makes_no_move_and_is_told_once(world):
    await world.seat_everyone("lingo", rules="race")
    await world.say(world.bob, "good luck")
    for word in ("crane", "spray"):
        await world.say(world.ann, word)
    (advice,) = [m for m in world.messages() if "private" in m and not m.buttons]
    assert (advice.pings, world.game().movers) == ([world.ann.id], ())


async def test_a_mention_seats_a_newcomer_to_a_race_so_that_they_can_play_by_dm(world):
    await world.seat_everyone("lingo", rules="race")
    await world.mention(dan := world.member("dan"), "crane")
    assert (world.messages()[-1].pings, world.game().movers) == ([dan.id], ())
    await world.dm(dan, "spray")
    assert world.game().contest.entry(dan.id).tries == ("spray",)


async def test_whoever_has_been_typing_is_pinged_only_if_they_then_do_not_move(world):
    await world.slash(world.ann, "lingo start")
    await world.slash(world.bob, "lingo join")
    await world.say(world.ann, "crane")
    assert world.pinged() == [world.bob.id]
    await world.say(world.bob, "spray")
    await world.wait(TURN / 2 - 10)
    assert world.pinged() == []
    await world.wait(15)
    assert world.pinged() == [world.ann.id]
    await world.say(world.ann, "fjord")
    assert world.pinged() == []


async def test_a_computer_s_move_follows_the_chat_down(world):
    await world.slash(world.ann, "lingo start", bots=1, skill="easy")
    await world.say(world.ann, "crane")
    remark = await world.say(world.cat, "good luck, all")
    await world.wait(2)
    assert len(guesses(world)) == 2
    assert is_below(world, remark)


async def test_neither_a_bot_nor_a_webhook_can_move(world):
    await world.slash(world.ann, "lingo start", turns="open")
    other_bot = world.guild.add_member(world.env.create_user("robot", bot=True))
    await world.say(other_bot, "spray")
    await world.guild.create_webhook(world.channel, "relay").send("fjord")
    await world.say(world.bob, "crane")
    assert guesses(world) == ["crane"]


async def test_a_mention_of_its_role_that_it_cannot_read_gets_advice(make_world):
    world = await make_world(secrets="guava")
    await world.slash(world.ann, "lingo start")
    await world.say(world.ann, "crane")
    assert len(world.messages()) == 1
    (own,) = [role for role in world.env.bot.get_guild(world.guild.id).me.roles if role.managed]
    await world.say(world.ann, f"<@&{own.id}> crane")
    assert "not my role" in world.messages()[-1]


@pytest.mark.logs_errors
async def test_a_move_that_cannot_be_saved_gets_a_warning_sign(world):
    await world.slash(world.ann, "lingo start")
    async with world.storage.full(world.env.bot.app.database):
        said = await world.say(world.ann, "crane")
    assert (said.reactions, guesses(world)) == (["⚠️"], [])


async def test_a_board_that_cannot_be_posted_again_is_edited(world):
    await world.slash(world.ann, "lingo start")
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await world.say(world.ann, "crane")
    assert "CRANE" in world.board()


async def test_a_move_that_a_restart_left_unshown_still_gets_its_board_below_it(world):
    await world.slash(world.ann, "lingo start")
    world.env.inject_error("POST", "/channels/*/messages", status=429, times=1)
    said = await world.say(world.ann, "crane")
    assert not is_below(world, said)
    await world.restart()
    assert is_below(world, said)
