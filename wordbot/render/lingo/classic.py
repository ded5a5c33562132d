"""Classic Lingo's view, and the parts that the other Lingo games share."""

from collections import Counter

from wordbot.engine.contest import Outcome
from wordbot.engine.game import Game
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.scoring import Mark, keyboard, marks, required_letters
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.word_filter import MASK
from wordbot.i18n import Message, _, ngettext
from wordbot.render.lingo.picture import GRID_HEIGHT, lingo_board
from wordbot.render.markdown import bold, code, small
from wordbot.render.meanings import hint_lines
from wordbot.render.names import Names
from wordbot.render.notation import letters, spaced
from wordbot.render.pictures.picture import Picture
from wordbot.render.view import View
from wordbot.render.voice import Voice

GUESSES_LISTED = 25
"""Keeps the longest game inside a message's 4,000 characters."""
_GUESSES_ON_A_BOARD = 6
_LONGEST_ON_ONE_LINE = 7
_WIDEST_GUESS = 31
"""In characters: three for each letter, with its mark and a space, and then the name."""
_MOVES_WITH_LEGEND = 2
_GRID_ABOVE_A_MEANING = 320
"""A meaning takes up to five lines on a phone, for which the guesses make room."""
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
        return "\n".join(lingo_lines(self.contest, self._who, over=over, brief=text_only))

    def caption(self) -> list[str]:
        hint = [] if self.game.outcome else [*map(small, hint_lines(self.contest.meaning))]
        return latest_guess(self.contest, self._who) + hint

    @property
    def _who(self) -> Names | None:
        """Someone who plays alone needs no telling who guessed."""
        is_alone = len({*self.game.seating.players, *guessers(self.contest)}) == 1
        return None if is_alone else self.names

    def people(self) -> set[int]:
        return super().people() | guessers(self.contest)

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        lingo = self.contest
        shows_meaning = lingo.meaning and not self.game.outcome
        data = lingo_board(
            lingo.clues,
            lingo.given,
            attempts=lingo.limit,
            open_row=not self.game.outcome,
            answer=None if lingo.solved else self.revealed,
            high_contrast=high_contrast,
            language=self.game.language,
            grid_height=_GRID_ABOVE_A_MEANING if shows_meaning else GRID_HEIGHT,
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


def _guess_lines(lingo: Lingo, names: Names | None, most: int) -> list[str]:
    """The latest guesses. With `names`, each says who made it."""
    by = {player: f" {names(player)}" for player in guessers(lingo)} if names else {}
    return [
        f"{code(spaced(status))} {bold(word.upper())}{by.get(attempt.player, '')}"
        for attempt, (word, status) in zip(lingo.attempts[-most:], lingo.clues[-most:], strict=True)
    ]


def latest_guess(lingo: Lingo, names: Names | None = None) -> list[str]:
    """Its line or, until there is one, any letters that were handed out."""
    given = [code(letters(lingo.given))] if lingo.given.strip(HIDDEN) else []
    return _guess_lines(lingo, names, 1) or given


def lingo_lines(
    lingo: Lingo, names: Names | None = None, *, over: bool = False, brief: bool = False
) -> list[str]:
    """All that is known. If it must be `brief`, a live game sums up its earlier guesses."""
    most = _room_for_guesses(lingo, names) if brief and not over else GUESSES_LISTED
    unlisted = len(lingo.attempts) - most
    lines = [ngettext("… {n} earlier guess", "… {n} earlier guesses", unlisted)] * (unlisted > 0)
    lines += _guess_lines(lingo, names, most)
    if over:
        return lines
    if lingo.given.strip(HIDDEN) or not lines or unlisted > 0:
        lines.append(code(letters(lingo.placed)))
    if unlisted > 0 and (unplaced := unplaced_letters(lingo)):
        lines.append(_("Also in the word: {letters}", letters=letters(unplaced)))
    return lines + absent_letters(lingo) + [*map(small, hint_lines(lingo.meaning))]


def _room_for_guesses(lingo: Lingo, names: Names | None) -> int:
    """On a phone, where a long word wraps, and so does a long name beside a shorter one."""
    length = len(lingo.secret)
    name = max((len(names(player)) for player in guessers(lingo)), default=0) if names else 0
    if length > _LONGEST_ON_ONE_LINE:
        most = _GUESSES_ON_A_BOARD // 2
    elif 3 * length + name > _WIDEST_GUESS:
        most = _GUESSES_ON_A_BOARD - 2
    else:
        most = _GUESSES_ON_A_BOARD
    return (most + 1) // 2 if lingo.meaning else most


def unplaced_letters(lingo: Lingo) -> str:
    """Those that have been found but not placed, which guesses no longer listed may have shown."""
    return "".join(
        sorted((Counter(required_letters(lingo.clues)) - Counter(lingo.placed)).elements())
    )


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
    if lingo.given.strip(HIDDEN) and not lingo.solved:
        alt = f"{alt} {letters(lingo.given)}."
    if not clues:
        return alt
    last = marks(clues[-1].status)
    counts = _(
        "The last has {exact} in the right place and {misplaced} in the wrong place.",
        exact=last.count(Mark.EXACT),
        misplaced=last.count(Mark.MISPLACED),
    )
    if MASK in clues[-1].status:
        counts = ""
    wrong = clues[: len(clues) - lingo.solved][-GUESSES_LISTED:]  # never the secret
    rows = [f"{word.upper()} {status}." for word, status in wrong]
    return " ".join(filter(None, [alt, counts, *rows, *absent_letters(lingo)]))


def lingo_legend(high_contrast: bool = False) -> str:
    if high_contrast:
        return _(
            "Orange square or CAPITAL: right place. Blue disc or small letter: wrong place. "
            "Dash: not in the word, or no more of it."
        )
    return str(LEGEND)


def is_new_to_someone(game: Game, have_guessed: set[int]) -> bool:
    """Whether the game is young, or someone in it has yet to guess at this word."""
    waiting = set(game.seating.active_people) - have_guessed
    return not game.outcome and (game.moves <= _MOVES_WITH_LEGEND or bool(waiting))


def early_legend(game: Game, lingo: Lingo, high_contrast: bool) -> str:
    is_needed = lingo.attempts and is_new_to_someone(game, guessers(lingo))
    return small(lingo_legend(high_contrast)) if is_needed else ""
