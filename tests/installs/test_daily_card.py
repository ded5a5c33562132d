"""A day's card where the bot has only interactions' tokens."""

import re
from unittest.mock import patch

from tests.harness.dailies import cards
from wordbot.features.daily.cards.display import PAUSE_SECONDS
from wordbot.messaging.reply import Reply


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


async def five_friends_play(group, installs):
    """By command, an hour apart. Gives the last and their board."""
    friends = [group.ann, group.bob, group.cat, group.member("dan"), group.member("eve")]
    installs.members |= {friend.id for friend in friends}
    for friend in friends:
        board = await group.fill(friend, "Guess", "guava", on=await group.slash(friend, "daily"))
        await group.wait(3600)
    return friend, board


async def test_friends_an_hour_apart_leave_one_card_which_says_how_old_it_is(group, installs):
    began = group.env.now().timestamp()
    await five_friends_play(group, installs)
    (card,) = cards(group)
    assert 0 <= int(re.search(r"Updated <t:(\d+):R>", card.text)[1]) - int(began) < 60
    await group.tap(group.bob, "Refresh")
    (card,) = cards(group)
    assert card.text.count("**1/6**") == 5
    assert f"Updated <t:{int(group.env.now().timestamp())}:R>" in card


async def test_a_refresh_that_times_out_is_tried_again_on_the_same_card(group, installs):
    await five_friends_play(group, installs)
    with patch.object(Reply, "update", side_effect=TimeoutError):
        await group.tap(group.bob, "Refresh")
    await group.wait(PAUSE_SECONDS)
    (card,) = cards(group)
    assert card.text.count("**1/6**") == 5


async def test_sharing_posts_a_card_only_for_news_and_the_old_one_points_to_it(group, installs):
    eve, board = await five_friends_play(group, installs)
    for _ in range(2):
        await group.tap(eve, "Share", on=board)
        await group.wait(3600)
    old, new = cards(group)
    assert new.text.count("**1/6**") == 5
    await group.tap(group.bob, "Refresh", on=old)
    stub, _ = cards(group)
    assert f"/{new.id})" in stub and "/6**" not in stub and not stub.buttons
