"""Scenes of a season: a podium, the table, the month's end and the champion's role."""

from scripts.scenes.camera import Camera, scene
from tests.harness.league import party
from tests.harness.world import World


@scene(secrets=None)
async def season(world: World, shoot: Camera) -> None:
    crowd = [world.ann, world.bob, world.cat, world.member("Wolfgang Maximilian")]
    await shoot("season-empty", await world.slash(world.ann, "season"))
    await party(world, crowd)
    await party(world, [world.cat, *map(world.member, ("dev", "Zoë")), world.ann])
    await shoot("season-podium")
    table = await world.slash(world.ann, "season")
    await shoot("season-table", table)
    await shoot("season-records", await world.tap(world.ann, "Records", table))
    await world.wait_until("2026-02-01 00:01")
    await shoot("season-end")
    await shoot("season-past", await world.slash(world.ann, "season", month="2026-01"))
