"""Real processes that share only a PostgreSQL server, as if each had a machine of its own."""

import asyncio
import signal
from collections import Counter
from datetime import UTC, datetime

import pytest

from tests.harness.cable import Cable, Moment
from tests.harness.crashes import lift_rate_limits
from tests.harness.failover import Fleet, Players, run_out_the_turn
from tests.harness.loopback import Loopback, until
from tests.harness.loopback.playing import guess_is_shown, say, start_pair
from tests.harness.payloads import ANN, BOB, Channel, dm_with, guild_on
from tests.harness.postgres import free_port
from tests.harness.process import SECRET, WORDBOT, get
from wordbot.features.daily.jobs import REMIND
from wordbot.play.states import load_game

pytestmark = pytest.mark.usefixtures("postgres")

HERE, THERE = Channel(10, guild_on(0)), Channel(11, guild_on(1))


@pytest.fixture
async def discord():
    async with Loopback(shards=2) as loopback:
        yield loopback


@pytest.fixture
def fleet(host):
    return Fleet(host)


def was_denied(discord):
    """Whether any player has been told that a move did not count."""
    return any("did not count" in r.text and r.status == 200 for r in discord.requests)


async def test_kills_and_restarts_lose_and_double_no_move(fleet, host, discord, postgres):
    lift_rate_limits(discord)
    owners = list(await asyncio.gather(fleet.start(0), fleet.start(1)))
    async with Players(host, channels=6) as players:
        for shard in (0, 1, 0):
            standby = await fleet.stand_by(shard)
            await players.all_move()
            await owners[shard].kill()
            await standby.logs("Ready as")
            owners[shard] = standby
            await players.all_move()

        standby = await fleet.stand_by(1)
        for how in ("fast", "immediate"):
            await asyncio.to_thread(postgres.stop, how)
            await players.all_hear("did not count")
            await asyncio.to_thread(postgres.start)
            await players.all_move()

        await standby.kill()
        await players.all_move()
    assert players.audit() > 50
    assert discord.gateway.too_soon == []
    for process in host.processes:
        assert "Traceback" not in process.output and "sesame" not in process.output, process.output


@pytest.mark.parametrize(
    ("moment", "verdict"), [(Moment.SENT, "that did not count"), (Moment.DONE, "that counted")]
)
async def test_a_cut_in_mid_commit_loses_and_doubles_no_move(fleet, host, discord, moment, verdict):
    lift_rate_limits(discord)
    with Cable(host.storage) as cable:
        await fleet.start(0, WORDBOT_DATABASE_URL=cable.url)
        cable.cut_at_commit("gulag", moment)
        async with Players(host, channels=1) as players:
            await players.all_hear("I'm checking")
            cable.mend()
            await players.all_move()
    assert players.audit() > 2
    assert any(f"I've checked: {verdict}." in request.text for request in discord.requests)


async def test_a_standby_keeps_off_discord_and_is_healthy(fleet, discord):
    owner, port = await fleet.start(0), free_port()
    requests = len(discord.requests)
    standby = await fleet.stand_by(0, WORDBOT_METRICS_PORT=port)
    assert await get(port, "/health") == (200, "ok\n")
    assert "wordbot_standby 1" in (await get(port, "/metrics"))[1]
    assert (len(discord.requests), len(discord.gateway.identified)) == (requests, 1)

    assert (await owner.stop())[0] == 0
    await standby.logs("Ready as")
    assert "wordbot_standby 0" in (await get(port, "/metrics"))[1]
    assert (await (await fleet.stand_by(0)).stop())[0] == 0


async def test_a_frozen_process_is_replaced_and_does_nothing_on_waking(fleet, host, discord):
    owner = await fleet.start(0)
    standby = await fleet.stand_by(0)
    await start_pair(discord, HERE)
    owner.child.send_signal(signal.SIGSTOP)
    await standby.logs("Ready as")
    await guess_is_shown(discord, HERE, ANN, "gulag")
    await discord.direct_message(ANN, "hello")
    run_out_the_turn(host, HERE)
    await until(lambda: host.query("SELECT 1 FROM moves WHERE action = 'tick'"))

    owner.child.send_signal(signal.SIGCONT)
    await owner.logs("Standing by")
    actions = Counter(action for (action,) in host.query("SELECT action FROM moves"))
    assert actions["tick"] == 1
    assert not was_denied(discord)

    await standby.kill()
    await until(lambda: owner.output.count("Ready as") == 2)
    await guess_is_shown(discord, HERE, ANN, SECRET)


