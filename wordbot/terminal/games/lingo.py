"""The Lingo games at the keyboard."""

from abc import abstractmethod
from collections.abc import Iterable
from datetime import datetime
from typing import Any, ClassVar, TypeVar

from rich.text import Text

from wordbot.engine.actions import GiveUp, Hint, MeaningHint, Move
from wordbot.engine.events import Event, EventKind
from wordbot.engine.lingo.boards import Boards
from wordbot.engine.lingo.classic import Lingo, read_lingo_move
from wordbot.engine.lingo.scoring import Mark, marks
from wordbot.engine.lingo.show import TEAMS, LingoShow
from wordbot.engine.words.parsing import QUIT
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import N_, Message, _, ngettext
from wordbot.render.challenge import LingoChallengeView
from wordbot.render.lingo.boards import SOLVED, BoardsView, absent_from_all, statuses
from wordbot.render.lingo.classic import LingoView, absent_letters
from wordbot.render.lingo.show import LingoShowView
from wordbot.render.meanings import hint_lines
from wordbot.render.notation import spaced
from wordbot.render.view import View
from wordbot.render.voice import team_name
from wordbot.terminal.games.presenter import HINT, MEANING, ChallengeTerminal, TerminalPresenter
from wordbot.terminal.lines import heading_line, pattern_line

C = TypeVar("C", Lingo, LingoShow, Boards)

_MARK_STYLES = {Mark.EXACT: "black on green", Mark.MISPLACED: "black on yellow", Mark.ABSENT: "dim"}


class _WordTerminal(TerminalPresenter[C]):
    spaces_boards = False

    @property
    @abstractmethod
    def lingo(self) -> Lingo:
        """A board that is in play."""

    @property
    def attempts_left(self) -> int | None:
        return self.lingo.attempts_left

    def instructions(self) -> list[str]:
        how = _(
            "Guess the secret word. A CAPITAL is in the right place, a small letter belongs\n"
            "somewhere else, and a dash is not in the word, or no more of it is."
        )
        if Hint not in self.game.legal_moves(self.game.starter) and not self.game.offers_meaning:
            keys = N_("Type {quit} in capitals to give up.")
        elif self.game.language.has_meanings and len(self.contest.secrets) == 1:
            keys = N_(
                "Type {hint} for a letter, {meaning} for a clue, or {quit} to give up, in capitals."
            )
        else:
            keys = N_("Type {hint} for a letter, or {quit} to give up, in capitals.")
        return [how, _(keys, hint=HINT, meaning=MEANING, quit=QUIT)]

    def board(self) -> list[Text]:
        """What a guesser would otherwise have to piece together from the statuses so far."""
        lingo = self.lingo
        if not lingo.attempts:
            return [status_line(lingo.given.upper().replace(HIDDEN, "-"))]
        if self.game.computer_to_move:
            return []
        so_far = Text.assemble(_("So far:"), " ", pattern_line(lingo.placed))
        absent: list[Text] = [Text(line, "dim") for line in absent_letters(lingo)]
        return [so_far, *absent] if lingo.given.strip(HIDDEN) else absent

    def question(self, player: int, now: datetime) -> str:
        length, left = len(self.lingo.secret), self.attempts_left
        if left is None:
            return ngettext("guess a word of {n} letter:", "guess a word of {n} letters:", length)
        return ngettext(
            "guess a word of {n} letter ({left}):",
            "guess a word of {n} letters ({left}):",
            length,
            left=ngettext("{n} left", "{n} left", left),
        )

    def read_actions(self, player: int, text: str) -> list[Move | GiveUp]:
        hints = {HINT: Hint(player), MEANING: MeaningHint(player)}
        return [hints.get(text) or read_lingo_move(player, text)]

    def after_event(self, event: Event) -> list[Text]:
        if event.what is EventKind.HINTED and not event.text:
            return list(map(Text, hint_lines(self.lingo.meaning, str)))
        # In the show, a word's last guess leaves the board together with the word.
        if event.what is not EventKind.GUESSED or not self.lingo.attempts:
            return []
        return [status_line(self.lingo.clues[-1].status)]


class LingoTerminal(_WordTerminal[Lingo]):
    view_type: ClassVar[type[View[Any]]] = LingoView

    @property
    def lingo(self) -> Lingo:
        return self.contest

    def title(self) -> str:
        title = super().title()
        return _("{game}, hard mode", game=title) if self.contest.hard else title


class BoardsTerminal(_WordTerminal[Boards]):
    view_type = BoardsView

    @property
    def lingo(self) -> Lingo:
        return (self.contest.unsolved or self.contest.boards)[0]

    def instructions(self) -> list[str]:
        return [*self.view.rules(), *super().instructions()]

    def board(self) -> list[Text]:
        contest = self.contest
        known = _abreast(board.placed.upper().replace(HIDDEN, "-") for board in contest.boards)
        if not contest.attempts:
            return [known]
        if self.game.computer_to_move:
            return []
        absent = (Text(line, "dim") for line in absent_from_all(contest))
        return [Text.assemble(known, "  ", (_("so far"), "dim")), *absent]

    def after_event(self, event: Event) -> list[Text]:
        return latest_lines(self.contest) if event.what is EventKind.GUESSED else []


class LingoChallengeTerminal(ChallengeTerminal[Lingo], LingoTerminal):
    view_type = LingoChallengeView


class LingoShowTerminal(_WordTerminal[LingoShow]):
    view_type = LingoShowView
    lone_player = Message("Player")

    @property
    def lingo(self) -> Lingo:
        return self.contest.lingo

    @property
    def attempts_left(self) -> int | None:
        return self.contest.position.attempts_left

    def instructions(self) -> list[str]:
        return [*self.view.rules(), *super().instructions()]

    def round_heading(self) -> list[Text]:
        show = self.contest
        title = _("Word {n} of {total}", n=show.word_number, total=len(show.words))
        return [heading_line(title), *self._team_lines()]

    def after_verdict(self) -> list[Text]:
        return self._team_lines()

    def _team_lines(self) -> list[Text]:
        view, lines = LingoShowView(self.game), []
        for team in TEAMS:
            players = ", ".join(map(self.name, self.game.seating.team(team)))
            facts = [f"{team_name(team)} {players}", *view.team_progress(team)]
            lines.append(Text(f"  {' · '.join(facts)}"))
        return lines


def latest_lines(contest: Boards) -> list[Text]:
    """With its word, so that a status like the one before is not taken for old news."""
    if not (attempts := contest.attempts):
        return []
    row = _abreast(statuses(contest, len(attempts) - 1))
    return [Text.assemble(row, f"  {attempts[-1].word.upper()}")]


def _abreast(each: Iterable[str]) -> Text:
    return Text(" | ").join(map(status_line, each))


def status_line(status: str) -> Text:
    line = Text(spaced(status))
    for place, mark in enumerate(marks(status.replace(SOLVED, "-"))):
        line.stylize(_MARK_STYLES[mark], 2 * place, 2 * place + 1)
    return line
