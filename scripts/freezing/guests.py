"""A group DM, and a server that lacks the bot."""

PLACES = ["group", "elsewhere"]


async def leave_games_going(server):
    await server.daily("gus", "crane", None, channel="group")
    server.keep("group card", server.board("group"))
    await server.keep_tap("guest help", "hal", "group card", "Help, stats and privacy")
    await server.seat("group", "lingo", "gus", "hal")
    await server.move("group", "lingo guess", word="crane")
    await server.seat("elsewhere", "wheel", "hal", "gus")
    for channel in PLACES:
        server.keep_game(channel, server.board(channel))

    offer = await server.slash("ivy", "elsewhere", "lingo start")
    solo = await server.world.tap(server.members["ivy"], "Play solo", on=offer)
    server.keep_game("solo", solo, "ivy")
