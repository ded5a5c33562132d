"""What members do once the server is reopened. The release did the same, to give the answers."""

import json
import re

from tests.release.frozen import read
from tests.release.server import DM

PERIODS = ["week", "month", "all"]
WRONG_WORDS = ["fjord", "nymph", "waltz", "gawky", "vixen"]
COMPUTER_MOVE = 1.5
CARD_PAUSE = 2
IN_SPANISH = {
    "Begin": "Empezar",
    "Guess": "Adivinar",
    "Solve": "Resolver",
    "Play again": "Otra partida",
}


def _race_of(state):
    """The race or the party's round, if the game is either."""
    race = state["contest"].get("race", state["contest"])
    return race if race["type"].endswith("_race") else None


def answer_of(state):
    contest = _race_of(state) or state["contest"]
    return contest.get("lingo", contest.get("board", contest))["secret"]["text"]


def _next_move(state):
    """Who moves, with which command, button and text, or None while a clock or a computer must.

    Everyone answers correctly, but for the second team of a Lingo show, so chance has no say.
    """
    contest, kind = state["contest"], state["options"]["kind"]
    if not state["begun"]:
        return state["starter"], f"{kind} begin", "Begin", {}
    player = state["seating"]["current"]
    if race := _race_of(state):
        kind = race["type"].removesuffix("_race")
        solved = {int(player) for player, entry in race["entries"].items() if entry["solved"]}
        waiting = {seat["player"] for seat in state["seating"]["seats"]} - solved
        player = None if race["over"] else max(waiting, default=None)
    if player is None or player < 0:
        return None
    if contest.get("playing") == 1:
        word = WRONG_WORDS[len(contest["lingo"]["attempts"]) % 5]
        return player, "lingo guess", "Guess", {"word": word}
    if kind == "lingo":
        return player, "lingo guess", "Guess", {"word": answer_of(state)}
    if contest.get("stage") == "bonus_pick":
        letter = "cdma"[len(contest["picks"])]
        return player, "wheel guess", letter.upper(), {"letter": letter}
    return player, "wheel solve", "Solve", {"answer": answer_of(state)}


async def _by_command(server, channel, game_id, member, command, _label, options):
    answer = await server.slash(member, channel, command, **options)
    # Someone who also has a daily open is asked which game they mean.
    if answer and "Which game" in answer:
        (label,) = [
            label
            for label, button in answer.buttons.items()
            if str(game_id) in button["custom_id"].split(":")[:3]
        ]
        await server.world.tap(server.actor(member, channel), label, on=answer)


async def _by_control(server, name, member, _command, label, options, *, may_retry=True):
    """On the release's own message if that has the button, and otherwise on today's board.

    Gives False if neither has it yet, since a race's card lags.
    """
    posted = server.frozen["messages"][name]
    actor = server.actor(member, posted["channel"])
    labels, is_letter = {label, IN_SPANISH.get(label)}, len(label) == 1
    if not is_letter and (old := labels & posted["buttons"].keys()):
        tapped = await server.press(member, name, old.pop())
    elif new := labels & (board := server.board(posted["channel"], member)).buttons.keys():
        tapped = await actor.click(board.message, label=new.pop())
    else:
        return False
    if tapped.modal:
        answer = await server.world.submit(actor, tapped, *options.values())
    else:
        answer = server.world.answer(tapped)
    if may_retry and answer and "a lot at once" in answer:
        await server.world.wait(2)  # for a tap and a form
        return await _by_control(server, name, member, _command, label, options, may_retry=False)
    return True


async def play_to_the_end(server, channel, game=None):
    game = game or server.newest_game(channel)
    game_id = server.frozen["games"].get(game, game)
    for _ in range(200):
        state = server.state(game_id)
        if state["outcome"]:
            return state
        if move := _next_move(state):
            await _by_command(server, channel, game_id, server.name_of(move[0]), *move[1:])
            assert server.state(game_id) != state, server.world.messages(server.channel(channel))
        else:
            await server.world.wait(COMPUTER_MOVE)
    raise AssertionError(f"The game in {channel} does not end: {server.board(channel)}")


async def _play_on(server, name, by_controls):
    """For as long as a person can move. Gives the state."""
    channel, game_id = server.frozen["messages"][name]["channel"], server.frozen["games"][name]
    for _ in range(200):
        state = server.state(name)
        if state["outcome"] or not (move := _next_move(state)):
            return state
        member = server.name_of(move[0])
        if not by_controls:
            await _by_command(server, channel, game_id, member, *move[1:])
        elif not await _by_control(server, name, member, *move[1:]):
            if _race_of(state):
                return state
            await server.world.wait(COMPUTER_MOVE)  # a show pauses between its puzzles
            continue
        assert server.state(name) != state, server.world.messages(server.channel(channel))
    raise AssertionError(f"{name} does not end: {server.board(channel)}")


async def finish_everything(server, *, by_controls=False):
    """Gives the names of each live game's winners. Time passes only when nobody can move."""
    # Races go first, since their points fall with every second.
    live = sorted(server.frozen["live"], key=lambda name: not _race_of(server.state(name)))
    winners = {}
    for _ in range(200):
        for name in live:
            if name in winners:
                continue
            state = await _play_on(server, name, by_controls)
            if state["outcome"]:
                players = state["outcome"]["winners"]
                winners[name] = [server.name_of(p) if p > 0 else "bot" for p in players]
        if len(winners) == len(live):
            return winners
        await server.world.wait(COMPUTER_MOVE)
    raise AssertionError(f"These do not end: {set(live) - set(winners)}")


async def forget_ann(server):
    return await server.tap("ann", "forget-me", "Yes, forget me")


SKILL = r"^Average skill|over the last \d+ games$"
"""These lines are read apart, since the first release had none, and later games may grade anew."""
RATINGS = r"^Rating: |^Ahead "
"""No release had these."""


async def read_skills(server):
    shown = {name: await server.slash(name, "spare", "stats") for name in ("ann", "bob", "cat")}
    return {
        name: [
            re.findall(r"\d+", line) for line in stats.text.splitlines() if re.search(SKILL, line)
        ]
        for name, stats in shown.items()
    }


def lines_with_figures(server, message):
    """Members go by @name, listed or mentioned. The heading and small print are left out."""
    lines = [line for line in message.text.splitlines()[1:] if not line.startswith("-#")]
    lines = [line for line in lines if not re.search(f"{SKILL}|{RATINGS}", line)]
    listed = rf"\b({'|'.join(server.members)})\b"
    lines = [re.sub(listed, r"@\1", line) for line in lines]
    lines = [re.sub(r"<@(\d+)>", lambda m: f"@{server.name_of(int(m[1]))}", x) for x in lines]
    return [line.replace("**", "") for line in lines if re.search(r"\d", line)]


async def read_figures(server, release):
    shown = {"stats in ann's DM": await server.slash("ann", DM, "stats")}
    for member in ("ann", "bob", "cat", "dan"):
        shown[f"stats of {member}"] = await server.slash(member, "spare", "stats")
    for board in read(release, "commands")["/leaderboard"]["game:"]["choices"]:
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