async def test_a_process_cut_off_alone_never_contradicts_its_successor(fleet, host, discord):
    with Cable(host.storage) as cable:
        owner = await fleet.start(0, WORDBOT_DATABASE_URL=cable.url)
        standby = await fleet.stand_by(0)
        await start_pair(discord, HERE)
        cable.freeze()
        await standby.logs("Ready as")
        await guess_is_shown(discord, HERE, ANN, "gulag")
        await owner.logs("Leaving Discord")
        assert not was_denied(discord)
        cable.cut()
        await until(lambda: cable.refusals)
        cable.mend()
        await owner.logs("Standing by")


async def test_a_process_does_not_take_its_own_old_connection_for_a_rival(fleet, host, discord):
    with Cable(host.storage) as cable:
        owner = await fleet.start(0, WORDBOT_DATABASE_URL=cable.url)
        cable.cut_at_the_bots_end()
        await owner.logs("The database is back")
        assert not (await say(discord, HERE, ANN, "lingo start")).private
        assert len(discord.gateway.identified) == 1


async def test_nor_its_own_answer_to_an_interaction_that_came_twice(fleet, discord, postgres):
    owner = await fleet.start(0)
    await asyncio.to_thread(postgres.stop)
    await owner.logs("Lost touch")
    await discord.repeat(await discord.slash(HERE, ANN, "lingo start"))
    for _ in range(2):
        assert "did not count" in (await say(discord, HERE, BOB, "lingo start")).text
    assert "taken over" not in owner.output


async def test_a_standby_is_deaf_to_what_wakes_the_owner(fleet, host, discord):
    await fleet.start(1)
    standby = await fleet.stand_by(1)
    said, today = standby.output, datetime.now(UTC).date()
    host.query(
        "INSERT INTO daily_reminders (player_id, guild_id, hour, day, due_at)"
        " VALUES (?, ?, 0, ?, 0)",
        *(BOB, THERE.guild_id, str(today)),
    )
    host.query("SELECT pg_notify('wordbot', ?)", f"1 {REMIND.name}")  # for shard 1
    await until(lambda: host.query("SELECT 1 FROM daily_reminders WHERE sent_on IS NOT NULL"))
    assert len(discord.messages[dm_with(BOB).id]) == 1 and standby.output == said


async def test_a_database_is_not_transferred_from_under_a_bot(fleet, host):
    await fleet.start(1)
    transfer = host.launch([WORDBOT, "transfer", "copy.db"])
    assert await transfer.exit_code() == 1 and "A bot is running" in transfer.output
    assert not (host.folder / "copy.db").exists()


async def test_a_dm_wakes_the_process_that_has_its_server(fleet, host, discord, tmp_path):
    sleepy = tmp_path / "sleepy.py"
    sleepy.write_text(
        "from wordbot import cli; from wordbot.runtime import job_runner\n"
        "job_runner.POLL_SECONDS = 3600; cli.main()"
    )
    await asyncio.gather(*(fleet.start(shard, [sleepy, "run"]) for shard in (0, 1)))
    assert "DM" in (await say(discord, THERE, ANN, "challenge")).text
    await discord.direct_message(ANN, SECRET)
    await until(lambda: host.query("SELECT 1 FROM moves WHERE player_id < 0"))


async def test_a_standby_has_the_settings_and_packs_made_as_it_waited(fleet, host, discord):
    owner = await fleet.start(0)
    standby = await fleet.stand_by(0)
    discord.moderators.add(ANN)
    form = await discord.slash(HERE, ANN, "wordbot-admin pack paste", name="fruit")
    await (await discord.submit(form, "mango")).answered()
    await say(discord, HERE, ANN, "wordbot-admin settings")
    await (await discord.click(HERE, ANN, "wb:turn-length", "300")).answered()
    await owner.kill()
    await standby.logs("Ready as")
    await say(discord, HERE, BOB, "lingo start", pack="fruit")
    game = load_game(host.query("SELECT state FROM games")[0][0])
    assert (game.contest.answer.text, game.options.turn_seconds) == ("mango", 300)
