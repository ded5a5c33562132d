"""Short parties that end in a chosen order, and what a season shows of them."""

import re
from itertools import chain, repeat

from tests.harness.racing import CARD_PAUSE
from wordbot.render.voice import team_name


async def begin_party(world, members, channel=None, **options):
    options = {"rounds": 2, "games": "lingo"} | options
    await world.slash(members[0], "party start", channel, **options)
    for member in members[1:]:
        await world.tap(member, "Join", world.board(channel))
    await world.tap(members[0], "Begin", world.board(channel))


async def begin_teams(world, blue, orange, **options):
    options = {"rounds": 2, "games": "lingo"} | options
    await world.slash(blue[0], "party start", format="teams", **options)
    for member in [*blue[1:], *orange]:
        await world.tap(member, "Join", world.board())
    for team, members in enumerate((blue, orange)):
        for member in members:
            await world.tap(member, team_name(team), world.board())
    await world.tap(blue[0], "Begin", world.board())
    seating = world.game().seating
    assert {*seating.team(0)} & {*seating.people} == {member.id for member in blue}


async def solve_round(world, order, channel=None):
    while not world.game(channel).is_running:
        await world.wait(5)
    game = world.game(channel)
    # In a small party the gaps are wide and uneven, so that neither players nor teams tie.
    for member, gap in zip(
        order, chain([] if order[4:] else [1, 6, 6, 14], repeat(1)), strict=False
    ):
        await world.wait(gap)
        await world.slash(member, "lingo guess", channel, word=game.contest.answer.text)
    while world.game(channel).is_running:
        await world.wait(5)


async def finish_party(world, order, channel=None):
    """Gives the podium."""
    while not world.game(channel).outcome:
        await solve_round(world, order, channel)
    await world.wait(CARD_PAUSE)
    return world.board(channel)


async def party(world, order, channel=None, **options):
    await begin_party(world, order, channel, **options)
    return await finish_party(world, order, channel)


async def season_table(world, member=None, **options):
    """Each line's name and points, in order."""
    seen = await world.slash(member or world.ann, "season", **options)
    return [(name, int(n)) for name, n in re.findall(r" (\S+) · \*\*(\d+)\*\* · ", seen.text)]


def season_posts(world, channel=None):
    """Those that closed a month."""
    return [m for m in world.messages(channel) if "wb:season-results" in str(m.components)]
