"""The view of Lingo on several boards, and the parts that its race shares."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from wordbot.engine.contest import Outcome
from wordbot.engine.events import EventKind
from wordbot.engine.lingo.boards import Boards
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.scoring import Mark, keyboard
from wordbot.engine.words.language import Language
from wordbot.engine.words.secret import SecretWord
from wordbot.i18n import Message, _, ngettext
from wordbot.render.lingo.boards_picture import boards_picture
from wordbot.render.lingo.classic import (
    GUESSES_LISTED,
    is_new_to_someone,
    lingo_legend,
    lingo_lines,
    unplaced_letters,
)
from wordbot.render.markdown import bold, code, small
from wordbot.render.notation import letters
from wordbot.render.pictures.canvas import MAX_HEIGHT
from wordbot.render.pictures.picture import Picture
from wordbot.render.roster import as_many_as_fit
from wordbot.render.view import View
from wordbot.render.voice import Voice

KEYS_LEGEND = Message("Marks on a key are placed like the boards that they are for.")
SOLVED = "·"
"""Fills the status of a board that an earlier guess solved."""
_LINES_OF_GUESSES = 6
"""On a live board in text."""
_LINE_WIDTH = 36
_ROOM_FOR_THE_SCORE = 36
_HEIGHT_ABOVE_A_SCORE = MAX_HEIGHT - 64
"""Of the picture, which leaves a phone room for the score."""


class BoardsView(View[Boards]):
    @classmethod
    def rules(cls) -> list[str]:
        return [
            _("Find two or four words at once. Each guess is played on every unsolved board."),
            _("Take turns. Whoever solves the most boards wins, and a tie is shared."),
        ]

    def facts(self, *, text_only: bool = False) -> str:
        over = bool(self.game.outcome)
        return "\n".join([*boards_lines(self.contest, over=over, brief=text_only), *self._score()])

    def caption(self) -> list[str]:
        return [*self._latest(), *self._score()]

    def _latest(self) -> list[str]:
        if any(event.what is EventKind.ROUND_WON for event in self.game.latest):
            return []  # the news has it
        return [
            bold(attempt.word.upper()) + f" {self.names(attempt.player)}" * self._has_rivals
            for attempt in self.contest.attempts[-1:]
        ]

    def _score(self) -> list[str]:
        """Who has solved how many."""
        solvers = self.contest.solvers.most_common() if self._has_rivals else []
        each = (f"{self.names(player)} {'✅' * count}" for player, count in solvers)
        score = " · ".join(as_many_as_fit(each, len(solvers), _ROOM_FOR_THE_SCORE))
        return [small(score)] if score else []

    @property
    def _guessers(self) -> set[int]:
        return {attempt.player for attempt in self.contest.attempts}

    @property
    def _has_rivals(self) -> bool:
        return len({*self.game.seating.players, *self._guessers}) > 1

    def people(self) -> set[int]:
        return super().people() | self._guessers

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        game = self.game
        is_open, reveals = not game.outcome, game.shows_secret
        most = _HEIGHT_ABOVE_A_SCORE if is_open and self._score() else MAX_HEIGHT
        return [
            picture_of(
                self.contest,
                game.language,
                is_open,
                high_contrast,
                reveals=reveals,
                most_height=most,
            )
        ]

    def legend(self, *, high_contrast: bool = False) -> str:
        is_needed = self.contest.attempts and is_new_to_someone(self.game, self._guessers)
        return small(lingo_legend(high_contrast)) if is_needed else ""

    def progress(self) -> list[str]:
        contest, progress = self.contest, super().progress()
        if contest.limit is not None and not self.game.outcome:
            guess = len(contest.attempts) + 1
            progress.append(_("guess {n} of {limit}", n=guess, limit=contest.limit))
        return progress

    def notes(self) -> list[str]:
        return [_("hard mode")] * self.contest.boards[0].hard + super().notes()

    def victory(self, outcome: Outcome, voice: Voice) -> str:
        contest, players = self.contest, voice.names(outcome.winners)
        if len(outcome.winners) > 1:
            return _("{players} share the win!", players=players)
        solved, total = contest.solvers[outcome.winners[0]], len(contest.boards)
        if solved < total or len(self._guessers) > 1:
            return _(
                "{player} won, with {solved} of {total} boards!",
                player=players,
                solved=solved,
                total=total,
            )
        guesses = len(contest.attempts)
        return ngettext(
            "{player} won in {n} guess!", "{player} won in {n} guesses!", guesses, player=players
        )


def boards_subject(secrets: Sequence[SecretWord]) -> str:
    length = ngettext("{n} letter", "{n} letters", len(secrets[0]))
    count = ngettext("{n} board", "{n} boards", len(secrets))
    return f"{count} · {length}" if secrets[1:] else length


def picture_of(
    contest: Boards,
    language: Language,
    is_open: bool,
    high_contrast: bool,
    *,
    reveals: bool = False,
    most_height: int = MAX_HEIGHT,
) -> Picture:
    data = boards_picture(
        contest.boards,
        language,
        is_open=is_open,
        reveals=reveals,
        high_contrast=high_contrast,
        most_height=most_height,
    )
    return Picture("board.png", data, _alt(contest))


def boards_lines(contest: Boards, *, over: bool = False, brief: bool = False) -> list[str]:
    """Each guess with its status on every board, and then what is known of each.

    If it must be `brief`, a live game lists only its latest guesses.
    """
    boards, attempts, most = contest.boards, contest.attempts, GUESSES_LISTED
    if len(boards) == 1:
        return lingo_lines(boards[0], over=over, brief=brief)
    if brief and not over:
        words_a_line = _LINE_WIDTH // (len(boards[0].given) + 2)
        most = _LINES_OF_GUESSES // ceil((len(boards) + 1) / words_a_line)
    unlisted = max(len(attempts) - most, 0)
    lines = [ngettext("… {n} earlier guess", "… {n} earlier guesses", unlisted)] * (unlisted > 0)
    lines += [
        f"{' '.join(map(code, statuses(contest, made)))} {bold(attempts[made].word.upper())}"
        for made in range(unlisted, len(attempts))
    ]
    if over:
        return lines
    for number, board in enumerate(boards, start=1):
        known = f"✅ {board.secret.text.upper()}" if board.solved else code(letters(board.placed))
        lines.append(f"{bold(str(number))} {known}{_also(board)}")
    return lines + absent_from_all(contest)


def statuses(contest: Boards, made: int) -> list[str]:
    """Those of the guess after that many."""
    blank = SOLVED * len(contest.secrets[0])
    return [b.clues[made].status if made < len(b.attempts) else blank for b in contest.boards]


def _also(board: Lingo) -> str:
    return f" + {letters(unplaced)}" if (unplaced := unplaced_letters(board)) else ""


def absent_from_all(contest: Boards) -> list[str]:
    """A line of the letters that no unsolved board has, or no line if there are none."""
    keyboards = [keyboard(board.clues) for board in contest.unsolved]
    lacking = Counter(key for keys in keyboards for key in keys if keys[key] is Mark.ABSENT)
    absent = "".join(sorted(key for key in lacking if lacking[key] == len(keyboards)))
    return [_("Ruled out: {letters}", letters=letters(absent))] if absent else []


def _alt(contest: Boards) -> str:
    """It names no secret, even one that has been solved."""
    guesses = ngettext("{n} guess", "{n} guesses", len(contest.attempts))
    parts = [f"{boards_subject(contest.secrets)} · {guesses}."]
    for number, board in enumerate(contest.boards, start=1):
        known = "✅" if board.solved else letters(board.placed) + _also(board)
        parts.append(f"{number}: {known}.")
    return " ".join([*parts, *absent_from_all(contest)])
