"""Who may see a game is stored, and erasure goes by that."""

import json
from dataclasses import replace

import pytest
from sqlalchemy import update

from tests.harness.parts import app_on
from tests.harness.tables import PHRASES, START, lingo, wheel_show
from wordbot.engine.options import Kind, Options, Picker
from wordbot.engine.setup import new_game
from wordbot.features.games.boards.store import BoardNote, BoardStore
from wordbot.features.privacy.erasure import erase_member
from wordbot.features.privacy.export import export
from wordbot.messaging.sent import Sent, Token
from wordbot.play.states import dump_game
from wordbot.play.store import GameStore
from wordbot.play.tables import games
from wordbot.runtime.places import Audience, Place

ANN, BOB, GUILD = 10**17, 10**17 + 1, 9 << 22


def game_of(starter):
    return new_game(Options(Kind.LINGO), starter, lingo("guava").context)


@pytest.mark.parametrize(
    ("place", "kept"),
    [
        (Place(10, GUILD), True),
        (Place(None, GUILD), True),
        (Place(10, None, Audience.GROUP), True),
        (Place(10, None, Audience.MEMBER), False),
        (Place(None, GUILD, Audience.MEMBER), False),
    ],
)
async def test_erasure_deletes_only_the_games_that_were_the_members_alone(database, place, kept):
    store = app_on(database)[GameStore]
    record = await store.create(place, game_of(ANN), None, START)
    assert (await store.get(record.id)).place == place
    await erase_member(database, ANN)
    assert bool(await store.get(record.id)) is kept


async def test_a_game_has_a_board_for_each_viewer_and_only_theirs_is_erased(database):
    record = await app_on(database)[GameStore].create(Place(10, GUILD), game_of(BOB), None, START)
    boards = app_on(database)[BoardStore]
    for player in (ANN, BOB):
        note = BoardNote(Sent(player + 5, Token("tok.en", START)), 0)
        await boards.note_private(record.id, player, note)
        assert await boards.read(record.id, player) == (note, 0)
    assert await boards.read(record.id) == (BoardNote(), 0)
    exported = await export(app_on(database), ANN)
    assert len(exported["boards"]) == 1 and "tok.en" not in str(exported)
    await erase_member(database, ANN)
    assert await boards.viewers(record.id) == {BOB: None}
    assert await boards.behind() == [record.id]  # the shared board is still owed


async def test_the_export_has_the_puzzle_that_a_member_picked_and_no_later_one(database):
    table = wheel_show(BOB, picker=Picker.ME)
    table.solve()
    assert table.contest.answer.text == PHRASES[1]
    game = replace(table.game, starter=ANN, picker=ANN)
    record = await app_on(database)[GameStore].create(Place(10, GUILD), game, None, START)
    picked = {"game_id": record.id, "guild_id": GUILD, "secret": PHRASES[0]}
    assert (await export(app_on(database), ANN))["picked_secrets"] == [picked]
    damaged = json.loads(dump_game(game)) | {"contest": None}
    await database.write(update(games).values(state=json.dumps(damaged, separators=(",", ":"))))
    exported = await export(app_on(database), ANN)
    assert exported["moves"] and exported["picked_secrets"] == [picked | {"secret": None}]
