"""Scenes of races and parties."""

from typing import Any

from scripts.scenes.camera import Camera, scene
from tests.harness.racing import BREAK, CARD_PAUSE, race_of
from tests.harness.tables import near_miss
from tests.harness.world import Seen, World

GUESTS = """Dev Elif Femi Gus Hana Ivo Jo Kai Lena Mo Nia Oli Pia Quinn Raj Sam Tess Uma Vic Wren
    Xan Yara Zed Abe Bea Cy Di"""
OPENERS = ("stare", "cloud", "laugh", "pinky", "vague", "guard", "gulag", "suave")


async def gather(world: World, guests: int, command: str, **options: Any) -> list[Any]:
    crowd = [world.ann, world.bob, world.cat, *map(world.member, GUESTS.split()[:guests])]
    await world.slash(world.ann, command, **options)
    for member in crowd[1:]:
        await world.tap(member, "Join")
    await world.wait(CARD_PAUSE)
    return crowd


async def race_part_way(world: World, crowd: list[Any]) -> Seen:
    """Gives the first member's own board."""
    for place, member in reversed(list(enumerate(crowd))):
        words = [OPENERS[(place + step) % 8] for step in range((place + 4) % 5)]
        for word in words + ["guava"] * (place % 4 == 2):
            own = await world.slash(member, "lingo guess", word=word)
            await world.wait(0.4)
    await world.wait(CARD_PAUSE)
    return own


async def finish_round(world: World, crowd: list[Any]) -> None:
    game = world.game()
    command, option = ("lingo guess", "word")
    if race_of(game).type == "wheel_race":
        command, option = ("wheel solve", "answer")
    for member in crowd:
        await world.slash(member, command, **{option: game.contest.answer.text})
        await world.wait(40 / len(crowd))
    while world.game().is_running:
        await world.wait(1)
    await world.wait(CARD_PAUSE)


@scene()
async def lingo_race(world: World, shoot: Camera) -> None:
    crowd = await gather(world, 2, "lingo start", rules="race", bots=1)
    await shoot("lingo-race-lobby")
    await world.tap(world.ann, "Begin")
    await shoot("lingo-race-own", await race_part_way(world, crowd))
    await shoot("lingo-race-card")
    await shoot("lingo-race-typo", await world.fill(world.bob, "Guess", "guavx"), world.bob)
    await finish_round(world, crowd[:-1])
    await shoot("lingo-race-end")
    await shoot("lingo-race-result", await world.tap(world.ann, "Standings"))


@scene()
async def wheel_race(world: World, shoot: Camera) -> None:
    crowd = await gather(world, 1, "wheel start", rules="race")
    await world.tap(world.ann, "Begin")
    await world.wait(35)
    await solve_race(world, world.bob)
    await shoot("wheel-race-card")
    await shoot("wheel-race-modal", await world.ann.click(world.board().message, label="Solve"))
    wrong = near_miss(world.game().contest.board)
    await shoot("wheel-race-wrong", await world.fill(world.ann, "Solve", wrong))
    await finish_round(world, crowd[::-1])
    await shoot("wheel-race-end")


@scene()
async def puzzle_word(world: World, shoot: Camera) -> None:
    form = await world.admin.slash(world.channel, "lingo start", rules="puzzle", picker="me")
    await world.submit(world.admin, form, "thunderstorm")
    for member in (world.ann, world.bob):
        await world.tap(member, "Join")
    await world.wait(CARD_PAUSE)
    await shoot("puzzle-word-lobby")
    await world.tap(world.admin, "Begin")
    await world.wait(20)
    await solve_race(world, world.bob)
    await shoot("puzzle-word-card")
    await shoot("puzzle-word-modal", await world.ann.click(world.board().message, label="Solve"))
    await world.wait(20)
    await solve_race(world, world.ann)
    await shoot("puzzle-word-end")
    await shoot("puzzle-word-analysis", await world.tap(world.ann, "Analyse"))


@scene()
async def party_extras(world: World, shoot: Camera) -> None:
    await gather(world, 1, "party start", games="lingo")
    await world.tap(world.ann, "Begin")
    await world.wait(CARD_PAUSE)
    late = world.member("Elif")
    await shoot("party-latecomer", await world.tap(late, "Join"), late)
    own = await world.fill(world.ann, "Guess", "cloud")
    await shoot("party-letter-for-sale", own)
    buy = next(label for label in own.buttons if label.startswith("Buy a letter"))
    await shoot("party-letter-bought", await world.tap(world.ann, buy, own))
    await world.slash(world.ann, "party pause")
    await world.wait(CARD_PAUSE)
    await shoot("party-paused")
    await world.tap(world.ann, "Resume")
    own = await world.slash(world.bob, "lingo guess", word="guava")
    await shoot("party-watching", await world.tap(world.bob, "Watch the others", own), world.bob)
    await world.tap(world.cat, "Leave")
    await world.wait(CARD_PAUSE)
    await shoot("party-comings")


async def solve_race(world: World, member: Any) -> Seen:
    own = await world.fill(member, "Solve", world.game().contest.answer.text)
    await world.wait(CARD_PAUSE)
    return own


@scene()
async def party(world: World, shoot: Camera) -> None:
    crowd = await gather(world, 27, "party start", rounds=3)
    await shoot("party-lobby")
    await world.tap(world.ann, "Begin")
    await race_part_way(world, crowd)
    await shoot("party-lingo")
    await shoot("party-standings", await world.tap(world.ann, "Standings"))
    await finish_round(world, crowd)
    await shoot(
        "party-own-result",
        next(m for m in world.messages()[::-1] if m.private and m.stored.visible_to(world.ann.id)),
    )
    await world.wait(BREAK + 25)
    await solve_race(world, crowd[-1])
    await shoot("party-wheel")
    await finish_round(world, crowd[::-1])
    await shoot("party-break")
    await world.wait(BREAK)
    await finish_round(world, crowd[5:])
    await shoot("party-podium")
