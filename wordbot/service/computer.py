"""Asks the worker processes what the computer makes of a game."""

from random import Random

from wordbot.engine.actions import GiveUp, Move
from wordbot.engine.computer import prompt_for
from wordbot.engine.game import Game
from wordbot.engine.guessers.positions import Possible
from wordbot.engine.lingo import Lingo
from wordbot.engine.refusals import Illegal
from wordbot.engine.review import Analysis
from wordbot.engine.wheel import Wheel
from wordbot.service import thinking
from wordbot.service.library import Library
from wordbot.service.worker import ERRANDS, THINKER


class Computer:
    def __init__(self, library: Library, rng: Random) -> None:
        self._library = library
        self._rng = rng

    async def move(self, game: Game) -> Move | GiveUp:
        recipe = await self._library.recipe(game.options)
        seed = self._rng.getrandbits(64)
        return await THINKER.call(thinking.move, recipe, prompt_for(game), seed)

    async def possible(self, game: Game) -> Possible:
        """The words that still fit the public board of a classic game."""
        assert isinstance(game.contest, Lingo | Wheel)
        recipe = await self._library.recipe(game.options)
        return await THINKER.call(thinking.possible, recipe, game.contest.position)

    async def analyse(self, game: Game) -> Analysis:
        if not game.can_be_analysed:
            raise Illegal("Only a finished classic game with a move in it can be analysed.")
        assert isinstance(game.contest, Lingo | Wheel)
        recipe = await self._library.recipe(game.options)
        return await ERRANDS.call(thinking.analyse, recipe, game.contest)
