"""Where the bot is a guest, the answer to a question still reaches the board."""


async def test_a_confirmed_tap_changes_the_board_where_it_stands(group):
    await group.slash(group.ann, "lingo start")
    await group.fill(group.ann, "Guess", "crane")
    await group.wait(20 * 60)
    question = await group.tap(group.ann, "Give up")
    assert question.private and not group.game().outcome
    await group.tap(group.ann, "Yes, give up", on=question)
    (board,) = group.public()
    assert "**GUAVA**" in board
