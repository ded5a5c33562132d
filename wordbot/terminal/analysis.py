"""A finished game's analysis, printed whole."""

from collections.abc import Callable

from rich.text import Text

from wordbot.content.openings import load_openings
from wordbot.engine.analysis.analyser import analyse
from wordbot.engine.analysis.history import Tries, worth_showing
from wordbot.engine.game import Game
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.words.lexicon import Lexicon
from wordbot.i18n import _
from wordbot.render.analysis import text
from wordbot.render.analysis.markup import Markup
from wordbot.terminal.console import Terminal
from wordbot.terminal.lines import bold, dim


def print_analysis(
    game: Game, lexicon: Lexicon, name: Callable[[int], str], terminal: Terminal, tries: Tries
) -> None:
    if not game.can_be_analysed:
        return terminal.say("", _("There is no move to analyse."))
    opponent = Opponent(lexicon, load_openings())
    viewer = game.movers[0] if len(game.movers) == 1 else None
    boards = [analyse(board, opponent) for board in worth_showing(game, tries, viewer)]
    markup = Markup(name, bold, dim)
    lines = ["", markup.strong(_("Analysis")), *text.coverage(boards, markup)]
    lines += text.opening(boards, viewer, markup)
    for board in boards:
        lines += ["", text.board_title(board, markup)] if len(boards) > 1 else [""]
        rows = text.move_list(board, markup, whole=True)
        lines += [row if row[:1].isdigit() else f"   {row}" for row in rows]
        lines += text.best_line(board, markup)
    terminal.say(*map(Text.from_ansi, lines))
