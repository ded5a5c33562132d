"""The puzzle word on Discord."""

from wordbot.engine.puzzle_word.race import PuzzleWordRace, PuzzleWordRules
from wordbot.engine.races.race import Race
from wordbot.features.games.lingo import GUESS_COMMAND
from wordbot.features.games.presenter import Form, solve_form
from wordbot.features.games.races import RACE_PARTS, RacePart, SimultaneousPresenter
from wordbot.i18n import Message, _
from wordbot.render.races.puzzle_word import scramble_lines
from wordbot.render.races.race import PuzzleWordView


class _PuzzleWordPart(RacePart[PuzzleWordRace]):
    button_label = Message("Solve")

    def guess_form(self, player: int) -> Form:
        return solve_form("\n".join(scramble_lines(self.race.board_of(player), self.race.clue)))


RACE_PARTS[PuzzleWordRace] = _PuzzleWordPart


class PuzzleWordPresenter(SimultaneousPresenter[Race]):
    view_type = PuzzleWordView
    commands = (GUESS_COMMAND,)

    @classmethod
    def how_to_play(cls) -> list[str]:
        return [
            *super().how_to_play(),
            _("Any real word that uses all the letters and fits the board counts."),
            cls.how_to_start(PuzzleWordRules.name),
        ]
