"""The puzzle word at the keyboard."""

from rich.text import Text

from wordbot.engine.actions import GiveUp, Move, Solve
from wordbot.engine.puzzle_word.race import PuzzleWordRace
from wordbot.engine.words.parsing import QUIT
from wordbot.i18n import _, ngettext
from wordbot.render.races.puzzle_word import anagram_lines, scramble_lines
from wordbot.render.races.race import PuzzleWordView
from wordbot.terminal.games.races import RACE_PARTS, RaceLines, SimultaneousTerminal


class _PuzzleWordPart(RaceLines[PuzzleWordRace]):
    def subject(self) -> str:
        letters = ngettext("{n} letter", "{n} letters", len(self.race.secret))
        return " · ".join(filter(None, [letters, self.race.clue]))

    def board(self) -> list[Text]:
        race, player = self.race, next(iter(self.people), None)
        wrong = race.entry(player).tries[-1:] if player and not race.is_done(player) else ()
        lines = scramble_lines(race.board_at(race.elapsed, player), "", str)
        misses = (Text(_("Not: {answers}", answers=text.upper()), "red") for text in wrong)
        return [*(Text(line, "bold") for line in lines), *misses]

    def question(self, player: int, time_left: str) -> str:
        return _("your answer ({time} left):", time=time_left)

    def read_action(self, player: int, text: str) -> Move | GiveUp:
        return GiveUp(player) if text == QUIT else Solve(player, text)

    def last_tries(self) -> list[Text]:
        return [Text(line) for p in self.people for line in anagram_lines(self.race, p, str)]


RACE_PARTS[PuzzleWordRace] = _PuzzleWordPart


class PuzzleWordTerminal(SimultaneousTerminal):
    view_type = PuzzleWordView
