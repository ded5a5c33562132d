"""A day's card where the bot has only interactions' tokens."""

from tests.harness.dailies import cards
from wordbot.discord_ui.features.daily_cards import PAUSE_SECONDS


async def test_a_groups_card_is_posted_and_updated_through_taps(group):
    async def solve_and_share(member, board):
        await group.tap(member, "Share", on=await group.fill(member, "Guess", "guava", on=board))
        await group.wait(PAUSE_SECONDS)

    await solve_and_share(group.ann, await group.slash(group.ann, "daily"))
    await solve_and_share(group.bob, await group.tap(group.bob, "Play today's"))
    await group.wait(3600)
    await solve_and_share(group.cat, await group.tap(group.cat, "Play today's"))
    (card,) = cards(group)
    assert all(f"{name} **1/6**" in card for name in ("ann", "bob", "cat"))
    await group.wait(5 * 24 * 3600)
    assert len(group.public()) == 1
