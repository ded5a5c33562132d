"""A game's analysis in Discord markdown: what its chart shows, plus who made each move."""

from collections.abc import Sequence

from wordbot.engine.guessers.analysis import Analysis, MoveReview
from wordbot.i18n import N_, _, ngettext
from wordbot.render.analysis.notation import MoveNotation
from wordbot.render.markdown import bold, small
from wordbot.render.names import MENTIONS, Names

_ROOM = 3200
"""Characters for the moves, of a message's 4,000."""


def describe_analysis(
    analysis: Analysis, notation: MoveNotation, players: Sequence[int], names: Names = MENTIONS
) -> str:
    lines: list[str] = []
    for place, (move, player) in enumerate(zip(analysis.moves, players, strict=False), start=1):
        played = f"{place}. {bold(move.played.upper())} {names(player)}"
        line = f"{played} · {_words_left(move)}\n{small(_rating(move))}"
        if sum(map(len, lines)) + len(line) > _ROOM:
            break
        lines.append(line)
    if more := len(players) - len(lines):
        lines.append(ngettext("… and {n} more move.", "… and {n} more moves.", more))
    route = ", ".join(analysis.computer).upper()
    tally = notation.tally(analysis)
    return "\n".join(
        [
            *lines,
            "",  # ends the numbered list
            _("🤖 The computer would have played {moves} ({tally}).", moves=route, tally=tally),
            small(_("Skill is out of 100, against the best move. Luck of 50 is ordinary.")),
        ]
    )


def _words_left(move: MoveReview) -> str:
    if move.after == move.before:
        return ngettext("still {n} word", "still {n} words", move.after)
    return ngettext("{before} → {n} word", "{before} → {n} words", move.after, before=move.before)


def _rating(move: MoveReview) -> str:
    text = (
        N_("the best move · skill {skill} · luck {luck}")
        if move.best == move.played
        else N_("best: {best} · skill {skill} · luck {luck}")
    )
    return _(text, best=move.best.upper(), skill=move.skill, luck=move.luck)
