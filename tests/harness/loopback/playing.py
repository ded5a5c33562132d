"""What members do on the stand-in, when they wait for each answer."""

from tests.harness.payloads import ANN, BOB
from tests.harness.waiting import until


async def say(discord, channel, player, command, **options):
    """Use a slash command, and give its answer. For a slow one that may be a deletion."""
    return await (await discord.slash(channel, player, command, **options)).finished()


async def start_pair(discord, channel):
    """A Lingo game in which Ann's clock is running, and Bob is next."""
    await say(discord, channel, ANN, "lingo start")
    await say(discord, channel, BOB, "lingo join")


async def guess_is_shown(discord, channel, player, word):
    """Guess by command, and wait for the board to have it.

    A bot that is catching up may show the move first, and then has only "Done." to answer with.
    """
    answer = await say(discord, channel, player, "lingo guess", word=word)
    assert not answer.private or answer.text == "Done.", answer.text
    await until(lambda: word.upper() in discord.board(channel))
