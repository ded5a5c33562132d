"""Each scene is played once to find its requests. Then Discord refuses each of them in turn."""

import re

import pytest

from tests.harness.mishaps import TURN, guesses, live_boards, refusing
from wordbot.messaging.outbox import RETRY_SECONDS

# A status, a code, and whether every later request of the scene is refused too.
FAULTS = {
    "rate limited": (429, 0, False),
    "server error": (500, 0, False),
    "unknown interaction": (404, 10062, False),
    "missing permission": (403, 50013, False),
    "outage": (503, 0, True),
}
SCENES = []


def scene(*calls):
    """A generator that sets up, yields, does something that makes `calls`, yields and checks."""

    def register(play):
        SCENES.append(pytest.param(play, list(calls), id=play.__name__))

    return register


CALLBACK = "POST /interactions/*/*/callback"
FOLLOW_UP = "POST /webhooks/*/*"
EDIT_ANSWER = "PATCH /webhooks/*/*/messages/@original"
POST = "POST /channels/*/messages"
DELETE_ANSWER = "DELETE /webhooks/*/*/messages/@original"
EDIT = "PATCH /channels/*/messages/*"

OPEN_DM = "POST /users/@me/channels"


class Table:
    """A channel and two players, fresh for each take."""

    def __init__(self, world):
        self.world = world
        self.channel = world.guild.create_text_channel("table")
        self.ann, self.bob = world.member("ann"), world.member("bob")

    async def start(self, *, with_bob=False):
        # Or Bob's joining would ping Ann, and clearing that away would be part of every scene.
        self.world.sql("INSERT INTO preferences VALUES (?, FALSE, FALSE, TRUE)", self.ann.id)
        await self.ann.slash(self.channel, "lingo start")
        if with_bob:
            await self.bob.slash(self.channel, "lingo join")

    async def tap(self, member, label):
        return await member.click(self.world.board(self.channel).message, label=label)

    @property
    def game(self):
        return self.world.game(self.channel)

    @property
    def guesses(self):
        return guesses(self.world, self.channel)


@scene(CALLBACK, FOLLOW_UP)
async def a_start_with_a_remark(table):
    yield
    await table.ann.slash(table.channel, "wheel start", rounds=2)
    yield
    assert table.game.seating.people == [table.ann.id]


@scene(POST, CALLBACK, POST, DELETE_ANSWER)
async def a_tap_on_a_buried_board(table):
    await table.start(with_bob=True)
    form = await table.tap(table.ann, "Guess")
    await table.world.chat(table.channel)
    yield
    await table.ann.submit_modal(form, {"your_guess": "gulag"})
    yield
    assert table.guesses == ["gulag"]


@scene(CALLBACK, FOLLOW_UP, DELETE_ANSWER)
async def a_command_under_chat(table):
    await table.start(with_bob=True)
    await table.world.chat(table.channel)
    yield
    await table.ann.slash(table.channel, "lingo guess", word="gulag")
    yield
    assert table.guesses == ["gulag"]


@scene(EDIT_ANSWER, CALLBACK)
async def a_guess_by_command(table):
    await table.start(with_bob=True)
    yield
    await table.ann.slash(table.channel, "lingo guess", word="gulag")
    yield
    assert table.guesses == ["gulag"]
    assert table.game.current == table.bob.id


@scene(CALLBACK)
async def a_guess_by_form(table):
    await table.start()
    form = await table.tap(table.ann, "Guess")
    yield
    await table.ann.submit_modal(form, {"your_guess": "gulag"})
    yield
    assert table.guesses == ["gulag"]


@scene(CALLBACK, CALLBACK)
async def a_form_and_a_refusal(table):
    await table.start(with_bob=True)
    yield
    await table.tap(table.ann, "Guess")
    await table.bob.slash(table.channel, "lingo guess", word="gulag")
    yield
    assert table.guesses == []


@scene(EDIT_ANSWER, FOLLOW_UP)
async def a_turn_running_out(table):
    await table.start(with_bob=True)
    yield
    await table.world.wait(TURN)
    yield
    assert table.game.current == table.bob.id
    assert table.game.seating[table.ann.id].missed == 1


@scene(EDIT_ANSWER, CALLBACK)
async def a_newcomer_who_must_wait(table):
    await table.start(with_bob=True)
    cat = table.world.member("cat")
    yield
    await cat.slash(table.channel, "lingo guess", word="gulag")
    yield
    assert table.game.seating.people == [table.ann.id, table.bob.id, cat.id]


@scene(POST, DELETE_ANSWER)
async def a_guess_by_direct_message(table):
    table.ann = table.ann.user
    table.channel = table.ann.dm_channel
    await table.ann.slash("lingo start")
    yield
    await table.ann.send_dm("gulag")
    yield
    assert table.guesses == ["gulag"]


@scene(OPEN_DM, POST, CALLBACK)
async def an_invitation_to_challenge(table):
    yield
    await table.ann.slash(table.channel, "challenge")
    yield
    await table.ann.slash(table.channel, "challenge")
    await table.ann.send_dm("guava")
    assert table.game.picker == table.ann.id


@scene(POST, POST, EDIT)
async def a_challenge(table):
    await table.ann.slash(table.channel, "challenge")
    yield
    await table.ann.send_dm("guava")
    await table.world.wait(1.5)
    yield
    assert table.game.moves > 0


@scene(CALLBACK, EDIT_ANSWER)
async def an_export(table):
    await table.start()
    yield
    await table.ann.slash(table.channel, "wordbot export-my-data")
    yield
    assert table.game.moves == 0


async def take(world, play, number=None, fault=None):
    """Play the scene with its `number`th request refused. Gives the requests that it made."""
    table, made = Table(world), []

    def choose(method, path):
        path = re.sub(r"/[^/]*\d[^/]*", "/*", path)
        made.append(f"{method} {path}")
        if fault and (len(made) > number if fault[2] else len(made) == number + 1):
            return fault[:2]
        return None

    steps = play(table)
    await anext(steps)
    with refusing(choose):
        await anext(steps)
    await world.wait(RETRY_SECONDS[0])
    await anext(steps, None)

    # Waiting mends a passing fault. After any other, the channel can at least be played in.
    if fault and fault[0] in (403, 404):
        await finish(table)
        assert "GUAVA" in world.board(table.channel)
    else:
        assert (
            world.sql(
                "SELECT id FROM games JOIN boards ON game_id = id WHERE shown_version < version"
            )
            == []
        )
        assert len(live_boards(world, table.channel)) == (not table.game.outcome)
        await finish(table)
    return made


async def finish(table):
    where = [table.channel] if table.channel.guild else []
    await table.ann.slash(*where, f"{table.game.options.kind} stop")
    assert table.game.outcome


@pytest.mark.parametrize(("play", "calls"), SCENES)
async def test_no_refusal_loses_a_move_or_strands_a_channel(world, subtests, play, calls):
    assert await take(world, play) == calls
    for number, call in enumerate(calls):
        for name, fault in FAULTS.items():
            with subtests.test(f"{name} at {call}"):
                made = await take(world, play, number, fault)
                assert len(made) <= len(calls) + 3
