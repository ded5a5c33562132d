"""Each place keeps its own data, for a stated time, and everyone can get at their own."""

import json

from tests.harness.mishaps import DAY
from tests.harness.moves import COMPUTER_MOVE, newest_private
from tests.harness.user_installs import OTHER_SERVER


async def bob_wins(world, channel=None):
    await world.slash(world.ann, "lingo start", channel)
    await world.fill(world.bob, "Guess", "guava", on=world.board(channel))


def rows_about(world, guild_id):
    tables = [t for t in world.storage.tables() if "guild_id" in world.storage.columns(t)]
    return sum(len(world.sql(f"SELECT 1 FROM {t} WHERE guild_id = ?", guild_id)) for t in tables)


async def test_nothing_leaks_between_places(group, installs):
    server, other, outside = (group.guild.create_text_channel(name) for name in "abc")
    installs.group_dm(other)
    installs.without_bot(outside)
    await bob_wins(group)
    assert "bob" in await group.slash(group.ann, "leaderboard")
    here = await group.slash(group.ann, "stats", member=group.bob.user)
    assert "in this DM" in here and "100%" in here
    for channel in (server, other, outside):
        assert "bob" not in await group.slash(group.ann, "leaderboard", channel)
        assert "100%" not in await group.slash(group.ann, "stats", channel, member=group.bob.user)


async def test_a_friend_without_the_app_reaches_stats_export_and_erasure(group):
    async def from_help(label):
        page = await group.tap(group.bob, "Help, stats and privacy")
        assert page.private and "integration_type=1" in page.buttons["Add to my account"]["url"]
        return await group.tap(group.bob, label, on=page)

    await bob_wins(group)
    assert "100%" in await from_help("Stats")
    assert "bob" in await from_help("Leaderboard")
    assert "High contrast: off" in (await from_help("Preferences")).buttons

    exported = (await from_help("Export my data")).file("wordbot-data.json").decode()
    ((token,),) = group.sql("SELECT token FROM boards")
    assert token not in exported and "token" not in exported
    for table in ("results", "totals", "standings", "names"):
        assert json.loads(exported)[table][0]["guild_id"] == -group.channel.id

    await group.tap(group.bob, "Yes, forget me", on=await from_help("Forget me"))
    assert group.tables_mentioning(group.bob.id) == []


async def test_a_group_is_erased_after_ninety_days_without_play(group):
    await bob_wins(group)
    await group.slash(group.ann, "daily")
    await group.slash(group.ann, "lingo start", pace="slow")
    await group.wait(5 * DAY)
    await group.fill(group.ann, "Guess", "gulag", on=group.board())
    await group.wait(89 * DAY)
    assert rows_about(group, -group.channel.id)
    await group.wait(DAY + 1)
    assert rows_about(group, -group.channel.id) == 0
    assert group.sql("SELECT count(*) FROM moves") == [(0,)]
    assert "over" in await group.tap(group.ann, "Guess")


async def test_a_server_that_adds_the_bot_keeps_its_stats_and_its_game(group, installs):
    installs.without_bot(group.channel)
    await bob_wins(group)
    await group.slash(group.ann, "lingo start", bots=1, skill="easy")
    await group.fill(group.ann, "Guess", "gulag")
    await group.restart(down_for=3600)
    await group.wait(10 * COMPUTER_MOVE)
    assert group.game().moves == 1

    installs.with_bot(group.channel)
    group.env.create_guild(id=OTHER_SERVER)
    await group.env.settle()
    await group.wait(2 * COMPUTER_MOVE)
    assert group.game().moves == 2 and "is thinking" not in group.board()
    assert rows_about(group, -OTHER_SERVER) == 0
    assert group.sql("SELECT DISTINCT venue FROM standings") == [(OTHER_SERVER,)]


