"""Real processes behind a real PgBouncer."""

import signal

import pytest

from tests.harness.cable import Cable, Moment
from tests.harness.crashes import lift_rate_limits
from tests.harness.failover import Fleet, Players
from tests.harness.loopback.playing import guess_is_shown, say, start_pair
from tests.harness.payloads import ANN, Channel, guild_on
from tests.harness.process import WORDBOT
from tests.harness.storage import OnPostgres
from wordbot.hosting.supervision import FATAL_STATUS

HERE = Channel(10, guild_on(0))


@pytest.fixture
def port(postgres):
    with postgres.pooler("session") as port:
        yield port


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen"])
async def test_in_session_mode_one_bot_plays_and_its_standby_takes_over(
    postgres, port, host, discord, end
):
    fleet, url = Fleet(host), postgres.url(OnPostgres(postgres, migrated=False).name, port)
    owner = await fleet.start(0, WORDBOT_DATABASE_URL=url)
    standby = await fleet.stand_by(0, WORDBOT_DATABASE_URL=url)
    await start_pair(discord, HERE)
    owner.child.send_signal(end)
    await standby.logs("Ready as")
    await guess_is_shown(discord, HERE, ANN, "gulag")


async def test_a_bot_ends_the_backends_that_the_pooler_still_holds_for_it(port, host, discord):
    with Cable(host.storage, port) as cable:
        owner = await Fleet(host).start(0, WORDBOT_DATABASE_URL=cable.url)
        cable.cut_at_the_bots_end()
        await owner.logs("The database is back")
        assert not (await say(discord, HERE, ANN, "lingo start")).private
        assert len(discord.gateway.identified) == 1


@pytest.mark.parametrize(
    ("moment", "verdict"), [(Moment.SENT, "that did not count"), (Moment.DONE, "that counted")]
)
async def test_a_cut_in_mid_commit_loses_and_doubles_no_move(port, host, discord, moment, verdict):
    lift_rate_limits(discord)
    with Cable(host.storage, port) as cable:
        await Fleet(host).start(0, WORDBOT_DATABASE_URL=cable.url)
        cable.cut_at_commit("gulag", moment)
        async with Players(host, channels=1) as players:
            await players.all_hear("I'm checking")
            cable.mend()
            await players.all_move()
    assert players.audit() > 2
    assert any(f"I've checked: {verdict}." in request.text for request in discord.requests)


async def refusal(host, url):
    process = host.launch([WORDBOT, "run", "--on-fatal", "exit"], WORDBOT_DATABASE_URL=url)
    assert await process.exit_code() == FATAL_STATUS
    (sentence,) = process.output.splitlines()
    assert "sesame" not in sentence
    return sentence


async def test_a_wrong_password_is_named(postgres, port, host):
    url = postgres.url(host.storage.name, port).replace("open", "shut")
    assert "refused the login" in await refusal(host, url)


@pytest.mark.parametrize(
    ("mode", "in_turn"), [("transaction", 0), ("transaction", 1), ("statement", 0)]
)
async def test_any_other_mode_is_refused_by_name(postgres, host, discord, mode, in_turn):
    empty = OnPostgres(postgres, migrated=False)
    with postgres.pooler(mode, server_round_robin=in_turn, min_pool_size=4) as port:
        for _start in range(2):  # the second finds backends waiting
            sentence = await refusal(host, postgres.url(empty.name, port))
            assert "transaction mode" in sentence and "PgBouncer" in sentence
    assert empty.tables() == [] and not discord.requests
