"""Plays a month in one server, and stops with a game of every kind under way."""

from scripts.freezing import abroad, game_night, guests
from scripts.freezing.recording import Recording
from tests.release.sequels import COMPUTER_MOVE, WRONG_WORDS, answer_of, play_to_the_end
from tests.release.server import DM

PLAYERS = ["ann", "bob", "cat", "dan"]
CROWD = ["eve", "fay", "gus", "hal", "ivy", "jon", "kim"]
"""Enough for a leaderboard to have a second page."""
LIVE = [
    *("lingo", "wheel", "lingo-show", "wheel-show", "lobby", "team-lobby", "picked", "passing"),
    *("pack", "against-bot", "lingo-challenge", "wheel-challenge"),
    *("lingo-lobby", "show-lobby", "series"),
]
GAME_CHANNELS = [*LIVE, *game_night.LIVE, "finished", "spare"]
_MISSES = [*WRONG_WORDS, "crane", "sloth", "crumb", "spoil", "dumpy", "fight"]
PACK = b"phrase,category\nZorblat Pie,Snack\nGrand Zorblat,Place\nFirst Zorblat,Event\n"


async def play(world, installs):
    """Gives the server, whose `frozen` is all that the tests need besides the database."""
    await world.wait_until("2026-01-05 15:00")
    home = [*PLAYERS, "admin", *CROWD], [*GAME_CHANNELS, "results", "no-games", *guests.PLACES]
    dms = ["ann", "bob", "dan", "luz", "kim"]
    server = Recording(
        world, installs, home, (abroad.MEMBERS, abroad.CHANNELS + abroad.ALWAYS_ON), dms
    )
    await world.env.settle()
    await _set_up(server)
    await abroad.set_up(server)
    await _play_last_month(server)
    await world.wait_until("2026-02-01 15:00")
    await _play_last_week(server)
    await game_night.play_some(server)
    await world.wait_until("2026-02-03 20:00")
    await _play_yesterday(server)
    await abroad.ask_for_a_reminder(server)
    await world.wait_until("2026-02-04 15:00")
    await _play_today(server)
    await abroad.play_today(server)
    await game_night.leave_games_going(server)
    await guests.leave_games_going(server)
    await abroad.leave_games_going(server)
    await _leave_games_going(server)
    await game_night.leave_screens_open(server)
    await _leave_screens_open(server)
    server.stop()
    return server


async def _set_up(server):
    world, admin = server.world, server.members["admin"]
    panel = await server.slash("admin", "spare", "wordbot-admin settings")
    await world.fill(admin, "Change time zone", "America/New_York", on=panel)
    await world.choose(admin, "300", on=panel)
    for handler, names in {"daily-channel": ["results"], "game-channels": GAME_CHANNELS}.items():
        chosen = [server.channels[name] for name in names]
        await admin.select(panel.message, chosen, custom_id=f"wb:{handler}")
    defaults = {"lingo": {"attempts": "9", "first_letter": "1"}, "wheel": {"misses": "8"}}
    for kind, values in defaults.items():
        panel = await server.slash("admin", "spare", "wordbot-admin settings")
        page = await world.tap(admin, f"{kind.title()} defaults", on=panel)
        for name, value in values.items():
            await admin.select(page.message, [value], custom_id=f"wb:default:{kind}:{name}")
    for name, data in {"words": b"zorbl\n", "phrases": PACK}.items():
        file = (f"{name}.txt", data)
        await server.slash("admin", "spare", "wordbot-admin pack add", name=name, file=file)
    for member, label in [("ann", "Text only"), ("bob", "Text only"), ("cat", "High contrast")]:
        panel = await server.slash(member, "spare", "wordbot preferences")
        await world.tap(server.members[member], f"{label}: off", on=panel)


async def _play_last_month(server):
    await server.seat("finished", "lingo", "ann", "bob", "cat", "dan", *CROWD, attempts=20)
    for word in _MISSES:  # since a result needs a move
        await server.move("finished", "lingo guess", word=word)
    await play_to_the_end(server, "finished")
    await server.seat("finished", "wheel", "bob", "ann", rules="show", rounds=1)
    await play_to_the_end(server, "finished")
    # Bob's is hidden behind Ann's, which came first, for as long as she is remembered.
    for member in ("ann", "bob"):
        await server.challenge(member, "finished", "wheel", "jazz")
        await play_to_the_end(server, "finished")


