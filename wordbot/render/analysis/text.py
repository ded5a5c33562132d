"""An analysis in words: what it opens with, and each of its boards."""

from collections.abc import Sequence

from wordbot.engine.analysis.analysis import AS_GOOD, Analysis, Difficulty
from wordbot.engine.analysis.summary import Cause, NumberedMove, averages, turning_point, weakest
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import N_, _, ngettext
from wordbot.render.analysis import moves
from wordbot.render.analysis.markup import Markup
from wordbot.render.analysis.notation import NOTATIONS
from wordbot.render.markdown import bullets

_ROWS_WITH_REASONS = 6
_SLIPS_EXPLAINED = 3
_ROWS_LISTED = 15
_ROOM = 2200
"""Characters for a list of moves, of a message's 4,000."""
_PLAYERS_LISTED = 10
_LINE_LISTED = 26

_TURNING_POINTS = {
    Cause.GOOD_LUCK: N_("{when}, where {move} struck lucky ({change})."),
    Cause.BAD_LUCK: N_("{when}, where {move} was unlucky ({change})."),
    Cause.PROGRESS: N_("{when}, where {move} broke it open ({change})."),
}


def opening(boards: Sequence[Analysis], viewer: int | None, markup: Markup) -> list[str]:
    """Skill and luck, the turning point and a lesson. Or for a challenge, about its word."""
    if boards[0].difficulty:
        return _about_the_word(boards[0].difficulty, boards[0].title, markup)
    lines = _averages(boards, viewer, markup)
    focus = [board for board in boards if viewer and board.owner == viewer] or boards
    point, lesson = turning_point(focus), weakest(focus, viewer)
    told = None
    if point:
        row, cause = point
        move, when = row.move, _cite(row, boards, markup)
        if cause is Cause.SLIP:
            story, told = [_("{when}, the costliest slip.", when=when)], row
        elif cause is Cause.PROGRESS and move.why and move.solved:
            story, told = [f"{when}."], row
        else:
            label = markup.escape(moves.label(move)) if move.how.is_a_move else _("the hint")
            change = moves.change(row.board, move)
            story = [_(_TURNING_POINTS[cause], when=when, move=label, change=change)]
        story += moves.why(move, markup, in_full=True) if told else []
        lines += ["", " ".join([markup.strong(_("Turning point:")), *story])]
    # Among one player's few moves, the lesson is in plain sight below.
    is_listed = len(boards) == len(averages(boards)) == 1 and _lists_reasons(boards[0])
    if lesson and lesson != told and not is_listed:
        title = markup.strong(_("To work on:"))
        advice = moves.why(lesson.move, markup, in_full=True)
        lines.append(" ".join([title, f"{_cite(lesson, boards, markup)}.", *advice]))
    return lines


def _about_the_word(difficulty: Difficulty, secret: str, markup: Markup) -> list[str]:
    lines = []
    for title, traits in (
        (N_("What made {word} hard"), difficulty.harder),
        (N_("What gave {word} away"), difficulty.easier),
    ):
        if traits:
            heading = markup.strong(_(title, word=secret))
            lines += ["", heading, bullets(markup.escape(str(trait)) for trait in traits)]
    return lines


def _averages(boards: Sequence[Analysis], viewer: int | None, markup: Markup) -> list[str]:
    graded = averages(boards)
    players = sorted(graded, key=lambda player: -graded[player].skill)
    listed = [p for place, p in enumerate(players) if place < _PLAYERS_LISTED or p == viewer]
    lines = [
        _(
            "{player} · skill {skill} · luck {luck}",
            player=markup.name(player),
            skill=markup.strong(str(graded[player].skill)),
            luck=markup.strong(str(graded[player].luck)),
        )
        for player in listed
    ]
    if more := len(players) - len(listed):
        lines.append(ngettext("… and {n} more player.", "… and {n} more players.", more))
    key = _("Skill is out of 100, and luck of 50 is ordinary. Only familiar words count.")
    return [*lines, markup.faint(key)] if lines else []


def _cite(row: NumberedMove, boards: Sequence[Analysis], markup: Markup) -> str:
    if len({(board.number, board.board) for board in boards}) > 1:
        secret = markup.escape(row.board.title)
        return _("move {n} of {secret}", n=row.number, secret=secret)
    return _("move {n}", n=row.number)


def _lists_reasons(board: Analysis) -> bool:
    return len(board.moves) <= _ROWS_WITH_REASONS and not board.difficulty


def board_title(board: Analysis, markup: Markup) -> str:
    secret = markup.strong(markup.escape(board.title))
    if board.owner is None:
        return secret
    owner = markup.name(board.owner)
    if board.is_round:
        return " · ".join((_("Round {n}", n=board.number), secret, owner))
    return f"{secret} · {owner}" if board.board else owner


