"""A race or a party of any size on the real bot, and what a guess in it writes.

Its members move without Discord, which is quicker.
"""

from contextlib import suppress
from unittest.mock import patch

from tests.harness.meter import metered
from tests.harness.racing import CARD_PAUSE, race_of, try_of
from tests.harness.tables import near_miss
from wordbot.engine.actions import Join
from wordbot.engine.play import play
from wordbot.engine.refusals import Refusal
from wordbot.play.games import GameService
from wordbot.play.store import GameStore

LOCKED_OUT = 10
"""Seconds, after a wrong solution."""


class CrowdedRace:
    def __init__(self, world, players):
        self.world = world
        self.members = [world.ann, *(world.member(f"guest{n}") for n in range(players - 1))]

    @property
    def service(self):
        return self.world.env.bot.app[GameService]

    async def act(self, *actions):
        async def arrive(message):
            for action in () if message.author.bot else actions:
                await self.service.act(self.id, action)

        # Only what one of the bot's events sets off runs on the simulated clock.
        with patch.object(self.world.env.bot, "on_message", arrive):
            await self.world.ann.send(self.world.channel, "now")

    async def begin(self, kind, **options):
        world = self.world
        await world.slash(world.ann, f"{kind} start", **options)
        self.id = (await world.env.bot.app[GameStore].live_in(world.channel.id)).id
        await self.act(*(Join(member.id) for member in self.members[1:]))
        await world.slash(world.ann, f"{kind} begin")

    async def running(self):
        while not (game := self.world.game()).is_running:
            await self.world.wait(5)
        return game

    async def solve_round(self):
        game = await self.running()
        await self._all_try(game, game.contest.answer.text)

    async def bytes_a_guess(self):
        """Over a round in which everyone misses once and then solves, with the card's edits."""
        world = self.world
        await self.running()
        await world.wait(CARD_PAUSE)
        game = world.game()
        miss = await self._miss(game)
        async with metered(world) as cost:
            await self._all_try(game, miss)
            await world.wait(LOCKED_OUT)
            await self.solve_round()
            await world.wait(CARD_PAUSE)
        return cost.written / (2 * len(self.members))

    async def _all_try(self, game, text):
        await self.act(*(try_of(game, member.id, text) for member in self.members))

    async def _miss(self, game):
        """One that the rules count, and after which they still take the answers."""
        race, player = race_of(game), self.members[0].id
        if race.type != "lingo_race":
            return near_miss(race.board) if race.type == "wheel_race" else race.letters
        context = await self.service.context(game.options)
        for word in context.lexicon.secrets.of_length(len(race.secret)):
            with suppress(Refusal):
                if all(word != secret.text for secret in race.secrets):
                    play(game, try_of(game, player, word), context)
                    return word
        raise AssertionError("Only the answer fits.")
