"""Races and parties where the bot has only interactions' tokens."""

from tests.harness.racing import BREAK, CARD_PAUSE

MINUTE, HOUR = 60, 3600


async def begin(world, command, **options):
    await world.slash(world.ann, command, **options)
    await world.tap(world.bob, "Join")
    await world.wait(CARD_PAUSE)
    await world.tap(world.ann, "Begin")
    await world.wait(CARD_PAUSE)


def answer(world):
    return world.game().contest.answer.text


async def test_a_party_played_only_on_private_boards_outlasts_its_cards_token(installs, make_world):
    world = await make_world()
    installs.members.add(world.ann.id)
    installs.group_dm(world.channel)
    await begin(world, "party start", rounds=7, games="lingo")
    boards = {member: await world.tap(member, "My board") for member in (world.ann, world.bob)}
    for number in range(1, 8):
        assert world.game().is_running and world.game().contest.number == number
        await world.wait(170)
        for member, board in boards.items():
            (board,) = (message for message in world.messages() if message.id == board.id)
            label = "Guess" if "Guess" in board.buttons else "Play next round"
            await world.fill(member, label, word := answer(world), on=board)
        await world.wait(CARD_PAUSE)
        (card,) = world.public()
        assert word.upper() in card and "Your board" not in card
        await world.wait(BREAK)
    assert world.game().outcome and "Play again" in world.board().buttons


async def test_a_tap_while_the_card_rests_still_gives_it_its_token(group):
    await begin(group, "lingo start", rules="race", pace="slow")
    await group.fill(group.ann, "Guess", "gulag")
    await group.wait(1)
    await group.tap(group.bob, "Standings")
    tapped_at = group.env.now().timestamp()
    await group.wait(CARD_PAUSE)
    ((expires_at,),) = group.sql("SELECT token_expires_at FROM boards WHERE player_id = 0")
    assert expires_at == tapped_at + 14 * MINUTE


async def test_typed_guesses_stay_private_and_leave_the_card_where_it_is(group):
    await begin(group, "lingo start", rules="race")
    card = group.board()
    for word in ("gulag", "moist"):
        assert (await group.slash(group.ann, "lingo guess", word=word)).private
        await group.wait(CARD_PAUSE)
    assert group.board().id == card.id and group.board().text != card.text
    assert "GULAG" not in group.board()


async def test_a_slow_race_gives_its_results_at_the_first_tap_after_its_time(group):
    await begin(group, "lingo start", rules="race", pace="slow")
    assert "tap for the results" in group.board()
    await group.fill(group.ann, "Guess", "guava")
    await group.wait(13 * HOUR)
    assert "GUAVA" not in group.board()
    assert "over" in await group.tap(group.bob, "Guess")
    assert "GUAVA" in group.board() and "Play again" in group.board().buttons


async def test_a_solo_race_keeps_its_card_and_its_board_apart(elsewhere, installs):
    world, ann = elsewhere, elsewhere.ann
    installs.muted.add(ann.id)
    assert "tapping its buttons" in await world.slash(ann, "lingo guess", word="gulag")
    offer = await world.slash(ann, "lingo start", rules="race")
    card = await world.tap(ann, "Begin", on=await world.tap(ann, "Play solo", on=offer))
    await world.wait(CARD_PAUSE)
    board = await world.fill(ann, "Guess", "gulag", on=card)
    await world.wait(CARD_PAUSE)
    shown = {message.id: message for message in world.messages()}
    assert "Your board" in shown[board.id] and "Standings" in shown[card.id].buttons
