"""A second server, which plays in Spanish and has changed the settings that the first has not."""

from tests.harness.locales import discord_locales
from tests.release.sequels import answer_of
from tests.release.server import DM

_FANS = [f"fan{number}" for number in range(13)]
"""Enough for a daily's card to have more grids than it shows."""
MEMBERS = ["admin2", "luz", "max", *_FANS]
CHANNELS = ["spanish", "spanish-wheel", "spanish-race", "spanish-wheel-race", "plaza"]
ALWAYS_ON = ["always-on", "always-on-wheel"]
_PACK = "niñez\nperro\ncañón\nplaya\nqueso\n"


async def set_up(server):
    admin = server.members["admin2"]
    file = ("cosas.txt", _PACK.encode())
    await server.slash(
        "admin2", "plaza", "wordbot-admin pack add", name="cosas", file=file, language="es"
    )
    panel = await server.slash("admin2", "plaza", "wordbot-admin settings")
    await server.world.fill(admin, "Change time zone", "Europe/Madrid", on=panel)
    (menu,) = [part for part in panel.components if part.get("custom_id") == "wb:default-pack"]
    pack = next(option["value"] for option in menu["options"] if "cosas" in option["label"])
    for handler, value in {
        "language": "es",
        "default-pack": pack,
        "daily-pack": pack,
        "daily-channel": server.channels["plaza"],
        "pack-role": server.pack_role,
    }.items():
        await admin.select(panel.message, [value], custom_id=f"wb:{handler}")


async def ask_for_a_reminder(server):
    luz = server.members["luz"]
    preferences = await server.slash("luz", "plaza", "wordbot preferences")
    await server.world.choose(luz, "es", on=preferences)
    panel = await server.world.tap(luz, "Daily reminder", on=preferences)
    with discord_locales("es-ES"):
        await server.world.choose(luz, "12", on=panel)


async def play_today(server):
    server.keep("reminder by DM", server.board(DM, "luz"), "luz")
    for fan in _FANS:
        await server.daily(fan, None, channel="plaza")
    server.keep_game("spanish daily", await server.daily("max", "gatos", channel="plaza"), "max")
    await server.daily("fan0", None, channel="plaza", language="fr")
    await server.world.wait(15)
    server.keep("crowded card", server.board("plaza"))
    await server.keep_tap("giving up", "max", "spanish daily", "Give up")


async def leave_games_going(server):
    await server.seat("spanish", "lingo", "fan1", "fan2", pack="none")
    await server.move("spanish", "lingo guess", word="señal")
    await server.seat("spanish-wheel", "wheel", "fan1", "fan2")
    await server.seat("spanish-race", "lingo", "fan3", "fan4", begin=False, rules="race")
    await server.seat("spanish-wheel-race", "wheel", "fan3", "fan4", begin=False, rules="race")
    for channel in CHANNELS[:-1]:
        server.keep_game(channel, server.board(channel))
    await _leave_words_up(server)
    await server.keep_answer("settings abroad", "admin2", "plaza", "wordbot-admin settings")


async def _leave_words_up(server):
    for channel, game in zip(ALWAYS_ON, ("lingo", "wheel"), strict=True):
        await server.slash("admin2", channel, "wordbot-admin always-on", game=game)
    word = answer_of(server.state_in("always-on"))
    await server.slash("fan5", "always-on", "lingo guess", word=word)
    server.keep("solved word", server.world.public(server.channels["always-on"])[0])
    await server.slash("fan5", "always-on-wheel", "wheel guess", letter="a")
