"""A game's analysis in Discord markdown: what its chart shows, plus who made each move."""

from collections.abc import Sequence

from wordbot.engine.options import Kind
from wordbot.engine.review import Analysis
from wordbot.render.markdown import bold, name, small
from wordbot.render.narration import counted

_ROOM = 3200
"""Characters for the moves, of a message's 4,000."""


def analysis_text(analysis: Analysis, kind: Kind, players: Sequence[int]) -> str:
    lines: list[str] = []
    for number, (move, player) in enumerate(zip(analysis.moves, players, strict=True), start=1):
        best = "the best move" if move.best == move.played else f"best: {move.best.upper()}"
        left = counted(move.after, "word")
        left = f"{move.before:,} → {left}" if move.after != move.before else f"still {left}"
        rating = small(f"{best} · skill {move.skill} · luck {move.luck}")
        line = f"{number}. {bold(move.played.upper())} {name(player)} · {left}\n{rating}"
        if sum(map(len, lines)) + len(line) > _ROOM:
            lines.append(f"… and {counted(len(players) - len(lines), 'more move')}.")
            break
        lines.append(line)
    tally = (
        counted(len(analysis.computer), "guess")
        if kind is Kind.LINGO
        else counted(analysis.computer_misses, "miss")
    )
    route = ", ".join(analysis.computer).upper()
    return "\n".join(
        [
            *lines,
            "",  # ends the numbered list
            f"🤖 The computer would have played {route} ({tally}).",
            small("Skill is out of 100, against the best move. Luck of 50 is ordinary."),
        ]
    )
