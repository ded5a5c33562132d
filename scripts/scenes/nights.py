"""Scenes of a scheduled night."""

from scripts.scenes.camera import Camera, scene
from tests.harness.nights import notice, schedule, sign_up
from tests.harness.world import World


@scene(secrets=None)
async def nights(world: World, shoot: Camera) -> None:
    role, admin = world.guild.create_role("Wordies"), world.admin
    answer = await schedule(world, time="8pm", role=role, format="teams", rounds=6)
    await shoot("night-scheduled", answer, admin)
    await sign_up(world, world.ann, world.bob, world.cat)
    await shoot("night-notice", notice(world))
    await shoot("night-cancel", await world.slash(admin, "night cancel"), admin)
    await world.wait_until("2026-01-02 19:51")
    await shoot("night-ping", next(message for message in world.messages() if message.pings))
    await shoot("night-lobby")
