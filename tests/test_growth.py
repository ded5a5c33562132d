"""With ten times the data, an answer asks the database for no more, unless its job has grown."""

from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import delete, insert

from tests.harness import dailies, moderating
from tests.harness.crowded_race import CrowdedRace
from tests.harness.meter import metered
from tests.harness.racing import try_of, until_the_round_ends
from tests.harness.ratings import race, ratings
from tests.harness.seeding import add_blank_games, repeat_game
from tests.harness.storage import OnPostgres
from tests.harness.waiting import until
from wordbot.database.database import save
from wordbot.engine.actions import Stop
from wordbot.engine.contest import Result
from wordbot.engine.options import Kind, Mode, Options
from wordbot.engine.rating import Finish, rate
from wordbot.engine.registry import definition_of
from wordbot.features.daily.cards.display import PAUSE_SECONDS
from wordbot.features.daily.results.owed import OwedResults
from wordbot.features.daily.results.results import DailyResults
from wordbot.features.daily.tables import daily_days, daily_streaks, daily_words
from wordbot.features.daily.words import owe_results
from wordbot.features.packs.packs import Packs
from wordbot.features.privacy.privacy import note_joined
from wordbot.features.settings.servers import servers
from wordbot.features.stats.results import FinishedGame, add_results
from wordbot.play.pack_contents import PackContents

TODAY = "2026-01-01"
FEW, MANY = 200, 2000
"""With fewer rows than this, PostgreSQL would rightly read whole tables."""


def assert_flat(small, large):
    assert 0 < large.queries <= small.queries
    assert large.visited <= 1.5 * small.visited + 50


def assert_linear(small, large):
    assert small.visited < large.visited <= 11 * small.visited
    assert large.queries <= 11 * small.queries


def last_game(world):
    return world.sql("SELECT max(id) FROM games")[0][0]


async def win(world, member, channel=None):
    await world.slash(member, "lingo start", channel)
    await world.slash(member, "lingo guess", channel, word="guava")
    return last_game(world)


async def lose(world, member, channel=None):
    await world.slash(member, "lingo start", channel, attempts=3)
    for word in dailies.MISSES[:3]:
        await world.slash(member, "lingo guess", channel, word=word)
    return last_game(world)


async def with_histories(world, game_id, cost_of):
    """What `cost_of` gives once that game has been played few times, and then many."""
    await repeat_game(world, game_id, FEW)
    small = await cost_of()
    await repeat_game(world, game_id, MANY - FEW, after=FEW)
    return small, await cost_of()


async def test_a_setting_costs_the_same_among_more_servers(world):
    async def cost_among(numbers, seconds):
        def add(connection):
            ids, day = [{"guild_id": number << 22} for number in numbers], world.env.now().date()
            connection.execute(insert(servers), ids)
            connection.execute(
                insert(daily_words).values(day=day, language="en", word="guava"), ids
            )
            for row in ids:
                owe_results(connection, row["guild_id"], day)

        await world.env.bot.app.database.transact(add)
        world.sql("ANALYZE")
        async with metered(world) as cost:
            await world.configure("turn-length", seconds)
            await world.wait(1)
        return cost

    await dailies.play(world, world.ann, TODAY)
    small, large = await cost_among(range(1, FEW), "60"), await cost_among(range(FEW, MANY), "30")
    assert_flat(small, large)
    assert large.visited < MANY


@pytest.mark.parametrize("asking", ["list", "autocomplete"])
async def test_naming_packs_reads_none_of_their_words(world, asking):
    async def ask(guild, channel, admin):
        if asking == "list":
            return (await world.slash(admin, "wordbot-admin pack list", channel)).text
        return str(await admin.autocomplete(channel, "lingo start", "pack", "pa"))

    async def cost_with(size):
        guild, words = world.env.create_guild(), Random(1).randbytes(4 * size).hex(" ", 4)
        place = (
            guild,
            guild.create_text_channel("games"),
            world.member("a", guild, manage_guild=True),
        )
        await ask(*place)
        for name in ("pack1", "pack2", "pack3"):
            await world.env.bot.app[Packs].save(guild.id, name, PackContents(size, 0, words, "[]"))
        async with metered(world) as cost:
            assert "pack3" in await ask(*place)
        return cost

    small, large = await cost_with(10_000), await cost_with(100_000)
    assert_flat(small, large)
    assert large.read <= 1.5 * small.read


