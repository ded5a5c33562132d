"""Where the bot is a guest, which has no settings."""


async def test_a_group_dm_is_public(group):
    await group.slash(group.ann, "lingo start")
    assert "on a public board" in await group.fill(group.ann, "Guess", "penis")
