"""A large game is stored as a snapshot and patches."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from tests.engine.test_properties import LEXICON, PUZZLES, random_action, random_options
from tests.harness.crowded_race import CrowdedRace
from tests.harness.parts import app_on
from tests.harness.stored import stored_game
from tests.harness.tables import ANN, MISSES, START
from tests.harness.world import open_world
from wordbot.database.errors import Conflict
from wordbot.engine.actions import Begin, Guess, Join, Leave, Present, Stop, Tick
from wordbot.engine.contest import Context
from wordbot.engine.options import Kind, Options, Picker, Rules
from wordbot.engine.play import play
from wordbot.engine.refusals import Refusal
from wordbot.engine.setup import new_game
from wordbot.features.privacy.erasure import erase_server
from wordbot.features.privacy.export import export
from wordbot.play import states
from wordbot.play.forgetting import take_out_of_games
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.play.states import States, dump_game, load_game
from wordbot.play.store import GameStore
from wordbot.runtime.places import Place

PLAYERS = range(10**18, 10**18 + 40)


def patches(storage):
    return storage.sql("SELECT count(*) FROM state_patches")[0][0]


@pytest.fixture
async def race(database, storage):
    """Forty players, of whom the first has guessed."""
    games = app_on(database)[GameService]
    record = await games.start(Place(5, 6), Options(Kind.LINGO, Rules.RACE), PLAYERS[0])
    for action in [*map(Join, PLAYERS[1:]), Begin(PLAYERS[0]), Guess(PLAYERS[0], "crwth")]:
        record = await games.act(record.id, action)
    assert patches(storage)
    return record


def test_what_is_loaded_is_what_was_saved_over_random_play(definition, monkeypatch):
    monkeypatch.setattr(states, "_SMALL", 0)
    patched = 0
    for rng in map(Random, range(8)):
        context, kept = Context(LEXICON, START, rng), States()
        game = new_game(random_options(definition, rng), ANN, context, puzzles=PUZZLES)
        record = Record(1, Place(None), 0, game, stored=kept.load(1, dump_game(game))[1])
        while not game.outcome and record.version < 80:
            action = random_action(game, rng, absence=0.02)
            now = game.due if isinstance(action, Tick) else context.now + timedelta(seconds=1)
            context = replace(context, now=now)
            with suppress(Refusal):
                game = play(game, action, context)
            stored = kept.dump(record, game)
            loaded, as_loaded = States().load(1, stored.text)
            assert loaded == game and dump_game(loaded) == dump_game(game)  # and in the same order
            assert as_loaded.room == stored.room >= 0
            record = replace(record, version=record.version + 1, game=game, stored=stored)
            patched += bool(stored.patch)
    assert patched


async def test_two_processes_see_each_others_moves(race, database, storage):
    apps, rng, counts = [app_on(database), app_on(database)], Random(1), []
    for word in MISSES[:2]:
        for player in PLAYERS:
            saved = await rng.choice(apps)[GameService].act(race.id, Guess(player, word))
            assert (await rng.choice(apps)[GameStore].get(race.id)).game == saved.game
            counts.append(patches(storage))
    assert 0 < counts.count(0) < len(counts) / 10


async def test_a_move_that_was_rolled_back_leaves_nothing(race, database, storage):
    app, guess = app_on(database), Guess(PLAYERS[1], "fjord")
    record = await app[GameService].act(race.id, Guess(PLAYERS[2], "fjord"), cause_id=7)
    lost = play(record.game, guess, await app[GameService].context(record.game.options))
    with pytest.raises(Conflict):
        await app[GameStore].advance(record, lost, guess, 7, START)
    other = await app_on(database)[GameService].act(race.id, Guess(PLAYERS[3], "fjord"))
    assert (await app[GameStore].get(race.id)).game == other.game == stored_game(storage.sql)


async def test_patches_are_applied_in_order_however_they_are_read(race, database):
    saved = await app_on(database)[GameService].act(race.id, Guess(PLAYERS[0], "fjord"))
    snapshot, *lines = saved.stored.text.split("\n")
    assert lines[1:] and load_game("\n".join([snapshot, *reversed(lines)])) == saved.game


async def test_a_finished_game_is_whole(race, database, storage):
    ended = await app_on(database)[GameService].act(race.id, Stop(PLAYERS[0]))
    assert storage.sql("SELECT state FROM games") == [(dump_game(ended.game),)]
    assert not patches(storage)


async def test_a_state_from_before_a_field_was_added_plays_on(race, database, storage):
    older = json.loads(dump_game(race.game))
    del older["contest"]["entries"][str(PLAYERS[1])]["times"]
    storage.sql("UPDATE games SET state = ?", json.dumps(older))
    storage.sql("DELETE FROM state_patches")
    games = app_on(database)[GameService]
    for word in MISSES[:2]:
        saved = await games.act(race.id, Guess(PLAYERS[1], word))
        assert stored_game(storage.sql) == saved.game
    assert patches(storage) == 1


@pytest.mark.parametrize("patch", ["{", "7", '[99,{"nothing":{"0":[1]}}]', '[99,{"moves":7}]'])
async def test_a_game_with_a_damaged_patch_is_set_aside(race, database, storage, patch):
    storage.sql("INSERT INTO state_patches VALUES (?, 99, ?)", race.id, f"\n{patch}")
    assert await app_on(database)[GameStore].get(race.id) is None
    assert storage.sql("SELECT due_at FROM games") == [(None,)]


async def test_no_patch_keeps_a_forgotten_member(world):
    crowd = CrowdedRace(world, 20)
    await crowd.begin("party", rounds=3, games="lingo")
    await crowd.solve_round()
    await crowd.running()
    watcher, guesser = crowd.members[-2:]
    await world.slash(guesser, "lingo guess", word=world.game().contest.answer.text)
    for member in (guesser, watcher):
        while "state_patches" not in world.tables_mentioning(member.id):
            await world.wait(1)
            await crowd.act(Present(member.id))
        question = await world.slash(member, "wordbot forget-me")
        await world.tap(member, next(iter(question.buttons)), on=question)
        assert world.tables_mentioning(member.id) == []
        assert str(member.id).encode() not in world.storage.as_bytes()
    await world.restart()
    assert len(world.game().seating.seats) == 18
    await world.slash(world.ann, "lingo guess", word=world.game().contest.answer.text)
    assert world.game().contest.race.entry(world.ann.id).solved


async def test_a_member_is_one_stand_in_in_the_snapshot_and_the_patches(race, database, storage):
    app = app_on(database)
    before = await app[GameService].act(race.id, Guess(PLAYERS[0], "fjord"))
    await take_out_of_games(database, PLAYERS[0], 200)
    after = (await app[GameStore].get(race.id)).game
    assert patches(storage) and after.starter not in PLAYERS
    assert dump_game(after) == dump_game(before.game).replace(str(PLAYERS[0]), str(after.starter))
    with pytest.raises(Conflict):
        await app[GameStore].advance(before, before.game, Present(PLAYERS[0]), None, START)
    saved = await app[GameService].act(race.id, Guess(PLAYERS[1], "fjord"))
    assert stored_game(storage.sql) == saved.game


async def test_a_pickers_export_has_the_secret_of_a_large_game(world):
    crowd = CrowdedRace(world, 40)
    picker, place = world.bob.id, Place(world.channel.id, world.guild.id)
    options = Options(Kind.LINGO, Rules.RACE, picker=Picker.ME)
    with world.env.time_context():
        crowd.id = (await crowd.service.start(place, options, picker, picked="fjord")).id
    await crowd.act(*(Join(member.id) for member in crowd.members), Begin(picker))
    await crowd.act(Guess(world.ann.id, "crwth"))
    assert patches(world.storage)
    (picked,) = (await export(world.env.bot.app, picker))["picked_secrets"]
    assert picked["secret"] == "fjord"
    moves = (await export(world.env.bot.app, world.ann.id))["moves"]
    assert moves[-1]["text"] == "crwth"


async def test_patches_go_with_their_server(race, database, storage):
    await erase_server(database, race.place.guild_id)
    assert not patches(storage)


async def test_a_forgotten_members_mark_goes_with_its_secret(world):
    crowd = CrowdedRace(world, 20)
    await crowd.begin("party", rounds=3, games="lingo")
    gone = crowd.members.pop().id
    await crowd.act(Guess(gone, world.game().contest.answer.text), Leave(gone, for_good=True))
    (mark,) = json.loads(dump_game(world.game()))["forgotten"]
    assert world.tables_mentioning(mark["digest"]) == ["games"]
    await crowd.solve_round()
    assert world.tables_mentioning(mark["digest"]) == []


@pytest.mark.parametrize("games", ["lingo", "wheel"])
async def test_a_guess_writes_as_little_with_100_players_as_with_10(storage, tmp_path, games):
    async def written(players):
        own = await storage.another(tmp_path / f"{players}.db")
        async with open_world(tmp_path, own) as world:
            crowd = CrowdedRace(world, players)
            await crowd.begin("party", rounds=3, games=games)
            await crowd.solve_round()
            return await crowd.bytes_a_guess()

    assert await written(100) <= 1.3 * await written(10)