async def test_a_guess_costs_the_same_after_more_dailies(world):
    async def cost_of_a_guess():
        await world.slash(world.ann, "lingo start")
        async with metered(world) as cost:
            assert "CRANE" in await world.slash(world.ann, "lingo guess", word="crane")
        await world.slash(world.ann, "lingo stop")
        return cost

    await dailies.play(world, world.ann, TODAY)
    assert_flat(*await with_histories(world, last_game(world), cost_of_a_guess))


async def test_a_reminder_costs_the_same_after_more_dailies(world):
    async def cost_for(member, hour):
        await world.wait_until(f"2026-01-02T{hour - 1}:59")
        async with metered(world) as cost:
            await world.wait(120)
        assert len(dailies.reminders(world, member)) == 1
        return cost

    for member, count, hour in ((world.ann, FEW, 11), (world.bob, MANY, 12)):
        await dailies.play(world, member, TODAY, *dailies.MISSES[:6])
        await dailies.remind(world, member, hour)
        world.sql("UPDATE skills SET skill = 50")  # or every copy would be graded
        await repeat_game(world, last_game(world), count)
    assert_flat(await cost_for(world.ann, 11), await cost_for(world.bob, 12))


@pytest.mark.parametrize("asking", ["daily", "stats", "share"])
async def test_a_streak_costs_the_same_when_it_is_longer(world, asking):
    async def cost_for(member, earlier):
        await dailies.play(world, member, TODAY)
        world.sql("UPDATE skills SET skill = 50")
        await repeat_game(world, last_game(world), earlier)
        channel = world.guild.create_text_channel(f"streak-{earlier}")
        board = await world.slash(member, "daily", channel)
        async with metered(world) as cost:
            if asking == "share":
                await world.tap(member, "Share", on=board)
                await world.wait(PAUSE_SECONDS)
                assert f"streak {earlier + 1:,}" in dailies.cards(world, channel)[-1]
            else:
                assert f"best {earlier + 1:,}" in await world.slash(member, asking, channel)
        return cost

    assert_flat(await cost_for(world.ann, FEW), await cost_for(world.bob, MANY))


async def test_a_days_results_cost_the_same_when_the_groups_streak_is_longer(world):
    async def cost_after(earlier):
        def add(connection):
            past = [day - timedelta(ago) for ago in range(1, earlier + 1)]
            days = [{"guild_id": world.guild.id, "day": each} for each in past]
            word = {"language": "en", "word": "guava", "posted": True}
            save(connection, daily_words, [row | word for row in days])
            save(connection, daily_days, [row | {"solved": True} for row in days])
            connection.execute(delete(daily_streaks))

        app, day = world.env.bot.app, world.env.now().date()
        await app.database.transact(add)
        world.sql("ANALYZE")
        await dailies.play(world, world.ann, str(day))
        async with metered(world) as cost:
            (results,) = await app[DailyResults].of(world.guild.id, day)
        assert results.honours.group_streak == earlier + 1
        await world.wait(24 * 3600)
        return cost

    assert_flat(await cost_after(FEW), await cost_after(MANY))


async def test_waiting_for_a_daily_costs_the_same_after_more_have_finished(world):
    async def cost_of_asking():
        world.sql("UPDATE daily_plays SET day = ?", TODAY)
        world.sql("VACUUM ANALYZE" if isinstance(world.storage, OnPostgres) else "ANALYZE")
        owed, now = world.env.bot.app[OwedResults], world.env.now()
        async with metered(world) as cost:
            assert await owed.is_being_played(world.guild.id, now.date(), now - timedelta(hours=1))
        return cost

    await world.slash(world.bob, "daily")
    await dailies.play(world, world.ann, TODAY)
    assert_flat(*await with_histories(world, last_game(world), cost_of_asking))


