"""`/leaderboard` for the week and the month that have just ended."""


async def win(world, member):
    await world.slash(member, "lingo start")
    await world.slash(member, "lingo guess", word=world.game().contest.answer.text)


async def test_last_week_and_last_month_end_at_the_servers_midnight(world):
    await world.set_time_zone("Tokyo")
    await world.wait_until("2026-01-31 14:00")  # a Saturday
    await win(world, world.ann)
    empty = await world.slash(world.bob, "leaderboard", period="last-month")
    assert "December 2025" in empty and "Nobody played then." in empty
    await world.wait_until("2026-01-31 16:00")
    await win(world, world.bob)

    month = await world.slash(world.bob, "leaderboard", period="last-month")
    assert "January 2026" in month and "**#1** ann" in month
    assert "bob" not in month and "yet" not in month and "Resets" not in month
    assert "Nobody played then." in await world.choose(world.bob, "last-week", on=month)

    await world.wait_until("2026-02-01 16:00")
    await win(world, world.cat)
    week = await world.slash(world.bob, "leaderboard", period="last-week")
    assert "week of 26 Jan" in week and "ann" in week and "bob" in week and "cat" not in week
    assert "week of 26 Jan" in await world.choose(world.bob, "lingo", on=week)
