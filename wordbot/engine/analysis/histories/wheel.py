"""The turns of each Wheel game, as its analysis needs them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from wordbot.engine.analysis.history import MOST_TURNS, History, How, Turn, histories
from wordbot.engine.game import Game
from wordbot.engine.options import Mode
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.wheel.show import PlayedPuzzle, WheelShow
from wordbot.engine.words.language import Language
from wordbot.engine.words.languages import language_named


class WheelHistory(History[WheelPosition]):
    pass


@histories.register
def _classic(wheel: Wheel, game: Game) -> Sequence[WheelHistory]:
    replay = _Replay(Board(wheel.answer), unlisted=game.is_known_unlisted)

    def show_meaning(made: int) -> None:
        if wheel.meaning and wheel.meaning.after == made:
            replay.add(wheel.meaning.player, "", replay.board, How.MEANING)

    show_meaning(0)
    for made, call in enumerate(wheel.calls[:MOST_TURNS], start=1):
        how = How.HINT if call.how == "hint" else How.MOVE
        replay.add(call.player, call.text, call.on(replay.board), how)
        show_meaning(made)
    history = replay.history(len(wheel.calls[MOST_TURNS:]))
    return [replace(history, is_challenge=game.options.mode is Mode.CHALLENGE)]


@histories.register
def _show(show: WheelShow, game: Game) -> Sequence[WheelHistory]:
    first, played = show.round - len(show.past), show.played
    is_partial = first > 1 or bool(played[0].calls and played[0].calls[0].after)
    return [
        replace(
            _show_history(
                puzzle,
                language_named(show.language),
                in_bonus=show.in_bonus and number == show.round,
            ),
            number=number,
            is_show=True,
            is_partial=is_partial,
        )
        for number, puzzle in enumerate(played, start=first)
        if puzzle.calls
    ]


def _show_history(puzzle: PlayedPuzzle, language: Language, *, in_bonus: bool) -> WheelHistory:
    guesses = puzzle.board.guesses
    replay = _Replay(Board(puzzle.board.secret, guesses[: puzzle.calls[0].after]))
    for call in puzzle.calls:
        replay.give(guesses[: call.after])
        player, text, board = call.player, call.text, replay.board
        if call.is_solution:
            replay.add(player, text, board.solve(text), offered="" if in_bonus else None)
        elif in_bonus:
            replay.add(player, text, replace(board, guesses=board.guesses + text), How.PICKS)
        else:
            replay.add(player, text, board.guess(text), offered=same_sort(text, language))
    replay.give(guesses)
    return replay.history()


@histories.register
def _race(race: WheelRace, game: Game) -> Sequence[WheelHistory]:
    return [
        replace(_race_history(race, player), owner=player) for player in race.entrants(game.seating)
    ]


def _race_history(race: WheelRace, player: int) -> WheelHistory:
    entry, replay = race.entry(player), _Replay(Board(race.secret))

    def turn_over(when: timedelta) -> None:
        shown = replay.board.guesses
        replay.give(shown + "".join(c for c in race.board_at(when).guesses if c not in shown))

    def buy(tries: int) -> None:
        for purchase in (p for p in entry.bought if p.tries == tries):
            turn_over(purchase.at)
            letter = race.secret.text[purchase.place]
            replay.add(player, letter, replay.board.guess(letter), How.HINT)

    for made, (when, text) in enumerate(zip(entry.times, entry.tries, strict=True)):
        buy(made)
        turn_over(when)
        replay.add(player, text, replay.board.solve(text), offered="")
    if not entry.solved:
        buy(len(entry.tries))
        turn_over(race.elapsed)
    return replay.history()


def same_sort(letter: str, language: Language) -> str:
    """In the show, whoever calls a consonant could not have called a vowel, nor the reverse."""
    return language.vowels if letter in language.vowels else language.consonants


class _Replay:
    def __init__(self, board: Board, *, unlisted: bool = False) -> None:
        self.board = board
        self._start = replace(board.position, unlisted=unlisted)
        self._turns: list[Turn[WheelPosition]] = []

    def add(
        self,
        player: int | None,
        text: str,
        board: Board,
        how: How = How.MOVE,
        offered: str | None = None,
    ) -> None:
        before = self._turns[-1].after if self._turns else self._start
        text = board.secret.text if board.solved else text
        after = replace(board.position, unlisted=before.unlisted)
        self._turns.append(Turn(player, text, before, after, how, offered))
        self.board = board

    def give(self, guesses: str) -> None:
        """Catch up with a board that the rules have added letters to."""
        if letters := guesses[len(self.board.guesses) :]:
            self.add(None, letters, replace(self.board, guesses=guesses), How.GIVEN)

    def history(self, left_out: int = 0) -> WheelHistory:
        turns, left_out = self._turns[:MOST_TURNS], left_out + len(self._turns[MOST_TURNS:])
        return WheelHistory(self.board.secret, self._start, tuple(turns), left_out)
