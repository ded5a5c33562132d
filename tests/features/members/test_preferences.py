async def prefer(world, member, label):
    panel = await world.slash(member, "wordbot preferences")
    panel = await world.tap(member, f"{label}: off", on=panel)
    assert panel.private and f"{label}: on" in panel.buttons
    return panel


async def test_one_players_high_contrast_changes_the_shared_board(world):
    await world.seat_everyone("lingo")
    usual = (await world.slash(world.ann, "lingo guess", word="gulag")).file("board.png")
    panel = await prefer(world, world.cat, "High contrast")
    await world.restart()
    board = await world.slash(world.ann, "lingo board")
    assert board.file("board.png") != usual
    await world.tap(world.cat, "High contrast: on", on=panel)
    assert (await world.slash(world.ann, "lingo board")).file("board.png") == usual


async def test_text_only_boards_have_no_picture_on_that_players_turn(world):
    await prefer(world, world.ann, "Text only")
    await world.seat_everyone("wheel")
    assert world.board().pictures == [] and "```" in world.board()
    assert (await world.tap(world.ann, "Z")).pictures == ["board.png"]


async def test_a_text_only_player_alone_never_gets_a_picture(world):
    await prefer(world, world.ann, "Text only")
    await world.slash(world.ann, "lingo start")
    board = await world.fill(world.ann, "Guess", "guava")
    analysis = await world.tap(world.ann, "Analyse")
    assert "GUAVA" in analysis and board.pictures == analysis.pictures == []


async def test_no_turn_pings_silences_only_that_player(world):
    panel = await world.slash(world.bob, "wordbot preferences")
    assert "Turn pings: off" in (await world.tap(world.bob, "Turn pings: on", on=panel)).buttons
    await world.seat_everyone("lingo")
    board = await world.slash(world.ann, "lingo guess", word="gulag")
    assert f"{world.bob.mention}, your turn" in board and world.pinged() == []
    await world.slash(world.bob, "lingo guess", word="spray")
    assert world.pinged() == [world.cat.id]