@pytest.mark.parametrize("since", [None, win, lose])
async def test_leaving_costs_the_same_after_more_games(world, since):
    async def cost_of_leaving():
        await lose(world, world.ann)
        await world.slash(world.ann, "lingo start", turns="open")
        await world.slash(world.ann, "lingo guess", word="crane")
        await world.wait(5)
        if since:
            await since(world, world.ann, elsewhere)
        async with metered(world) as cost:
            await world.slash(world.ann, "lingo leave")
        assert world.game().outcome
        return cost

    elsewhere = world.guild.create_text_channel("elsewhere")
    assert_flat(*await with_histories(world, await lose(world, world.ann), cost_of_leaving))


async def test_a_ban_costs_the_same_after_more_games(world):
    async def cost_of_a_ban():
        await world.slash(world.ann, "lingo start")
        async with metered(world) as cost:
            await moderating.do(world, mod, "ban", world.ann)
        assert world.game().outcome
        await moderating.do(world, mod, "unban", world.ann)
        return cost

    mod = moderating.moderator(world)
    assert_flat(*await with_histories(world, await win(world, world.ann), cost_of_a_ban))


async def test_a_challenge_costs_the_same_after_more_games(world):
    async def cost_of_asking():
        async with metered(world) as cost:
            assert "I've sent you a DM" in await world.slash(world.ann, "challenge")
        return cost

    await cost_of_asking()
    assert_flat(*await with_histories(world, await win(world, world.ann), cost_of_asking))


async def test_joining_a_server_costs_the_same_among_more_group_dms(world):
    async def cost_among(numbers):
        app = world.env.bot.app
        await app.database.write(insert(servers), [{"guild_id": -n << 22} for n in numbers])
        world.sql("ANALYZE")
        async with metered(world) as cost:
            await note_joined(app, world.guild.id)
        return cost

    assert_flat(await cost_among(range(1, FEW)), await cost_among(range(FEW, MANY)))


@pytest.mark.parametrize("game", ["shared", "daily"])
async def test_a_start_costs_the_same_after_more_games(world, game):
    async def cost_of_a_start():
        async with metered(world) as cost:
            await world.restart()
            await world.wait(5)
        return cost

    await (dailies.play(world, world.ann, TODAY) if game == "daily" else win(world, world.ann))
    world.sql("UPDATE skills SET skill = 50")
    await world.wait(3600)  # until its tokens have been dropped
    assert_flat(*await with_histories(world, last_game(world), cost_of_a_start))


async def test_a_void_costs_the_same_among_more_members(world):
    async def cost_among(numbers):
        game_id = await win(world, world.ann)
        definition, now = world.game().definition, world.env.now()
        others = [Result(number, True, 3, 0, False, True) for number in numbers]
        games = [FinishedGame(game_id, definition, others, now, now.date())]
        await world.env.bot.app.database.transact(lambda on: add_results(on, world.guild.id, games))
        world.sql("ANALYZE")
        await win(world, world.bob)
        async with metered(world) as cost:
            assert "voided 1 result" in await moderating.void(world, mod, world.bob, "Today")
        return cost

    mod = moderating.moderator(world)
    small, large = await cost_among(range(1, FEW)), await cost_among(range(FEW, MANY))
    assert_flat(small, large)


@pytest.mark.parametrize("request_", ["void", "forget"])
async def test_taking_away_more_challenges_needs_no_more_statements(world, request_):
    async def cost_with(member, count):
        def add(connection):
            ids = range(100 * count, 101 * count)
            add_blank_games(connection, ids)
            for id in ids:
                result = Result(member.id, False, 3, 0, False, True, f"word{id}")
                game = FinishedGame(id, challenge, [result], now, now.date())
                add_results(connection, world.guild.id, [game])

        now = world.env.now()
        await world.env.bot.app.database.transact(add)
        assert len(world.sql("SELECT id FROM stumpers")) >= count
        async with metered(world) as cost:
            if request_ == "void":
                await moderating.void(world, mod, member, "All time")
            else:
                await moderating.forget(world, member)
        assert not world.sql("SELECT id FROM stumpers")
        return cost

    mod = moderating.moderator(world)
    challenge = definition_of(Options(Kind.WHEEL, mode=Mode.CHALLENGE))
    small, large = await cost_with(world.ann, 3), await cost_with(world.bob, 30)
    assert large.queries <= small.queries


