"""Playing a round of any sort through the real bot, and finding a racer's private board."""

from tests.harness.any_game import start_command, winning_try
from tests.harness.racing import CARD_PAUSE, race_of
from wordbot.engine.options import Kind
from wordbot.engine.races.race import Simultaneous
from wordbot.engine.registry import definitions

RACES = [
    definition
    for definition in definitions()
    if issubclass(definition.contest, Simultaneous) and definition.kind is not Kind.PARTY
]


async def start_race(world, definition, **options):
    command, advised = start_command(definition)
    await world.seat_everyone(command.split()[0], **advised | options)
    await world.wait(CARD_PAUSE)


async def start_party(world, games="lingo", rounds=4, **options):
    await world.seat_everyone("party", games=games, rounds=rounds, **options)
    await world.wait(CARD_PAUSE)


async def answer(world, member, text):
    card = world.board()
    return await world.fill(member, "Guess" if "Guess" in card.buttons else "Solve", text, on=card)


async def finish(world, *members):
    for member in members:
        while not race_of(world.game()).is_done(member.id):
            board = await answer(world, member, winning_try(world.game(), member.id))
    return board


def now(world, seen):
    """The same message, as it stands."""
    channels = world.env.backend.messages.values()
    (stored,) = [messages[seen.id] for messages in channels if seen.id in messages]
    return type(seen)(world.env, stored)


async def wait_for(world, condition, most=400):
    """Gives the seconds that it took. The boards have caught up afterwards."""
    for seconds in range(most):
        if condition(world.game()):
            await world.wait(CARD_PAUSE)
            return seconds
        await world.wait(1)
    raise AssertionError("It did not happen.")


async def until_round(world, number):
    await wait_for(world, lambda game: game.contest.number == number)


async def until_the_break(world):
    return await wait_for(world, lambda game: not game.is_running)
