"""Asks the worker processes what the computer makes of a game."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from wordbot.engine.actions import GiveUp, Guess, Move, Solve
from wordbot.engine.analysis.analysis import Analysis
from wordbot.engine.analysis.history import History, analysable_boards
from wordbot.engine.game import Game
from wordbot.engine.guessers.possible import Possible
from wordbot.engine.setup import puzzles_needed
from wordbot.engine.words.decency import is_unfit_to_show
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.secret import SecretWord
from wordbot.play import thinking
from wordbot.play.library import Library
from wordbot.runtime.app import App
from wordbot.runtime.workers import BACKGROUND, THINKER, Worker, WorkerDied

Result = TypeVar("Result")


class Computer:
    def __init__(self, app: App) -> None:
        self._library = app[Library]
        self._rng = app.rng

    async def move(self, game: Game, lexicon: Lexicon | None = None) -> Move | GiveUp:
        """With a word that the lexicon's filter would refuse or mask, it thinks again.

        So its openings and caches serve every server, whatever each has blocked.
        """
        think = partial(
            self._ask, THINKER, thinking.move, game, game.prompt(), self._rng.getrandbits(64)
        )
        move, answers = await think(), [secret.text for secret in game.contest.secrets]
        if not (lexicon and isinstance(move, Guess | Solve)):
            return move
        if not is_unfit_to_show(move.text, lexicon, answers):
            return move
        # A secret that was blocked after it was dealt can still be found.
        allowed = game.language.words_in(" ".join(answers))
        return await think((lexicon.filter.blocked | lexicon.filter.explicit).difference(allowed))

    async def warm_up(self) -> None:
        """Start the thinking process and load its dictionary, which takes about a second."""
        with suppress(WorkerDied):
            await THINKER.call(thinking.warm_up, thinking.Words(self._library.source, None, False))

    async def possible(self, game: Game) -> Possible:
        """The words that still fit the board that the computer is about to move on."""
        return await self._ask(THINKER, thinking.possible, game, game.prompt())

    async def analyse(
        self, game: Game, board: History[Any] | None = None, *, unasked: bool = False
    ) -> Analysis:
        """One board at a call, or else the first, so that a show takes turns with other work.

        `unasked` ones come singly, but never cease on a busy bot. They share the computer's
        process to save keeping another, so a move may wait for one of them.
        """
        board = board or analysable_boards(game)[0]
        worker = THINKER if unasked and THINKER.is_running else BACKGROUND
        return await self._ask(worker, thinking.analyse, game, board, secret=board.secret)

    async def _ask(
        self,
        worker: Worker,
        function: Callable[..., Result],
        game: Game,
        *arguments: object,
        secret: SecretWord | None = None,
    ) -> Result:
        """About that secret of the game, or else those in hand."""
        pack = await self._library.pack_words(game.options)
        digest = None if pack is None else pack.digest
        secrets = [secret] if secret else game.contest.secrets
        for_phrases = puzzles_needed(game.options) > 0 or any(each.is_phrase for each in secrets)
        words = thinking.Words(self._library.source_of(game.language), digest, for_phrases)
        try:
            return await worker.call(function, words, *arguments)
        except thinking.PackNeeded:
            return await worker.call(function, replace(words, enclosed=pack), *arguments)
