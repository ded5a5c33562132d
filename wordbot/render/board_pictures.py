"""Which pictures a game's board has, and what each says to a screen reader."""

from dataclasses import dataclass
from typing import assert_never

from wordbot.engine.board import Board
from wordbot.engine.events import Happening
from wordbot.engine.game import Game
from wordbot.engine.lingo import Lingo
from wordbot.engine.lingo_show import ATTEMPTS, TEAMS, LingoShow
from wordbot.engine.scoring import HIDDEN, Mark, marks
from wordbot.engine.wheel import Wheel
from wordbot.engine.wheel_show import WheelShow
from wordbot.render import pictures
from wordbot.render.narration import Voice, counted, narrate

_SPINS = (Happening.SPUN, Happening.BANKRUPT, Happening.LOST_A_TURN)
_REVEALS = (Happening.HIT, Happening.HINTED, Happening.FREE_LETTER)


@dataclass(frozen=True)
class Picture:
    filename: str
    data: bytes
    alt: str


def board_pictures(game: Game, *, high_contrast: bool = False) -> list[Picture]:
    match game.contest:
        case Lingo() as lingo:
            data, alt = _lingo(game, lingo, high_contrast), _lingo_alt(lingo)
        case LingoShow() as teams:
            data, alt = _lingo_show(game, teams, high_contrast), _lingo_alt(teams.lingo)
        case Wheel() as wheel:
            data, alt = _wheel(game, wheel, high_contrast), _wheel_alt(wheel.board)
        case WheelShow() as show:
            data, alt = _wheel_show(game, show, high_contrast), _wheel_alt(show.board)
        case unknown:
            assert_never(unknown)
    return [*_spin(game), Picture("board.png", data, alt)]


def _lingo(game: Game, lingo: Lingo, high_contrast: bool) -> bytes:
    return pictures.lingo_board(
        lingo.clues,
        lingo.given,
        attempts=lingo.limit,
        open_row=not game.outcome,
        answer=_revealed(game, solved=lingo.solved),
        high_contrast=high_contrast,
    )


def _lingo_show(game: Game, show: LingoShow, high_contrast: bool) -> bytes:
    lingo, open_row = show.lingo, not game.outcome
    return pictures.lingo_show_board(
        lingo.clues,
        lingo.placed,
        [_card(game, show, team) for team in TEAMS],
        playing=show.playing,
        attempts=max(ATTEMPTS, len(lingo.attempts) + open_row),
        open_row=open_row,
        answer=_revealed(game, solved=lingo.solved),
        high_contrast=high_contrast,
    )


def _wheel(game: Game, wheel: Wheel, high_contrast: bool) -> bytes:
    board = wheel.board
    return pictures.wheel_board(
        board.pattern,
        board.guesses,
        misses=board.miss_count,
        max_misses=wheel.limit,
        fresh=_fresh_letter(game),
        answer=_revealed(game, solved=board.done),
        high_contrast=high_contrast,
    )


def _wheel_show(game: Game, show: WheelShow, high_contrast: bool) -> bytes:
    board, fresh = show.board, _fresh_letter(game)
    return pictures.show_board(
        board.pattern,
        board.guesses,
        show.puzzle.category,
        fresh=fresh if board.guesses.endswith(fresh) else "",
        answer=_revealed(game, solved=board.done),
        high_contrast=high_contrast,
    )


def _revealed(game: Game, *, solved: bool) -> str | None:
    """The answer, once the game has ended without it."""
    return game.contest.answer.text if game.outcome and not solved else None


def _fresh_letter(game: Game) -> str:
    return "".join(event.text for event in game.latest if event.what in _REVEALS)[-1:]


def _spin(game: Game) -> list[Picture]:
    show, event = game.contest, next((e for e in game.latest if e.what in _SPINS), None)
    if not isinstance(show, WheelShow) or event is None:
        return []
    alt = narrate(event, Voice(lambda _: "The contestant"))
    return [Picture("spin.gif", pictures.spin_animation(show.round, event.count), alt)]


def _card(game: Game, show: LingoShow, team: int) -> pictures.Card:
    card = show.cards[team]
    fresh = {e.amount for e in game.latest if e.what is Happening.BALL and e.count == team}
    line = card.best_line if card.balls_needed == 0 else ()
    return pictures.Card(card.numbers, frozenset(card.covered), frozenset(fresh), frozenset(line))


def _lingo_alt(lingo: Lingo) -> str:
    alt = f"Lingo board for {len(lingo.secret)} letters, with {counted(len(lingo.clues), 'guess')}."
    if not lingo.clues:
        return alt
    last = marks(lingo.clues[-1].status)
    exact, misplaced = last.count(Mark.EXACT), last.count(Mark.MISPLACED)
    return f"{alt} The last has {exact} in the right place and {misplaced} in the wrong place."


def _wheel_alt(board: Board) -> str:
    hidden, missed = board.pattern.count(HIDDEN), counted(board.miss_count, "miss")
    return f"Puzzle board with {counted(hidden, 'letter')} hidden, after {missed}."
