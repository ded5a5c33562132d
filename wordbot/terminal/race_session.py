"""A race or a party at the keyboard. Its clock runs while the person thinks."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from wordbot.engine.actions import Action, Tick
from wordbot.engine.play import may_move
from wordbot.i18n import _
from wordbot.terminal.session import TerminalSession

_LONGEST_PAUSE = 2.0


@dataclass
class RaceSession(TerminalSession):
    _skipped: timedelta = timedelta()
    """Time in which the person had nothing to do, and so was not made to wait."""

    def now(self) -> datetime:
        return self.clock() + self._skipped

    def play_to_the_end(self) -> None:
        while not self.game.outcome:
            self.commentary.board(self.game)
            people = self.game.seating.people
            if people and may_move(self.game, people[0]):
                self._person_turn(people[0])
            else:
                self._skip_ahead()

    def take_answer(self, player: int, text: str) -> None:
        asked_about = self.game.contest.number
        self._catch_up()
        if not (self.game.is_running and self.game.contest.number == asked_about):
            self.terminal.refuse(_("Time's up."))
        elif text:
            super().take_answer(player, text)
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
            self.advance(action, due)
            if was_running and not self.game.is_running and not self.game.outcome:
                # Someone who stepped away comes back to this round's result, and not the next's.
                self._skipped -= self.now() - due
                return
