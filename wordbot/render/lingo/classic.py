"""Classic Lingo's view, and the parts that the other Lingo games share."""

from collections import Counter

from wordbot.engine.contest import Outcome
from wordbot.engine.game import Game
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.scoring import Mark, keyboard, marks, required_letters
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import Message, _, ngettext
from wordbot.render.detail import Detail
from wordbot.render.lingo.picture import lingo_board
from wordbot.render.markdown import bold, code, small
from wordbot.render.meanings import hint_lines
from wordbot.render.names import Names
from wordbot.render.notation import letters, spaced
from wordbot.render.pictures.picture import Picture
from wordbot.render.view import View
from wordbot.render.voice import Voice

_GUESSES_LISTED = 25
"""Keeps the longest game inside a message's 4,000 characters."""
_LONGEST_TWO_ABREAST = 7
_MOVES_WITH_LEGEND = 2
LEGEND = Message(
    "Green square or CAPITAL: right place. Yellow disc or small letter: wrong place. "
    "Dash: not in the word, or no more of it."
)


class LingoView(View[Lingo]):
    @classmethod
    def rules(cls) -> list[str]:
        return [
            _("Take turns guessing whole words. Each guess shows which letters are right."),
            _("Whoever guesses the secret word wins."),
        ]

    def facts(self, *, text_only: bool = False) -> str:
        over = bool(self.game.outcome)
        return "\n".join(lingo_lines(self.contest, self.names, over=over, detail=self.detail))

    def people(self) -> set[int]:
        return super().people() | guessers(self.contest)

    @property
    def can_spare_pictures(self) -> bool:
        """A hint's meaning is not in the picture."""
        return self.contest.meaning is not None

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        lingo = self.contest
        data = lingo_board(
            lingo.clues,
            lingo.given,
            attempts=lingo.limit,
            open_row=not self.game.outcome,
            answer=None if lingo.solved else self.revealed,
            high_contrast=high_contrast,
            language=self.game.language,
        )
        return [Picture("board.png", data, lingo_alt(lingo))]

    def legend(self, *, high_contrast: bool = False) -> str:
        return early_legend(self.game, self.contest, high_contrast)

    def progress(self) -> list[str]:
        lingo, progress = self.contest, super().progress()
        if lingo.limit is not None and not self.game.outcome:
            progress.append(_("guess {n} of {limit}", n=len(lingo.attempts) + 1, limit=lingo.limit))
        return progress

    def notes(self) -> list[str]:
        return [_("hard mode")] * self.contest.hard + super().notes()

    def victory(self, outcome: Outcome, voice: Voice) -> str:
        if len(guessers(self.contest)) > 1:
            return ngettext(
                "{player} won, after {n} guess in all!",
                "{player} won, after {n} guesses in all!",
                len(self.contest.attempts),
                player=voice.names(outcome.winners),
            )
        return ngettext(
            "{player} won in {n} guess!",
            "{player} won in {n} guesses!",
            len(self.contest.attempts),
            player=voice.names(outcome.winners),
        )


def guessers(lingo: Lingo) -> set[int]:
    """Some may have left the game since."""
    return {attempt.player for attempt in lingo.attempts}


def lingo_lines(
    lingo: Lingo, names: Names | None = None, *, over: bool = False, detail: Detail = Detail.FULL
) -> list[str]:
    """With `names`, each guess says who made it, unless one player made them all."""
    most = detail.pick(_GUESSES_LISTED, 8, 8, 6, 2, 1)
    clues, unlisted = lingo.clues[-most:], len(lingo.attempts) - most
    lines = [ngettext("… {n} earlier guess", "… {n} earlier guesses", unlisted)] * (unlisted > 0)
    if detail > Detail.SMALL:
        players = guessers(lingo)
        by = (
            {player: f" {names(player)}" for player in players}
            if names and len(players) > 1
            else {}
        )
        lines += [
            f"{code(spaced(status))} {bold(word.upper())}{by.get(attempt.player, '')}"
            for attempt, (word, status) in zip(lingo.attempts[-most:], clues, strict=True)
        ]
    else:
        rows = [f"{code(status)} {word.upper()}" for word, status in clues]
        across = 2 if len(lingo.secret) <= _LONGEST_TWO_ABREAST else 1
        lines += [" · ".join(rows[at : at + across]) for at in range(0, len(rows), across)]
    if over:
        return lines
    if lingo.given.strip(HIDDEN) or not lines or unlisted > 0:
        lines.append(code(letters(lingo.placed)))
    lines += _unplaced_letters(lingo) if unlisted > 0 else []
    return lines + absent_letters(lingo) + hint_lines(lingo.meaning)


def _unplaced_letters(lingo: Lingo) -> list[str]:
    """Those that have been found but not placed, which guesses no longer listed may have shown."""
    unplaced = "".join(
        sorted((Counter(required_letters(lingo.clues)) - Counter(lingo.placed)).elements())
    )
    return [_("Also in the word: {letters}", letters=letters(unplaced))] if unplaced else []


def absent_letters(lingo: Lingo) -> list[str]:
    """A line listing the letters that are not in the word, or no line if there are none."""
    absent = sorted(letter for letter, mark in keyboard(lingo.clues).items() if mark is Mark.ABSENT)
    return [_("Not in the word: {letters}", letters=letters("".join(absent)))] if absent else []


def lingo_alt(lingo: Lingo) -> str:
    clues = lingo.clues
    alt = ngettext(
        "Lingo board for {length} letters, with {n} guess.",
        "Lingo board for {length} letters, with {n} guesses.",
        len(clues),
        length=len(lingo.secret),
    )
    if not clues:
        return alt
    last = marks(clues[-1].status)
    counts = _(
        "The last has {exact} in the right place and {misplaced} in the wrong place.",
        exact=last.count(Mark.EXACT),
        misplaced=last.count(Mark.MISPLACED),
    )
    # A long game's text has room for only the latest guesses, and the picture for more.
    rows = (
        []
        if lingo.solved
        else [f"{word.upper()} {status}." for word, status in clues[-_GUESSES_LISTED:]]
    )
    return " ".join([alt, counts, *rows])


def lingo_legend(high_contrast: bool = False) -> str:
    if high_contrast:
        return _(
            "Orange square or CAPITAL: right place. Blue disc or small letter: wrong place. "
            "Dash: not in the word, or no more of it."
        )
    return str(LEGEND)


def is_new_to_someone(game: Game, lingo: Lingo) -> bool:
    """Whether the game is young, or someone in it has yet to guess at this word."""
    waiting = set(game.seating.active_people) - guessers(lingo)
    return not game.outcome and (game.moves <= _MOVES_WITH_LEGEND or bool(waiting))


def early_legend(game: Game, lingo: Lingo, high_contrast: bool) -> str:
    is_needed = lingo.attempts and is_new_to_someone(game, lingo)
    return small(lingo_legend(high_contrast)) if is_needed else ""