async def test_a_void_takes_many_parties_at_once(world):
    """On PostgreSQL its one transaction has ten seconds."""

    async def cost_with(member, parties):
        party = CrowdedRace(world, 5)
        party.members[1] = member
        await party.begin("party", games="lingo")
        game = await party.running()
        for each in (member, *party.members[2:], world.ann):
            await world.wait(8)
            await party.act(try_of(game, each.id, game.contest.answer.text))
        await until_the_round_ends(world)
        await party.act(Stop(world.ann.id))
        await repeat_game(world, party.id, parties - 1)
        async with metered(world) as cost:
            await moderating.void(world, mod, member, "All time")
        runner_up = party.members[2].id
        for table in ("results", "season_scores"):
            query = f"SELECT place, count(*) FROM {table} WHERE player_id = ? GROUP BY place"
            assert world.sql(query, runner_up) == [(1, parties)]
        gold = "SELECT times FROM honours WHERE player_id = ? AND honour = 'gold'"
        assert world.sql(gold, runner_up) == [(parties,)]
        return cost

    mod = moderating.moderator(world)
    small, large = await cost_with(world.bob, 3), await cost_with(world.cat, FEW)
    assert large.queries - small.queries < FEW / 2


@pytest.mark.parametrize("game", ["shared", "daily"])
@pytest.mark.parametrize("request_", ["forget", "export"])
async def test_erasure_and_export_are_linear(world, game, request_):
    for member, count in ((world.ann, FEW), (world.bob, MANY)):
        if game == "daily":
            await dailies.play(world, member, TODAY, "crane", "spoil")
        else:
            await lose(world, member)
        await repeat_game(world, last_game(world), count)

    async def cost_for(member):
        async with metered(world) as cost:
            if request_ == "forget":
                await moderating.forget(world, member)
            else:
                await world.slash(member, "wordbot export-my-data")
        assert bool(world.tables_mentioning(member.id)) == (request_ == "export")
        return cost

    assert_linear(await cost_for(world.ann), await cost_for(world.bob))


async def test_rating_again_after_a_void_is_linear_and_takes_many_games_at_once(world):
    order, mod = (world.ann, world.bob, world.cat), moderating.moderator(world)
    early = world.member("dev"), world.member("eve")
    for member in early:
        await race(world, member, world.admin)
    elsewhere = await win(world, world.admin)
    await race(world, *order)
    voiding = iter(early)
    # Other servers' games, without which PostgreSQL would rightly read the whole table.
    world.sql(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers"
        " WHERE n < 20000)"
        " INSERT INTO finishes (game_id, player_id, guild_id, counted_on, place, counts, mu, games)"
        " SELECT ?, n, n / 100, ?, 1, true, 25, 1 FROM numbers",
        *(elsewhere, TODAY),
    )

    async def cost_of_a_void():
        async with metered(world) as cost:
            await moderating.void(world, mod, next(voiding), "All time")
            await until(lambda: not world.sql("SELECT 1 FROM jobs WHERE kind = 'rating'"))
        return cost

    small, large = await with_histories(world, last_game(world), cost_of_a_void)
    assert_linear(small, large)
    assert large.queries < MANY / 3
    expected = {}
    for _game in range(1 + MANY):
        expected = rate([Finish(member.id, at) for at, member in enumerate(order)], expected)
    shown = {player: (score, games) for player, (score, _trend, games) in ratings(world).items()}
    assert shown == {player: (each.score, each.games) for player, each in expected.items()}


async def test_a_partys_end_needs_no_more_statements_for_more_players(world):
    async def cost_with(players):
        party = CrowdedRace(world, players)
        await party.begin("party", games="lingo")
        await party.solve_round()
        await until_the_round_ends(world)
        async with metered(world) as cost:
            await party.act(Stop(world.ann.id))
        booked = world.sql("SELECT id FROM finishes WHERE game_id = ? AND mu > 0", party.id)
        assert len(booked) == players
        return cost

    small, large = await cost_with(10), await cost_with(100)
    assert 0 < large.queries <= small.queries
