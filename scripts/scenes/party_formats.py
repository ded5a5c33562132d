"""Scenes of a party in teams, a knockout, and the awards and ratings that are kept."""

from scripts.scenes.camera import Camera, scene
from scripts.scenes.game_night import gather
from tests.harness.racing import BREAK, CARD_PAUSE, play_round
from tests.harness.ratings import race
from tests.harness.world import World
from wordbot.engine.party.rounds import sort_of


@scene(secrets=None)
async def party_teams(world: World, shoot: Camera) -> None:
    crowd = await gather(world, 13, "party start", format="teams", rounds=2)
    await shoot("teams-lobby")
    await world.tap(world.ann, "Begin")
    await shoot("teams-own", await play_round(world, crowd[::-1], gap=3))
    await shoot("teams-break")
    await world.wait(BREAK + CARD_PAUSE)
    await shoot("teams-round")
    await play_round(world, crowd, gap=3)
    await shoot("teams-podium")


@scene(secrets=None)
async def party_knockout(world: World, shoot: Camera) -> None:
    """Two evenings, so that the second has records to beat."""
    for evening in range(2):
        crowd = await gather(world, 0, "party start", format="knockout", rounds=2)
        await shoot("knockout-lobby")
        await world.tap(world.ann, "Begin")
        order = crowd if evening else crowd[::-1]
        await shoot("knockout-own", await play_round(world, order, gap=14), order[-1])
        await shoot("knockout-break")
        await play_round(world, order, gap=14)
    await shoot("knockout-podium")
    await shoot("party-stats", await world.slash(world.ann, "stats"))


@scene(secrets=None)
async def ratings(world: World, shoot: Camera) -> None:
    ann, bob, cat = world.ann, world.bob, world.cat
    for order in [(bob, ann), (ann, bob), (bob, ann), (ann, bob), (ann, bob), (ann, cat, bob)]:
        await race(world, *order)
    await shoot("ratings-provisional", await world.slash(ann, "stats", member=cat))
    await shoot("ratings-stats", await world.slash(ann, "stats", member=bob))
    await shoot("ratings-leaderboard", await world.slash(ann, "leaderboard", game="rating"))


@scene(secrets=None)
async def party_rounds(world: World, shoot: Camera) -> None:
    """Four rounds have one of each sort."""
    crowd = await gather(world, 0, "party start", rounds=4)
    await world.tap(world.ann, "Begin")
    while not world.game().outcome:
        await world.wait(BREAK + CARD_PAUSE)
        sort = sort_of(world.game().contest.race).name
        await shoot(f"round-{sort}")
        await shoot(f"round-{sort}-own", await world.tap(world.ann, "My board"))
        await play_round(world, crowd)
        await shoot(f"round-{sort}-over")
