"""Each registered game, played from start to finish on Discord and in the terminal."""

from tests.harness.racing import CARD_PAUSE
from tests.harness.rulebook import check_request, needs_spec
from wordbot.content import load_lexicon
from wordbot.discord_ui.games.presenters import PRESENTERS
from wordbot.engine.actions import Solve
from wordbot.engine.contest import Ending
from wordbot.storage.states import load_game
from wordbot.terminal.console import Terminal
from wordbot.terminal.starting import Request, sit_down

NEXT_STEPS = {"Play again", "Share"}


def newest_game(world):
    return load_game(world.sql("SELECT state FROM games ORDER BY id DESC")[0][0])


async def start(world, definition):
    """With the command that its leaderboard advises."""
    words = PRESENTERS[definition.name].start_command(definition).removeprefix("/").split()
    options = dict(word.split(":") for word in words if ":" in word)
    await world.slash(world.ann, " ".join(w for w in words if ":" not in w), **options)
    if definition.computer_only:
        await world.dm(world.ann, "guava")


async def tap_something_useful(world, board):
    game = newest_game(world)
    if game.computer_to_move or (game.simultaneous and game.begun and not game.is_racing):
        return await world.wait(5)
    if "Begin" in board.buttons:
        return await world.tap(world.ann, "Begin", board)
    if form := next((label for label in ("Guess", "Solve") if label in board.buttons), None):
        return await world.fill(world.ann, form, game.contest.answer.text, on=board)
    return await world.tap(world.ann, next(iter(board.buttons)), board)


@needs_spec
async def test_every_screen_is_one_that_discord_accepts(definition, world):
    await start(world, definition)
    assert newest_game(world).definition is definition
    for _step in range(200):
        board = [m for m in world.messages() if m.text.startswith(f"**{definition.title}**")][-1]
        if newest_game(world).outcome:
            break
        await tap_something_useful(world, board)
        if newest_game(world).simultaneous:
            await world.wait(CARD_PAUSE)
    assert NEXT_STEPS & set(board.buttons)
    assert newest_game(world).contest.answer.text.upper() in board
    if newest_game(world).can_be_analysed:
        assert "**Analysis**" in await world.tap(world.ann, "Analyse", board)
    assert "No finished games" not in await world.slash(world.ann, "stats")
    await world.slash(world.ann, "leaderboard", game=definition.name)
    for request in world.env.backend.http_requests:
        if request.path != "/oauth2/applications/@me":
            check_request(request.method, request.path, request.json)


def test_it_can_be_played_to_the_end_at_the_keyboard(definition, capsys):
    terminal, picks = Terminal(), iter("bcda")
    request = Request(definition.defaults, word="guava", seed=1, fast=True)
    sitting = sit_down(request, load_lexicon(), terminal)

    def answer(prompt):
        game = sitting.game
        if not game.simultaneous and Solve in game.legal_moves(game.current):
            return f"solve {game.contest.answer.text}"
        return next(picks) if prompt.startswith("Pick") else game.contest.answer.text

    terminal.ask = answer
    sitting.run()
    assert sitting.game.outcome.ending is Ending.WON
    printed = capsys.readouterr().out
    assert printed.startswith(str(definition.title))
    assert f"was {sitting.game.contest.answer.text.upper()}." in printed
