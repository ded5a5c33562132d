"""Playing the daily in a `World`, and finding what it posts."""

from unittest.mock import patch

from wordbot.engine.actions import Guess
from wordbot.features.daily.daily import Daily
from wordbot.features.members.profiles import Profiles
from wordbot.play.games import GameService

WORDS = "guava melon lemon peach mango grape"
MISSES = ("crane", "spoil", "dumpy", "fight", "brick", "vowel")


def word_of(world, day, guild=None):
    query = "SELECT word FROM daily_words WHERE day = ? AND guild_id = ?"
    return world.sql(query, day, (guild or world.guild).id)[0][0]


async def play(world, member, day, *wrong, channel=None):
    """Solve it after the `wrong` guesses, or lose if there are six. Gives the board."""
    board = await world.slash(member, "daily", channel)
    for guess in [*wrong, word_of(world, day)][:6]:
        board = await world.fill(member, "Guess", guess, on=board)
    return board


def results(world, channel=None):
    return [message for message in world.public(channel) if "yesterday." in message]


def cards(world, channel=None):
    return [message for message in world.public(channel) if "yesterday." not in message]


def reminders(world, member):
    return [m for m in world.public(member.user.dm_channel) if "Stop reminders" in m.buttons]


async def remind(world, member, hour, channel=None):
    """Set a reminder from the preferences, and give its panel."""
    preferences = await world.slash(member, "wordbot preferences", channel)
    panel = await world.tap(member, "Daily reminder", on=preferences)
    return await world.choose(member, str(hour), on=panel)


async def add_crowd(world, players, guesses=lambda player: ()):
    """Has them play today's through the service, which is far quicker than drawing their boards."""
    bot, guild_id = world.env.bot, world.guild.id

    async def arrive(message):
        if message.author.bot:
            return
        daily = bot.app[Daily]
        for player in players:
            record = await daily.open(guild_id, player, await daily.today(guild_id))
            bot.app[Profiles].note_name(guild_id, player, f"rival{player % 1000}")
            for guess in guesses(player):
                await bot.app[GameService].act(record.id, Guess(player, guess))

    # Only what one of the bot's events sets off runs on the simulated clock.
    with patch.object(bot, "on_message", arrive):
        await world.ann.send_dm("here they come")
