"""Scenes of an always-on channel."""

from scripts.scenes.camera import Camera, scene
from tests.harness.world import World


@scene()
async def always_on(world: World, shoot: Camera) -> None:
    ann, bob, cat, slash = world.ann, world.bob, world.cat, world.slash
    await slash(world.admin, "wordbot-admin always-on", game="mixed", every=10)
    await slash(ann, "lingo guess", word="stare")
    await slash(bob, "lingo guess", word="gulag")
    await shoot("always-on-lingo")
    await slash(cat, "lingo guess", word="guava")
    await shoot("always-on-solved")
    await world.wait(600)
    await world.tap(ann, "A")
    await shoot("always-on-wheel")
    await shoot("always-on-leaderboard", await slash(ann, "leaderboard", game="always-on"))