async def _play_last_week(server):
    await server.seat("finished", "lingo", "cat", "dan", rules="show")
    await play_to_the_end(server, "finished")
    await server.seat("finished", "wheel", "dan", "ann", bots=1)
    await play_to_the_end(server, "finished")
    await server.challenge("cat", "finished", "lingo", "fuzzy")
    await play_to_the_end(server, "finished")
    await server.daily("dan", "fjord", "nymph", "waltz", "gawky", "vixen", "crumb")


async def _play_yesterday(server):
    await server.daily("ann", "crane", "sloth", None)
    await server.daily("cat", None)
    server.keep_game("yesterday's daily", await server.daily("bob", "crane"), "bob")
    await server.seat(DM, "lingo", "ann")
    await play_to_the_end(server, DM)
    await server.seat("finished", "lingo", "cat", pack="words")
    await play_to_the_end(server, "finished")
    await server.challenge("kim", DM, "wheel", "jazz")
    await play_to_the_end(server, DM, server.newest_game(DM, "kim"))


async def _play_today(server):
    server.keep("daily results", server.board("results"))
    server.keep_game("finished daily", board := await server.daily("ann", "crane", None), "ann")
    server.keep("shared daily", await server.world.tap(server.members["ann"], "Share", on=board))
    await server.keep_tap("reminder", "ann", "finished daily", "Remind me")
    await server.world.choose(server.members["ann"], "9", on=server.standing("reminder"))
    server.keep("reminder", server.standing("reminder"), "ann")
    server.keep_game("daily", await server.daily("bob", "sloth"), "bob")

    await server.seat("finished", "lingo", "ann", "bob", attempts=7, first_letter=False)
    await server.move("finished", "lingo guess", word="crane")
    await play_to_the_end(server, "finished")
    server.keep_game("finished lingo", server.board("finished"))
    for member, kind, word in [("dan", "wheel", "quiz"), ("bob", "lingo", "mummy")]:
        await server.challenge(member, "finished", kind, word)
        await play_to_the_end(server, "finished")
        server.keep_game(f"finished {kind} challenge", server.board("finished"))

    await server.daily("eve", None)
    question = await server.slash("eve", "spare", "wordbot forget-me")
    await server.world.tap(server.members["eve"], "Yes, forget me", on=question)

    await server.seat("series", "lingo", "ivy", "jon")
    await play_to_the_end(server, "series")
    await server.pick("jon", "lingo-lobby", "lingo", "apple")
    await server.slash("ivy", "lingo-lobby", "lingo guess", word="apple")
    server.keep_game("finished pick", server.board("lingo-lobby"))
    await server.keep_form_from("picked again", "jon", "finished pick", "Play again")


async def _leave_games_going(server):
    await server.challenge("cat", "lingo-challenge", "lingo", "tiger")
    await server.challenge("ann", "wheel-challenge", "wheel", "morning")
    await server.world.wait(COMPUTER_MOVE)

    await server.seat("lingo", "lingo", "ann", "bob")
    await server.move("lingo", "lingo guess", word="crane")
    await server.seat("wheel", "wheel", "ann", "bob", length=8)
    await server.move("wheel", "wheel guess", letter=answer_of(server.state_in("wheel"))[0])
    await server.seat("lingo-show", "lingo", "ann", "bob", rules="show")
    await server.move("lingo-show", "lingo guess", word="crane")
    await server.seat("wheel-show", "wheel", "bob", "ann", rules="show", rounds=3)
    await server.move("wheel-show", "wheel solve", answer=answer_of(server.state_in("wheel-show")))
    await server.seat("lobby", "wheel", "ann", begin=False, bots=1, skill="easy")
    await server.seat("team-lobby", "lingo", "bob", "ann", begin=False, rules="show")
    await server.pick("cat", "picked", "lingo", "guava")
    await server.slash("dan", "picked", "lingo guess", word="gulag")
    await server.seat("pack", "lingo", "cat", pack="words")
    await server.seat("against-bot", "lingo", "dan", bots=1, skill="best")
    await server.seat(DM, "wheel", "ann")
    await server.seat("lingo-lobby", "lingo", "jon", begin=False, bots=1)
    await server.seat("show-lobby", "wheel", "jon", "ivy", begin=False, rules="show", rounds=1)
    await server.world.tap(server.members["ivy"], "Play again", on=server.board("series"))

    await server.pick("cat", "passing", "wheel", "Banana", "Fruit", rules="show")
    await server.slash("ann", "passing", "wheel join")
    await server.slash("cat", "passing", "wheel begin")
    for letter in "bn":
        while server.state_in("passing")["contest"]["stage"] != "call":
            await server.move("passing", "wheel spin")
        await server.move("passing", "wheel guess", letter=letter)

    for channel in LIVE:
        server.keep_game(channel, server.board(channel))
    server.keep_game(DM, server.board(DM), "ann")


