"""What members do on the stand-in, when they wait for each answer."""

from tests.harness.payloads import ANN, BOB


async def say(discord, channel, player, command, **options):
    """Use a slash command, and give its answer. For a slow one that may be a deletion."""
    return await (await discord.slash(channel, player, command, **options)).finished()


async def start_pair(discord, channel):
    """A Lingo game in which Ann's clock is running, and Bob is next."""
    await say(discord, channel, ANN, "lingo start")
    await say(discord, channel, BOB, "lingo join")
