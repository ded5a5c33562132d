"""A season's table and its last post fit a phone, with the longest names."""

from tests.conformance.test_phone import LONG_NAMES, too_tall
from tests.harness.league import party, season_posts
from wordbot.messaging.controls import button
from wordbot.messaging.screen import Screen


async def test_the_table_and_the_post_fit_a_phone(world):
    crowd = [world.member(name) for name in LONG_NAMES * 3]
    await party(world, crowd)
    await world.wait_until("2026-02-01 00:01")
    (post,), table = season_posts(world), await world.slash(crowd[-1], "season", month="2026-01")
    rows = [[button("Records", "row", number)] for number in range(2)]
    assert await too_tall(world, [Screen([seen.text, *rows]) for seen in (table, post)]) == []