async def test_a_server_that_adds_the_bot_again_has_all_that_was_played(group, installs):
    world, guild = group, group.guild
    channel = guild.create_text_channel("games")

    async def evening(guild_id):
        await bob_wins(world, channel)
        asked = await world.ann.slash(channel, "challenge", game="lingo")
        if guild_id > 0:
            await world.fill(world.ann, "Type it here", "guava", on=world.answer(asked))
        else:
            await world.submit(world.ann, asked, "guava")
        await world.wait(10 * COMPUTER_MOVE)
        board = await world.slash(world.bob, "daily", channel)
        await world.fill(world.bob, "Guess", "guava", on=board)
        assert world.sql("SELECT 1 FROM stumpers WHERE guild_id = ?", guild_id)

    def figures(query):
        return sorted(world.sql(f"{query} AND player_id = ?", world.bob.id))

    installs.members.add(world.bob.id)
    await evening(guild.id)
    standings = figures("SELECT board, period, 2 * score, 2 * games FROM standings WHERE TRUE")
    stumpers = sorted(world.sql("SELECT period, word FROM stumpers WHERE shown"))
    world.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await world.env.settle()
    installs.without_bot(channel, guild.id)
    await evening(-guild.id)
    installs.with_bot(channel)
    for _ in range(2):
        await world.restart()
        assert rows_about(world, -guild.id) == 0
        totals = "SELECT games, wins, streak, best_streak FROM totals WHERE game = 'all'"
        assert figures(totals) == [(4, 4, 4, 4)]
        assert figures("SELECT board, period, score, games FROM standings WHERE TRUE") == standings
        assert len(figures("SELECT 1 FROM lingo_wins WHERE wins % 2 = 0")) == 1
        assert sorted(world.sql("SELECT period, word FROM stumpers WHERE shown")) == stumpers
    assert "4 wins" in await world.slash(world.bob, "stats", channel)
    assert "GUAVA" in await world.slash(world.bob, "daily", channel)


async def test_a_member_whose_answers_are_private_is_told_why_and_plays_solo(elsewhere, installs):
    world, ann = elsewhere, elsewhere.ann
    installs.muted.add(ann.id)
    offer = await world.slash(ann, "lingo start", bots=1, skill="easy")
    assert "Use External Apps" in offer and world.sql("SELECT * FROM games") == []
    await world.tap(ann, "Play solo", on=offer)
    await world.slash(ann, "lingo guess", word="gulag")
    await world.wait(COMPUTER_MOVE)
    assert "GULAG" in newest_private(world).alt and "is thinking" not in newest_private(world)

    installs.members.add(world.bob.id)
    await world.slash(world.bob, "lingo start")
    await world.fill(ann, "Guess", "guava")
    assert f"<@{ann.id}>" in world.board() and "GUAVA" in world.board()
    assert "Play solo" in (await world.tap(ann, "Play again")).buttons


async def test_a_solo_challenge_plays_out_on_its_private_board(elsewhere, installs):
    world = elsewhere
    installs.muted.add(world.ann.id)
    offer = await world.slash(world.ann, "challenge", game="lingo")
    await world.fill(world.ann, "Play solo", "guava", on=offer)
    await world.wait(10 * COMPUTER_MOVE)
    assert "Play again" in newest_private(world).buttons and world.public() == []


async def test_only_an_application_with_user_install_offers_its_commands_there(group):
    commands = {c["name"]: c for c in group.env.backend.commands[None].values()}
    for for_servers in map(commands.pop, ("wordbot-admin", "wordbot-mod", "night")):
        assert (for_servers["integration_types"], for_servers["contexts"]) == ([0], [0])
    for command in commands.values():
        assert (command["integration_types"], command["contexts"]) == ([0, 1], [0, 1, 2])


async def test_a_server_that_adds_the_bot_is_dealt_no_word_that_it_has_seen(make_world, installs):
    words = ["chide", "crane", "guava", "gulag", "moist", "slate", "stork", "train", "trout"]
    world, dealt = await make_world(secrets="\n".join(words)), []
    installs.members.add(world.ann.id)

    async def play_three():
        for _game in range(3):
            await world.slash(world.ann, "lingo start")
            dealt.append(world.game().contest.answer.text)
            await world.fill(world.ann, "Guess", dealt[-1])
            await world.wait(5)

    await play_three()
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    installs.without_bot(world.channel, world.guild.id)
    await play_three()
    installs.with_bot(world.channel)
    await world.restart()
    unseen = set(words) - set(dealt)
    await play_three()
    assert set(dealt[-3:]) <= unseen
    assert world.tables_mentioning(-world.guild.id) == []


async def test_help_says_which_commands_need_the_bot_in_a_server(group):
    needs = "work only in a server that has added me"
    assert needs in await group.slash(group.ann, "wordbot help")
    at_home = group.guild.create_text_channel("at-home")
    assert needs not in await group.slash(group.ann, "wordbot help", at_home)
