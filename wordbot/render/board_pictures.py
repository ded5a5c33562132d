"""Which pictures a game's board has, and what each says to a screen reader."""

from dataclasses import dataclass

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
    contest, over = game.contest, bool(game.outcome)
    fresh = "".join(event.text for event in game.latest if event.what in _REVEALS)[-1:]
    if isinstance(contest, Lingo | LingoShow):
        lingo = contest if isinstance(contest, Lingo) else contest.lingo
        answer = lingo.secret.text if over and not lingo.solved else None
        if isinstance(contest, Lingo):
            data = pictures.lingo_board(
                lingo.clues,
                lingo.given,
                attempts=lingo.limit,
                open_row=not over,
                answer=answer,
                high_contrast=high_contrast,
            )
        else:
            data = pictures.lingo_show_board(
                lingo.clues,
                lingo.placed,
                [_card(game, contest, team) for team in TEAMS],
                playing=contest.playing,
                attempts=max(ATTEMPTS, len(lingo.attempts) + (not over)),
                open_row=not over,
                answer=answer,
                high_contrast=high_contrast,
            )
        return [Picture("board.png", data, _lingo_alt(lingo))]

    board = contest.board
    answer = board.secret.text if over and not board.done else None
    if isinstance(contest, Wheel):
        data = pictures.wheel_board(
            board.pattern,
            board.guesses,
            misses=board.miss_count,
            max_misses=contest.limit,
            fresh=fresh,
            answer=answer,
            high_contrast=high_contrast,
        )
    else:
        data = pictures.show_board(
            board.pattern,
            board.guesses,
            contest.puzzle.category,
            fresh=fresh if board.guesses.endswith(fresh) else "",
            answer=answer,
            high_contrast=high_contrast,
        )
    hidden, missed = board.pattern.count(HIDDEN), counted(board.miss_count, "miss")
    alt = f"Puzzle board with {counted(hidden, 'letter')} hidden, after {missed}."
    return [*_spin(game), Picture("board.png", data, alt)]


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