def whose(board: Analysis, viewer: int) -> str:
    """For a place where no name can go."""
    if board.owner == viewer:
        return _("Your board")
    if board.rank == 1:
        return _("Winner")
    is_placed = board.rank == 2 and (board.is_round or board.board or board.moves[-1].solved)
    return _("Runner-up") if is_placed else _("Closest rival")


def coverage(boards: Sequence[Analysis], markup: Markup) -> list[str]:
    """A line to say so, if part of the game is missing."""
    if boards[0].is_partial:
        return [markup.faint(_("This game's earlier moves were not recorded, so are left out."))]
    return []


def spans_rounds(boards: Sequence[Analysis]) -> bool:
    return boards[0].is_round and boards[0].number != boards[-1].number


def round_list(boards: Sequence[Analysis], viewer: int, markup: Markup) -> list[str]:
    """A line for each round of a party that the viewer played, or else that its best player did."""
    own = [board for board in boards if board.owner == viewer] or boards
    lines: list[str] = []
    for board in own:
        skills = [_("skill {n}", n=grade.skill) for grade in averages([board]).values()]
        title = f"{_number(board, own)} {markup.strong(markup.escape(board.title))}"
        line = " · ".join([title, _ending(board, markup), *skills])
        if sum(map(len, [*lines, line])) > _ROOM:
            more = len(own) - len(lines)
            return [*lines, ngettext("… and {n} more round.", "… and {n} more rounds.", more)]
        lines.append(line)
    return lines


def _number(board: Analysis, listed: Sequence[Analysis]) -> str:
    """Discord renumbers a list, so one that skips a number must not look like one."""
    if board.board and not board.is_round:
        return f"{board.board}."
    is_a_run = all(each.number == listed[0].number + n for n, each in enumerate(listed))
    return f"{board.number}." if is_a_run else f"{board.number} ·"


def _ending(board: Analysis, markup: Markup) -> str:
    made = [move for move in board.moves if move.how.is_a_move]
    count = len(made) + board.unreviewed
    if board.unreviewed:
        return ngettext("{n} move", "{n} moves", count)
    if not (made and made[-1].solved):
        return ngettext("unsolved after {n} move", "unsolved after {n} moves", count)
    if made[-1].player is not None and board.owner is None:
        return ngettext(
            "{player} solved it at move {n}",
            "{player} solved it at move {n}",
            len(board.moves),  # as its page numbers them, with any letters given
            player=markup.name(made[-1].player),
        )
    if not NOTATIONS[board.kind].moves_are_words:
        hidden = made[-1].shown_before.count(HIDDEN)
        return ngettext("solved with {n} tile hidden", "solved with {n} tiles hidden", hidden)
    return ngettext("solved in {n} move", "solved in {n} moves", count)


def board_summary(board: Analysis, listed: Sequence[Analysis], markup: Markup) -> list[str]:
    """For a list of boards: how it ended, and how well it was played."""
    if board.owner is None:
        title = f"{_number(board, listed)} {board_title(board, markup)}"
    else:
        title = markup.name(board.owner)
        title += f" · {markup.strong(markup.escape(board.title))}" * bool(board.board)
    lines = [f"{title} · {_ending(board, markup)}"]
    if (slip := weakest([board], None)) and slip.move.best != slip.move.played:
        played, best = (markup.escape(moves.label(slip.move, best=b)) for b in (False, True))
        lines.append(markup.faint(_("{best} was better than {move}", best=best, move=played)))
    return lines


def move_list(
    board: Analysis, markup: Markup, *, whole: bool = False, charted: bool = False
) -> list[str]:
    """Unless it is wanted `whole`, a long list is cut short and explains only the worst moves.

    It also leaves out the figures that are `charted` beside it.
    """
    count, listed, lines = len(board.moves), 0, list[str]()
    weak = [i for i, move in enumerate(board.moves) if move.graded and move.skill < AS_GOOD]
    slips = sorted(weak, key=lambda index: board.moves[index].skill)[:_SLIPS_EXPLAINED]
    for index in range(count):
        if whole or _lists_reasons(board):
            row = moves.with_reason(board, index, markup)
        else:
            row = moves.in_brief(board, index, markup)[: 1 if charted else None]
            row += moves.why(board.moves[index], markup) if index in slips else []
        if not whole and (index == _ROWS_LISTED or sum(map(len, lines + row)) > _ROOM):
            break
        listed, lines = listed + 1, lines + row
    if more := count - listed + board.unreviewed:
        lines += ["", ngettext("… and {n} more move.", "… and {n} more moves.", more)]
    return lines


def best_line(board: Analysis, markup: Markup) -> list[str]:
    if not board.computer:
        return []
    notation = NOTATIONS[board.kind]
    route = [notation.label(move) for move in board.computer[:_LINE_LISTED]]
    return [
        _(
            "🤖 The computer would have played {moves} ({tally}).",
            moves=markup.escape(", ".join(route)),
            tally=notation.tally(board),
        )
    ]
