"""What members do once the server is reopened. The release did the same, to give the answers."""

import json
import re

from tests.release.server import DM

BOARDS = ["all", "lingo", "wheel", "daily", "lingo-show", "wheel-show"]
STUMPER_BOARDS = ["wheel-stumpers", "lingo-stumpers"]
PERIODS = ["week", "month", "all"]
WRONG_WORDS = ["fjord", "nymph", "waltz", "gawky", "vixen"]
COMPUTER_MOVE = 1.5


def answer_of(state):
    contest = state["contest"]
    return contest.get("lingo", contest.get("board", contest))["secret"]["text"]


async def play_to_the_end(server, channel, game=None):
    """Everyone answers correctly, but for the second team of a Lingo show, so chance has no say."""
    game = game or server.newest_game(channel)
    for _ in range(100):
        state = server.state(game)
        if state["outcome"]:
            return state
        kind, player = state["options"]["kind"], state["seating"]["current"]
        if not state["begun"]:
            await server.slash(server.name_of(state["starter"]), channel, f"{kind} begin")
        elif player < 0:
            await server.world.wait(COMPUTER_MOVE)
        else:
            command, options = _next_move(state)
            member = server.name_of(player)
            answer = await server.slash(member, channel, command, **options)
            # Someone who also has a daily open is asked which game they mean.
            for label in [b for b in answer.buttons if b.endswith(" here")] if answer else []:
                await server.world.tap(server.actor(member, channel), label, on=answer)
            assert server.state(game) != state, server.world.messages(server.channel(channel))[-1]
    raise AssertionError(f"The game in {channel} does not end: {server.board(channel)}")


def _next_move(state):
    contest = state["contest"]
    if contest.get("playing") == 1:
        return "lingo guess", {"word": WRONG_WORDS[len(contest["lingo"]["attempts"]) % 5]}
    if state["options"]["kind"] == "lingo":
        return "lingo guess", {"word": answer_of(state)}
    if contest.get("stage") == "bonus_pick":
        return "wheel guess", {"letter": "cdma"[len(contest["picks"])]}
    return "wheel solve", {"answer": answer_of(state)}


async def finish_everything(server):
    """Gives the names of each live game's winners."""
    winners = {}
    for name in server.frozen["live"]:
        if name in server.channels or name == DM:
            state = await play_to_the_end(server, name, name)
        else:
            member = server.frozen["messages"][name]["for"]
            opened = await server.press(member, name, "Guess")
            await server.world.submit(server.members[member], opened, answer_of(server.state(name)))
            state = server.state(name)
        players = state["outcome"]["winners"]
        winners[name] = [server.name_of(player) if player > 0 else "bot" for player in players]
    return winners


async def forget_ann(server):
    return await server.tap("ann", "forget-me", "Yes, forget me")


NEWER_FIGURES = r"^Average skill|over the last \d+ games$"
"""Lines that no frozen release shows."""


def lines_with_figures(server, message):
    """Members go by @name, listed or mentioned. The heading and small print are left out."""
    lines = [line for line in message.text.splitlines()[1:] if not line.startswith("-#")]
    lines = [line for line in lines if not re.search(NEWER_FIGURES, line)]
    listed = rf"\b({'|'.join(server.members)})\b"
    lines = [re.sub(listed, r"@\1", line) for line in lines]
    lines = [re.sub(r"<@(\d+)>", lambda m: f"@{server.name_of(int(m[1]))}", x) for x in lines]
    return [line.replace("**", "") for line in lines if re.search(r"\d", line)]


async def read_figures(server):
    shown = {"stats in ann's DM": await server.slash("ann", DM, "stats")}
    for member in ("ann", "bob", "cat", "dan"):
        shown[f"stats of {member}"] = await server.slash(member, "spare", "stats")
    for board in BOARDS + STUMPER_BOARDS:
        for period in PERIODS:
            page = await server.slash("dan", "spare", "leaderboard", game=board, period=period)
            shown[f"{board} {period}"] = page
    return {name: lines_with_figures(server, message) for name, message in shown.items()}


async def read_export(server, member):
    reply = await server.slash(member, "spare", "wordbot export-my-data")
    data = json.loads(reply.file("wordbot-data.json"))
    columns = {
        "moves": ("game_id", "action", "text"),
        "results": ("game_id", "won", "winnings"),
        "daily_plays": ("game_id", "day"),
        "picked_secrets": ("game_id", "secret"),
        "preferences": ("high_contrast", "text_only", "no_pings"),
    }
    return {
        table: sorted(" ".join(str(row[name]) for name in names).strip() for row in data[table])
        for table, names in columns.items()
    }
