"""Asks the worker processes what the computer makes of a game."""

from random import Random

from wordbot.engine.actions import GiveUp, Move
from wordbot.engine.game import Game
from wordbot.engine.guessers.analysis import Analysis
from wordbot.engine.guessers.possible import Possible
from wordbot.engine.refusals import Illegal
from wordbot.service import thinking
from wordbot.service.library import Library
from wordbot.service.worker import BACKGROUND, THINKER


class Computer:
    def __init__(self, library: Library, rng: Random) -> None:
        self._library = library
        self._rng = rng

    async def move(self, game: Game) -> Move | GiveUp:
        source = await self._library.source(game.options)
        return await THINKER.call(thinking.move, source, game.prompt(), self._rng.getrandbits(64))

    async def possible(self, game: Game) -> Possible:
        """The words that still fit the board that the computer is about to move on."""
        source = await self._library.source(game.options)
        return await THINKER.call(thinking.possible, source, game.prompt())

    async def analyse(self, game: Game) -> Analysis:
        if not game.can_be_analysed:
            raise Illegal("Only a finished classic game with a move in it can be analysed.")
        source = await self._library.source(game.options)
        return await BACKGROUND.call(thinking.analyse, source, game.contest)
