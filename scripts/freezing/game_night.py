"""Races and parties, finished and at every stage."""

from tests.release.sequels import answer_of, play_to_the_end

LIVE = ["lingo-race", "wheel-race", "party", "party-break", "party-lobby"]
_MISSES = {4: "jinx", 5: "fjord", 6: "rhythm", 7: "jukebox"}
_BREAK = 15
_CARD_PAUSE = 2


async def play_some(server):
    await server.seat("finished", "lingo", "eve", "fay", rules="race")
    await play_to_the_end(server, "finished")
    await server.seat("finished", "wheel", "eve", "gus", rules="race")
    await play_to_the_end(server, "finished")
    await server.seat("finished", "party", "eve", "fay", rounds=2)
    await play_to_the_end(server, "finished")


async def _solve_lingo(server, channel, *members):
    word = answer_of(server.state_in(channel))
    for member in members:
        await server.slash(member, channel, "lingo guess", word=word)


async def leave_games_going(server):
    await server.seat("party", "party", "eve", "fay", rounds=3, games="lingo")
    await _solve_lingo(server, "party", "eve", "fay")
    await server.world.wait(_BREAK + 1)
    await _solve_lingo(server, "party", "fay")
    # So that the winner does not turn on a second or two.
    length = len(answer_of(server.state_in("party")))
    await server.slash("eve", "party", "lingo guess", word=_MISSES[length])
    assert all(e["tries"] for e in server.state_in("party")["contest"]["race"]["entries"].values())

    await server.seat("party-break", "party", "gus", "hal", rounds=2)
    await server.slash(
        "gus", "party-break", "lingo guess", word=answer_of(server.state_in("party-break"))
    )
    word = answer_of(server.state_in("party-break"))
    board = await server.slash("hal", "party-break", "lingo guess", word=word)
    server.keep("board between rounds", board, "hal")
    await server.seat(
        "party-lobby", "party", "ivy", "jon", begin=False, rounds=2, bots=1, skill="easy"
    )

    await server.seat("lingo-race", "lingo", "eve", "fay", rules="race")
    board = await server.slash("eve", "lingo-race", "lingo guess", word="crane")
    server.keep("own board", board, "eve")
    await server.seat("wheel-race", "wheel", "gus", "hal", rules="race")
    await server.world.wait(_CARD_PAUSE)


async def leave_screens_open(server):
    for channel in LIVE:
        server.keep_game(channel, server.board(channel))
