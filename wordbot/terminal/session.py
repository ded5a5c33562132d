"""One game at the keyboard, from the first move to the verdict."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any

from wordbot.engine.actions import Action, BuyLetter, Guess, Solve, Stop, Tick
from wordbot.engine.contest import Context
from wordbot.engine.game import Game
from wordbot.engine.play import may_move, play
from wordbot.engine.refusals import Refusal
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.parsing import QUIT
from wordbot.i18n import _
from wordbot.terminal.commentary import Commentary
from wordbot.terminal.computers import ComputerPlayer
from wordbot.terminal.console import Terminal
from wordbot.terminal.games.presenter import HELP, TerminalPresenter

_COMPUTER_PAUSE = 1.0
"""Seconds. Shorter than on Discord, where each move replaces the one before."""
_LONGEST_PAUSE = 2.0


def utc_now() -> datetime:
    return datetime.now(UTC)


@dataclass
class TerminalSession:
    game: Game
    lexicon: Lexicon
    rng: Random
    computer: ComputerPlayer
    terminal: Terminal
    commentary: Commentary
    fast: bool
    address_by_name: bool
    clock: Callable[[], datetime] = utc_now
    tries: list[tuple[int, str]] = field(default_factory=list, init=False)
    """Each try and purchase with its player, since a party keeps only its latest round's."""

    def run(self) -> None:
        """Ctrl-C and the end of input stop the game, reveal its secret, and are raised again."""
        try:
            self.commentary.welcome(self.game)
            self._play_to_the_end()
        except (EOFError, KeyboardInterrupt):
            self._finish()
            raise
        self._finish()

    def now(self) -> datetime:
        return self.clock()

    def _play_to_the_end(self) -> None:
        while (player := self.game.current) is not None:
            self.commentary.board(self.game)
            if self.game.computer_to_move:
                self._computer_turn()
            else:
                self._person_turn(player)

    def _finish(self) -> None:
        # A picker's game would wait for another guesser, but nobody else can come.
        if not self.game.outcome:
            self._play(Stop(self.game.starter))
        self.commentary.ending(self.game)

    def _computer_turn(self) -> None:
        prompt = self.game.prompt()
        if self.game.definition.computer_only:
            self.commentary.possible(self.computer.possible(prompt.position))
        if not self.fast:
            self.terminal.pause(_COMPUTER_PAUSE)
        self._play(self.computer.move(prompt, self.rng))

    def _person_turn(self, player: int) -> None:
        self._take_answer(player, self._ask(self.commentary.presenter(self.game), player))

    def _take_answer(self, player: int, text: str) -> None:
        presenter = self.commentary.presenter(self.game)
        if self._out_of_time():
            return self._play(Tick())
        if text == HELP:
            return self.terminal.say(*presenter.instructions(), style="dim")
        try:
            for action in presenter.read_actions(player, text):
                self._play(action)
                if self.game.outcome:
                    break
        except Refusal as refusal:
            reasons = [refusal.describe(self.commentary.name)]
            if text.upper() == QUIT:
                reasons.append(_("To give up, type {quit} in capitals.", quit=QUIT))
            self.terminal.refuse(" ".join(reasons))

    def _ask(self, presenter: TerminalPresenter[Any], player: int) -> str:
        question = presenter.question(player, self.now())
        if self.address_by_name:
            name = self.commentary.name(player)
            # Translators: {question} is a prompt in lower case, such as "guess a letter:".
            text = self.terminal.ask(_("{player}, {question}", player=name, question=question))
        else:
            text = self.terminal.ask(question[0].upper() + question[1:])
        if follow_up := presenter.follow_up(text):
            return f"{text} {self.terminal.ask(follow_up)}"
        return text

    def _out_of_time(self) -> bool:
        """The terminal has no turn clock, only a contest's own limit, such as the bonus round's."""
        deadline = self.game.turn_deadline
        return bool(self.game.contest.time_limit and deadline and self.now() >= deadline)

    def _play(self, action: Action) -> None:
        self._advance(action, self.now())
        self.commentary.news(self.game)

    def _advance(self, action: Action, now: datetime) -> None:
        self.game = play(self.game, action, Context(self.lexicon, now, self.rng))
        if isinstance(action, Guess | Solve | BuyLetter):
            self.tries.append((action.player, self.game.said_in(action)))


@dataclass
class RaceSession(TerminalSession):
    """A race or a party. Its clock runs while the person thinks."""

    _skipped: timedelta = timedelta()
    """Time in which the person had nothing to do, and so was not made to wait."""

    def now(self) -> datetime:
        return self.clock() + self._skipped

    def _play_to_the_end(self) -> None:
        while not self.game.outcome:
            self.commentary.board(self.game)
            people = self.game.seating.people
            if people and may_move(self.game, people[0]):
                self._person_turn(people[0])
            else:
                self._skip_ahead()

    def _take_answer(self, player: int, text: str) -> None:
        asked_about = self.game.contest.number
        self._catch_up()
        if not (self.game.is_running and self.game.contest.number == asked_about):
            self.terminal.refuse(_("Time's up."))
        elif text:
            super()._take_answer(player, text)
        else:
            self._skip_ahead()

    def _skip_ahead(self) -> None:
        assert self.game.due is not None
        wait = max(self.game.due - self.now(), timedelta())
        if not self.fast:
            self.terminal.pause(min(wait.total_seconds(), _LONGEST_PAUSE))
        self._skipped += max(self.game.due - self.now(), timedelta())
        self._catch_up()

    def _catch_up(self) -> None:
        """Do all that came due while the prompt was waiting, each at its own time."""
        while (due := self.game.due) and due <= self.now():
            game, was_running = self.game, self.game.is_running
            action: Action = Tick()
            if game.computer_to_move:
                action = self.computer.move(game.prompt(), self.rng)
            self._advance(action, due)
            if was_running and not self.game.is_running and not self.game.outcome:
                # Someone who stepped away comes back to this round's result, and not the next's.
                self._skipped -= self.now() - due
                return
