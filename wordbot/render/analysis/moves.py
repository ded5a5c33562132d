"""One turn of an analysis in words: in a line, in a few, or in full."""

from wordbot.engine.analysis.analysis import AS_GOOD, Analysis, MoveReview, Split
from wordbot.engine.analysis.history import How
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import N_, _, ngettext
from wordbot.render.analysis.markup import Markup
from wordbot.render.analysis.notation import NOTATIONS, remaining
from wordbot.render.notation import letters

_NOT_MOVES = {
    How.HINT: N_("Hint: {letters}"),
    How.MEANING: N_("Hint: the meaning"),
    How.GIVEN: N_("Given: {letters}"),
}
_LUCKY = 75
_CLEARLY_LIKELIER = 0.05
_PHRASE_WORDS = 4


def label(move: MoveReview, *, best: bool = False) -> str:
    """What was played, or else the `best` that could have been."""
    text = (move.best if best else move.played).upper()
    if move.how is How.MOVE:
        return text
    return _(_NOT_MOVES.get(move.how, "{letters}"), letters=" ".join(text))


def headline(board: Analysis, index: int, markup: Markup) -> str:
    """Its number, what was played, by whom if several played, and what that left."""
    move = board.moves[index]
    several = len({each.player for each in board.moves} - {None}) > 1
    by = f" {markup.name(move.player)}" if several and move.player is not None else ""
    parts = [f"{index + 1}. {markup.strong(markup.escape(label(move)))}{by}", change(board, move)]
    is_call = move.how is How.MOVE and not NOTATIONS[board.kind].moves_are_words
    missed = is_call and move.shown_after == move.shown_before
    return " · ".join(parts + [_("miss")] * missed)


def change(board: Analysis, move: MoveReview) -> str:
    before, after = remaining(board, move)
    if board.is_phrase:
        if before == after:
            return _("still {n} hidden", n=after)
        return _("{before} → {n} hidden", before=before, n=after)
    if move.solved and (before == after or not after):
        return _("solved")
    if not after and move.after:
        return ngettext("{n} obscure word left", "{n} obscure words left", move.after)
    if before == after:
        return ngettext("still {n} word", "still {n} words", after)
    return ngettext("{before} → {n} word", "{before} → {n} words", after, before=before)


def verdict(move: MoveReview, markup: Markup) -> str:
    if move.best == move.played and move.skill < 100:  # right, but late
        text = N_("skill {skill}")
    elif move.best == move.played:
        text = N_("the best move · skill {skill} · luck {luck}")
    elif move.skill == 100:
        text = N_("as good as {best} · skill {skill} · luck {luck}")
    else:
        text = N_("best: {best} · skill {skill} · luck {luck}")
    return _(text, best=markup.escape(label(move, best=True)), skill=move.skill, luck=move.luck)


def why(move: MoveReview, markup: Markup, *, in_full: bool = False) -> list[str]:
    sentences = [move.why, move.why_best] if in_full else [move.why]
    return [markup.escape(str(sentence)) for sentence in sentences if sentence]


def words_left(move: MoveReview, markup: Markup, *, always: bool = False) -> list[str]:
    """Their names if they are few, and otherwise their number if that is `always` wanted."""
    left = move.left_after
    if move.solved or not left.count:
        return []
    if not move.shown_after.replace(HIDDEN, "a").isalpha():
        return [
            _(
                "{pattern} fits {words}",
                pattern=markup.fixed(letters(pattern)),
                words=", ".join(words).upper(),
            )
            for pattern, words in left.by_word[: _PHRASE_WORDS if always else 0]
        ]
    familiar = ", ".join(left.familiar_words).upper()
    obscure = ", ".join(left.obscure_words).upper()
    if not familiar and not obscure and not always:
        return []
    if not left.familiar:
        if obscure:
            return [_("Left, all obscure: {words}", words=obscure)]
        return [ngettext("Left: {n} obscure word", "Left: {n} obscure words", left.obscure)]
    familiar = familiar or ngettext("{n} familiar word", "{n} familiar words", left.familiar)
    if obscure:
        return [_("Left: {words} (obscure: {others})", words=familiar, others=obscure)]
    if left.obscure:
        return [_("Left: {words} (and {n} obscure)", words=familiar, n=left.obscure)]
    return [_("Left: {words}", words=familiar)]


def in_brief(board: Analysis, index: int, markup: Markup) -> list[str]:
    move = board.moves[index]
    grade = [markup.faint(verdict(move, markup))] if move.graded else []
    return [headline(board, index, markup), *grade]


def with_reason(board: Analysis, index: int, markup: Markup) -> list[str]:
    move = board.moves[index]
    is_news = move.before != move.after
    left = map(markup.faint, words_left(move, markup) if is_news else [])
    return [*in_brief(board, index, markup), *why(move, markup), *left]


def in_full(board: Analysis, index: int, markup: Markup) -> list[str]:
    move, notation = board.moves[index], NOTATIONS[board.kind]
    by = "" if move.player is None else f" {markup.name(move.player)}"
    lines = [f"{markup.strong(markup.escape(label(move)))}{by} · {change(board, move)}"]
    lines += map(markup.fixed, notation.result(move, board.secret).splitlines())
    if move.graded:
        lines.append(verdict(move, markup))
    if move.why:
        lines.append(" ".join(["💡", *why(move, markup, in_full=True)]))
    lines += words_left(move, markup, always=True)
    return [*lines, *map(markup.faint, _odds(board, move, markup))]


def _odds(board: Analysis, move: MoveReview, markup: Markup) -> list[str]:
    """What the picture's bars show, and so what the luck came from."""
    if not move.split or move.left_before.familiar < 2:
        return []
    splits = {move.played: move.split, move.best: move.best_split or move.split}
    lines = [f"{markup.escape(text.upper())}: {spread(split)}" for text, split in splits.items()]
    if move.best_split and _looks_worse(move.best_split, move.split):
        lines.append(_(_why_still_best(board, move.best_split, move.split), best=move.best.upper()))
    if move.luck >= _LUCKY and move.skill < AS_GOOD:
        lines.append(_("It turned out well, but that was luck."))
    elif move.luck <= 100 - _LUCKY and move.skill >= AS_GOOD:
        lines.append(_("A good move that turned out badly."))
    return lines


def _looks_worse(best: Split, played: Split) -> bool:
    """By either of the figures that `spread` gives."""
    return round(best.average) > round(played.average) or best.groups[0] > played.groups[0]


def _why_still_best(board: Analysis, best: Split, played: Split) -> str:
    if not NOTATIONS[board.kind].moves_are_words:
        return N_("{best} can leave more words, but only misses cost, so the likelier hit is best.")
    if best.chance >= played.chance + _CLEARLY_LIKELIER:
        return N_("{best} can leave more words, but was likelier to win outright.")
    return N_(
        "{best} can leave more words, but what counts is the guesses still needed, "
        "and an everyday word wins a near tie."
    )


def spread(split: Split) -> str:
    return ngettext(
        "{n} group, average {average}, worst {most}",
        "{n} groups, average {average}, worst {most}",
        len(split.groups),
        average=round(split.average),
        most=split.groups[0],
    )
