import json

from tests.harness.mishaps import TURN, at_once
from tests.harness.moves import record_pings


async def win(world):
    await world.slash(world.current, "lingo guess", word="guava")
    return world.board()


async def test_the_table_its_rotation_and_its_score_carry_on_across_restarts(world):
    await world.seat_everyone("lingo")
    assert "Series" not in await win(world)
    await world.restart()
    pings = record_pings(world)
    board = await world.tap(world.ann, "Play again")
    assert "Series after 1 game: ann **1** · bob **0** · cat **0**" in board
    assert (world.current, pings) == (world.bob, ["bob"])
    await world.restart()
    assert "Series after 2 games: bob **1** · ann **1** · cat **0**" in await win(world)
    await world.tap(world.bob, "Play again")
    await world.wait(TURN)
    assert f"{world.cat.mention} missed their turn, and sits out" in world.board()
    assert world.current == world.ann


async def test_a_second_tap_joins_from_any_board_of_the_series(world):
    await world.seat_everyone("lingo")
    first, dan = await win(world), world.member("dan")
    await world.tap(world.ann, "Play again")
    await win(world)
    await world.tap(world.ann, "Play again", on=first)
    assert (world.game().series.games, world.current) == (2, world.cat)
    for member in (world.cat, dan):
        await world.tap(member, "Play again", on=first)
        assert f"{member.mention} joined" in world.board()
    assert "already in this game" in await world.tap(dan, "Play again", on=first)
    await world.wait(TURN)
    assert world.game().seating.active == [m.id for m in (world.cat, world.ann, world.bob, dan)]
    assert world.sql("SELECT count(*) FROM games") == [(3,)]


async def test_two_taps_at_once_make_one_game_even_when_the_table_has_lapsed(world):
    await world.seat_everyone("wheel")
    await world.slash(world.ann, "wheel solve", answer="guava")
    await world.wait(601)
    over = world.board().message
    await at_once(world, *(m.click(over, label="Play again") for m in (world.bob, world.cat)))
    assert set(world.game().seating.players) == {world.bob.id, world.cat.id}
    assert ("Series" in world.board(), world.sql("SELECT count(*) FROM games")) == (False, [(2,)])


async def test_a_game_that_was_started_some_other_way_is_not_joined(world):
    await world.seat_everyone("lingo")
    over = await win(world)
    await world.slash(world.bob, "wheel start")
    assert "already a Wheel game going" in await world.tap(world.ann, "Play again", on=over)
    assert world.game().seating.players == [world.bob.id]


async def test_a_new_picker_keeps_the_table_through_a_mistyped_secret(world):
    opened = await world.ann.slash(world.channel, "lingo start", picker="me")
    await world.submit(world.ann, opened, "apple")
    await world.tap(world.cat, "Join")
    await world.slash(world.bob, "lingo guess", word="apple")
    refusal = await world.fill(world.bob, "Play again", "graep")
    await world.fill(world.bob, "Try again", "grape", on=refusal)
    assert world.game().seating.players == [world.ann.id, world.cat.id]
    assert "bob **1**" in world.board()


async def test_export_and_erasure_reach_games_that_a_member_was_only_carried_into(world):
    await world.seat_everyone("lingo")
    for _ in range(2):
        await win(world)
        await world.tap(world.cat, "Play again")
    export = await world.slash(world.ann, "wordbot export-my-data")
    rows = json.loads(export.file("wordbot-data.json"))["carried_players"]
    _first, (second,), (third,) = world.sql("SELECT id FROM games ORDER BY id")
    assert [(row["game_id"], row["series_wins"]) for row in rows] == [(second, 1), (third, 1)]

    await world.tap(world.ann, "Yes, forget me", await world.slash(world.ann, "wordbot forget-me"))
    assert "Series after 2 games: bob **1** · cat **0**\n" in world.board()
    assert str(world.ann.id) not in str(world.sql("SELECT * FROM games"))
    assert world.sql("SELECT * FROM carried_players WHERE player_id = ?", world.ann.id) == []

    await win(world)
    await world.tap(world.cat, "Yes, forget me", await world.slash(world.cat, "wordbot forget-me"))
    await world.tap(world.bob, "Play again")
    game = world.game()
    assert (game.seating.players, game.series.wins) == ([world.bob.id], {world.bob.id: 1})