async def _leave_screens_open(server):
    world, members = server.world, server.members

    keep, keep_form = server.keep_answer, server.keep_form_from

    await keep("reopened daily", "bob", "spare", "daily")
    await keep("help", "ann", "spare", "wordbot help")
    await keep("preferences", "cat", "spare", "wordbot preferences")
    await keep("forget-me", "ann", "spare", "wordbot forget-me")
    await keep("leaderboard", "dan", "spare", "leaderboard")
    for kind in ("lingo", "wheel"):
        panel = await server.slash("admin", "spare", "wordbot-admin settings")
        page = await world.tap(members["admin"], f"{kind.title()} defaults", on=panel)
        server.keep(f"{kind} defaults", page, "admin")
    await keep("settings", "admin", "spare", "wordbot-admin settings")
    await keep_form("zone", "admin", "settings", "Change time zone")
    await keep_form("guess", "bob", "lingo", "Guess")
    await keep_form("solve", "ann", "wheel", "Solve")

    await keep_form("hint", "bob", "lingo", "Hint")
    await keep("which game", "bob", "lingo", "lingo guess", word="fjord")
    await server.keep_tap("analysis", "bob", "finished lingo", "Analyse")
    opened = await server.send("admin", "spare", "wordbot-admin pack paste", name="pasted")
    server.keep_form("pasted pack", opened, "admin", "spare")

    shared = {"bots": 2, "skill": "easy", "pace": "slow"}
    options = {"length": 6, "turns": "open", "attempts": 11, "hard": True, "first_letter": False}
    await keep("busy for lingo", "ann", "lingo", "lingo start", **options, pace="slow")
    options = {"rules": "show", "rounds": 1, "pack": "phrases"}
    await keep("busy for wheel", "ann", "wheel", "wheel start", **options, **shared)
    await keep("busy for a challenge", "ann", "lobby", "challenge", game="lingo", skill="easy")

    await keep_form("word instead", "ann", "busy for a challenge", "Replace it")
    await keep("busy for a pick", "ann", "lobby", "lingo start", picker="me")
    await keep_form("picked instead", "ann", "busy for a pick", "Replace it")
    await keep("offer of a replay", "kim", "spare", "challenge")
    await server.seat("finished", "wheel", "kim")
    await keep("busy for a replay", "kim", "finished", "challenge", replay=True)
    await server.slash("kim", "finished", "wheel stop")

    opened = await server.send("cat", "spare", "lingo start", picker="me", length=6)
    server.keep_form("picked word", opened, "cat", "spare")
    server.keep("bad pick", await world.submit(members["cat"], opened, "zzzzzz"), "cat")
    server.keep("unlisted pick", await server.pick("cat", "spare", "wheel", "zorblat"), "cat")
    opened = await server.send("cat", "spare", "wheel start", picker="me", rules="show")
    server.keep_form("picked phrase", opened, "cat", "spare")

    await keep("invitation", "bob", "spare", "challenge", game="lingo", skill="normal")
    server.keep("request for a word", server.board(DM, "bob"), "bob")
    await keep_form("word", "bob", "invitation", "Type it here")
    server.keep("unlisted word", await server.challenge("dan", "spare", "wheel", "zorblat"), "dan")
    await server.daily("dan")
    await members["dan"].send_dm("fjord")
    server.keep("which game by DM", server.board(DM, "dan"), "dan")

    await server.keep_tap("costly tap", "ann", "lingo-show", "Leave")
    await keep("check", "admin", "spare", "wordbot-admin check")
    await server.keep_tap("slow check", "admin", "check", "Try a slow answer")
    await keep_form("check form", "admin", "slow check", "Try a form")
