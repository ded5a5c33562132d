"""The Lingo race: colours for everyone, and letters for their player alone."""

from dataclasses import replace
from functools import lru_cache

from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.lingo.scoring import Mark, marks, score
from wordbot.i18n import Message, _
from wordbot.render.lingo.boards import KEYS_LEGEND, boards_lines, boards_subject, picture_of
from wordbot.render.lingo.classic import latest_guess, lingo_alt, lingo_legend, lingo_lines
from wordbot.render.lingo.emoji import emoji_row
from wordbot.render.lingo.picture import lingo_board
from wordbot.render.markdown import bold, small
from wordbot.render.pictures.picture import Picture
from wordbot.render.races.track import Track, stopwatch
from wordbot.render.roster import as_many_as_fit

_ROWS_LISTED = 7
_ROOM_FOR_THE_REST = 90
_NOT_STARTED = "▫️"


# Each edit of a crowd's card would otherwise score every guess again.
_score = lru_cache(maxsize=4096)(score)


@lru_cache(maxsize=4096)
def _worth(status: str) -> int:
    return sum(marks(status)) + bool(status)


class LingoTrack(Track[LingoRace]):
    title = Message("Lingo")

    def subject(self) -> str:
        return boards_subject(self.race.secrets)

    def progress_lines(self) -> list[str]:
        runners = self.runners
        front, rest = runners[:_ROWS_LISTED], runners[_ROWS_LISTED:]
        briefs = (f"{self.names(player)} {self._count(player)}" for player in rest)
        others = " · ".join(as_many_as_fit(briefs, len(rest), _ROOM_FOR_THE_REST))
        return [*map(self.progress, front), *([small(others)] if rest else [])]

    def nearness(self, player: int) -> int:
        if self.race.other_secrets:
            return sum(self._solved_boards(player))
        return _worth(self._best_status(player))

    def _solved_boards(self, player: int) -> list[bool]:
        tries = self.race.entry(player).tries
        return [secret.text in tries for secret in self.race.secrets]

    def _row(self, player: int) -> str:
        """A tile for each of several boards, or else for each letter of their best guess."""
        if self.race.other_secrets:
            tiles = [Mark.EXACT if done else Mark.ABSENT for done in self._solved_boards(player)]
            return emoji_row(tiles, high_contrast=self.high_contrast)
        row = emoji_row(marks(self._best_status(player)), high_contrast=self.high_contrast)
        return row or _NOT_STARTED * len(self.race.secret)

    def _best_status(self, player: int) -> str:
        tries = self.race.entry(player).tries
        return max((_score(self.race.secret.text, t) for t in tries), key=_worth, default="")

    def _count(self, player: int) -> str:
        mark = "✅ " if self.has_solved(player) else "❌ " if self.race.is_done(player) else ""
        return f"{mark}{len(self.race.entry(player).tries)}/{self.race.attempts}"

    def progress(self, player: int) -> str:
        return f"{self._row(player)} {self.names(player)} {self._count(player)}"

    def feat(self, player: int) -> str:
        entry = self.race.entry(player)
        timed = entry.solved and self.race.scores_speed
        ending = [stopwatch(entry.at)] if timed else [] if entry.solved else ["❌"]
        guesses = small(" ".join(map(self.game.shown, entry.tries)).upper())
        return "".join([*(f" · {part}" for part in ending), f"\n{guesses}"])

    def invitation(self, multiplier: int) -> str:
        return _("Tap Guess: only you see your letters.")

    def own_picture(self, player: int) -> Picture:
        if self.race.other_secrets:
            own, is_done = self.race.boards_of(player), self.race.is_done(player)
            picture = picture_of(own, self.game.language, not is_done, self.high_contrast)
            return replace(picture, text="\n".join(boards_lines(own, over=is_done)))
        lingo = self.race.board_of(player)
        data = lingo_board(
            lingo.clues,
            lingo.given,
            attempts=lingo.limit,
            open_row=not self.race.is_done(player),
            high_contrast=self.high_contrast,
            language=self.game.language,
        )
        text = "\n".join(lingo_lines(lingo, over=self.race.is_done(player)))
        return Picture("board.png", data, lingo_alt(lingo), text)

    def own_lines(self, player: int, *, text_only: bool) -> list[str]:
        own, is_done = self.race.boards_of(player), self.race.is_done(player)
        is_several = bool(self.race.other_secrets)
        if text_only:
            lines = boards_lines(own, over=is_done, brief=is_several)
        elif is_several:
            lines = [bold(attempt.word.upper()) for attempt in own.attempts[-1:]]
        else:
            lines = latest_guess(own.boards[0])
        if is_done:
            return [*lines, *[self._out_of_guesses()] * bool(own.unsolved)]
        if is_several and own.attempts:
            lines.append(_("guess {n} of {limit}", n=len(own.attempts) + 1, limit=own.limit))
        legend = lingo_legend(self.high_contrast) if text_only else str(KEYS_LEGEND) * is_several
        return [*lines, small(legend)] if legend and len(own.attempts) == 1 else lines

    def _out_of_guesses(self) -> str:
        if self.race.other_secrets:
            return _("Out of guesses. The words are shown when everyone is done.")
        return _("Out of guesses. The word is shown when everyone is done.")
