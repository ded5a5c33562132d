"""Each registered game, played from start to finish on Discord and in the terminal."""

from tests.harness.any_game import play_at_the_keyboard, play_on_discord
from tests.harness.rulebook import check_request
from wordbot.content import load_lexicon
from wordbot.engine.contest import Ending

NEXT_STEPS = {"Play again", "Share"}


async def test_every_screen_is_one_that_discord_accepts(definition, world):
    game, board = await play_on_discord(world, definition, "guava")
    assert NEXT_STEPS & set(board.buttons)
    assert all(secret.text.upper() in board for secret in game.contest.secrets)
    if game.can_be_analysed:
        assert "**Analysis**" in await world.tap(world.ann, "Analyse", board)
    assert "No finished games" not in await world.slash(world.ann, "stats")
    assert not (await world.slash(world.ann, "leaderboard", game=definition.name)).private
    for request in world.env.backend.http_requests:
        if request.path != "/oauth2/applications/@me":
            check_request(request.method, request.path, request.json)


def test_it_can_be_played_to_the_end_at_the_keyboard(definition, capsys):
    game = play_at_the_keyboard(definition, load_lexicon(), "guava", "bcda")
    assert game.outcome.ending is Ending.WON
    printed = capsys.readouterr().out
    assert printed.startswith(str(definition.title))
    answers = " and ".join(secret.text.upper() for secret in game.contest.secrets)
    assert f"{'were' if game.contest.secrets[1:] else 'was'} {answers}." in printed
