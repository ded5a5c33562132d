"""One game at the keyboard, from the first move to the verdict."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

from wordbot.engine.actions import Action, Stop, Tick
from wordbot.engine.computer import prompt_for
from wordbot.engine.contest import Context
from wordbot.engine.game import Game
from wordbot.engine.lexicon import Lexicon
from wordbot.engine.options import Mode
from wordbot.engine.play import play
from wordbot.engine.refusals import Refusal
from wordbot.engine.typed import QUIT
from wordbot.terminal import prompts
from wordbot.terminal.commentary import Commentary
from wordbot.terminal.computers import Computer
from wordbot.terminal.console import Terminal

_COMPUTER_PAUSE = 1.0
"""Seconds. Shorter than on Discord, where each move replaces the one before."""


def utc_now() -> datetime:
    return datetime.now(UTC)


@dataclass
class Sitting:
    game: Game
    lexicon: Lexicon
    rng: Random
    computer: Computer
    terminal: Terminal
    commentary: Commentary
    fast: bool
    address_by_name: bool
    clock: Callable[[], datetime] = utc_now

    def run(self) -> None:
        """Ctrl-C and the end of input stop the game, reveal its secret, and are raised again."""
        try:
            self.commentary.welcome(self.game)
            while (player := self.game.current) is not None:
                self.commentary.board(self.game)
                if self.game.computer_to_move:
                    self._computer_turn()
                else:
                    self._person_turn(player)
        except (EOFError, KeyboardInterrupt):
            if not self.game.outcome:
                self._play(Stop(self.game.starter))
            self.commentary.ending(self.game)
            raise
        self.commentary.ending(self.game)

    def _computer_turn(self) -> None:
        prompt = prompt_for(self.game)
        if self.game.options.mode is Mode.CHALLENGE:
            self.commentary.possible(self.computer.possible(prompt.position))
        if not self.fast:
            self.terminal.pause(_COMPUTER_PAUSE)
        self._play(self.computer.move(prompt, self.rng))

    def _person_turn(self, player: int) -> None:
        text = self._ask(player)
        if self._out_of_time():
            return self._play(Tick())
        if text == prompts.HELP:
            return self.terminal.say(*prompts.instructions(self.game.options), style="dim")
        try:
            for action in prompts.read_actions(self.game, player, text):
                self._play(action)
                if self.game.outcome:
                    break
        except Refusal as refusal:
            tip = f" To give up, type {QUIT} in capitals." if text.upper() == QUIT else ""
            self.terminal.refuse(refusal.describe(self.commentary.name) + tip)

    def _ask(self, player: int) -> str:
        question = prompts.question(self.game, player, self.clock())
        if self.address_by_name:
            text = self.terminal.ask(f"{self.commentary.name(player)}, {question}")
        else:
            text = self.terminal.ask(question[0].upper() + question[1:])
        if prompts.wants_to_solve(self.game, text):
            return f"{text} {self.terminal.ask('Your answer:')}"
        return text

    def _out_of_time(self) -> bool:
        """People who share a keyboard hurry each other, so only the bonus round is timed."""
        deadline = self.game.turn_deadline
        return bool(self.game.contest.time_limit and deadline and self.clock() >= deadline)

    def _play(self, action: Action) -> None:
        self.game = play(self.game, action, Context(self.lexicon, self.clock(), self.rng))
        self.commentary.news(self.game)
