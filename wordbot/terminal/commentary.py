"""Tells a game as it goes. Old lines stay on screen, so it prints only what has changed."""

from typing import Any

from rich.text import Text

from wordbot.content.bundled import load_openings
from wordbot.engine.analysis.analyser import analyse
from wordbot.engine.analysis.history import Tries, worth_showing
from wordbot.engine.events import EventKind
from wordbot.engine.game import Game
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.guessers.possible import Possible
from wordbot.engine.seats.seating import is_computer
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.par import ParTable
from wordbot.i18n import _
from wordbot.render.analysis import text
from wordbot.render.analysis.markup import Markup
from wordbot.render.narration import narrate
from wordbot.render.roster import seat_label
from wordbot.render.voice import Voice, computer_name
from wordbot.terminal.console import Terminal
from wordbot.terminal.games.presenter import TerminalPresenter
from wordbot.terminal.games.presenters import TERMINAL_PRESENTERS
from wordbot.terminal.lines import bold, dim, possible_line


class Commentary:
    def __init__(self, terminal: Terminal, names: dict[int, str], par: ParTable) -> None:
        self._terminal = terminal
        self._names = names
        self._par = par
        self._voice = Voice(self.name, bold)
        self._shown: list[Text] = []
        self._secret_number = 0

    def name(self, player: int) -> str:
        return computer_name(player) if is_computer(player) else self._names[player]

    def presenter(self, game: Game) -> TerminalPresenter[Any]:
        return TERMINAL_PRESENTERS[game.definition.name](game, self.name)

    def welcome(self, game: Game) -> None:
        presenter, seats, say = self.presenter(game), game.seating.seats, self._terminal.say
        say(presenter.title(), style="bold")
        if game.seating.people:
            say(*presenter.instructions(), style="dim")
        if len(seats) > 1:
            labels = (seat_label(seat, self.name) for seat in seats)
            say(_("Players: {players}", players=", ".join(labels)))

    def board(self, game: Game) -> None:
        """The position that the next player faces, unless it is still in view."""
        presenter = self.presenter(game)
        lines = presenter.board()
        if game.contest.number != self._secret_number:
            self._secret_number = game.contest.number
            self._terminal.say("", *presenter.round_heading())
        elif all(line in self._shown for line in lines):
            return
        elif presenter.spaces_boards:
            self._terminal.say()
        self._show(lines)
        self._shown = lines

    def possible(self, possible: Possible) -> None:
        unknown = _("No word that I know fits.")
        self._terminal.say(possible_line(possible) if possible.count else unknown)

    def news(self, game: Game) -> None:
        for event in game.latest:
            just_typed = event.what is EventKind.GUESSED and not is_computer(event.player or 0)
            if not just_typed:
                self._tell(narrate(event, self._voice))
            self._show(self.presenter(game).after_event(event))

    def ending(self, game: Game) -> None:
        presenter = self.presenter(game)
        self._terminal.say("", *presenter.before_verdict())
        self._tell(presenter.view.verdict(self._voice))
        self._show([Text(line, "dim") for line in presenter.view.meaning(str)])
        self._show([*presenter.after_verdict(), *presenter.against_par(self._par)])

    def analysis(self, game: Game, lexicon: Lexicon, tries: Tries) -> None:
        if not game.can_be_analysed:
            return self._terminal.say("", _("There is no move to analyse."))
        opponent = Opponent(lexicon, load_openings())
        viewer = game.movers[0] if len(game.movers) == 1 else None
        boards = [analyse(board, opponent) for board in worth_showing(game, tries, viewer)]
        markup = Markup(self.name, bold, dim)
        lines = ["", markup.strong(_("Analysis")), *text.coverage(boards, markup)]
        lines += text.opening(boards, viewer, markup)
        for board in boards:
            lines += ["", text.board_title(board, markup)] if len(boards) > 1 else [""]
            rows = text.move_list(board, markup, whole=True)
            lines += [row if row[:1].isdigit() else f"   {row}" for row in rows]
            lines += text.best_line(board, markup)
        self._terminal.say(*map(Text.from_ansi, lines))

    def _show(self, lines: list[Text]) -> None:
        if lines:
            self._terminal.say(*lines)

    def _tell(self, sentence: str) -> None:
        self._terminal.say(Text.from_ansi(sentence))
