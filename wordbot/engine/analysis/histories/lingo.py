"""The turns of each Lingo game, as its analysis needs them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from wordbot.engine.analysis.history import MOST_TURNS, History, How, Turn, histories
from wordbot.engine.game import Game
from wordbot.engine.lingo.boards import Boards
from wordbot.engine.lingo.classic import FIRST_LETTER, Lingo
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.lingo.scoring import placed_letters, score
from wordbot.engine.lingo.show import LingoShow
from wordbot.engine.options import Mode
from wordbot.engine.words.secret import HIDDEN


@dataclass(frozen=True)
class LingoHistory(History[LingoPosition]):
    together: tuple["LingoHistory", ...] = ()
    """All of the boards, if it is one of several."""


@histories.register
def _classic(lingo: Lingo, game: Game) -> Sequence[LingoHistory]:
    rivals = len({attempt.player for attempt in lingo.attempts}) - 1
    history = _history(lingo, first_letter=game.options[FIRST_LETTER], rivals=max(rivals, 0))
    return [replace(history, is_challenge=game.options.mode is Mode.CHALLENGE)]


@histories.register
def _boards(contest: Boards, game: Game) -> Sequence[LingoHistory]:
    rivals = len({attempt.player for attempt in contest.attempts}) - 1
    return _each_board(contest, first_letter=game.options[FIRST_LETTER], rivals=max(rivals, 0))


def _each_board(contest: Boards, *, first_letter: bool, rivals: int = 0) -> Sequence[LingoHistory]:
    each = tuple(_history(b, first_letter=first_letter, rivals=rivals) for b in contest.boards)
    if len(each) == 1:
        return each
    return [replace(one, board=board, together=each) for board, one in enumerate(each, start=1)]


@histories.register
def _show(show: LingoShow, game: Game) -> Sequence[LingoHistory]:
    first = show.word_number - len(show.past)
    teams: dict[int | None, int] = {
        s.player: s.team for s in (*game.past_seats, *game.seating.seats)
    }
    return [
        replace(
            _with_steal(_history(lingo, first_letter=True), teams),
            number=number,
            is_partial=first > 1,
        )
        for number, lingo in enumerate((*show.past, show.lingo), start=first)
        if lingo.attempts
    ]


def _with_steal(history: LingoHistory, teams: Mapping[int | None, int]) -> LingoHistory:
    """The show has no hints. A letter is given only for a steal, which has one attempt.

    The last hidden letter is never given, and then only the change of team tells of a steal.
    """
    turns: list[Turn[LingoPosition]] = []
    is_steal = False
    for turn in history.turns:
        if turns and placed_letters(turn.before.given, turn.before.clues).count(HIDDEN) <= 1:
            is_steal |= teams.get(turn.player) != teams.get(turns[-1].player)
        if turn.how is How.HINT:
            turn, is_steal = replace(turn, how=How.GIVEN), True
        elif is_steal or turn.before.attempts_left == 0:
            turn = replace(turn, before=replace(turn.before, attempts_left=1))
        turns.append(turn)
    return LingoHistory(history.secret, history.start, tuple(turns))


@histories.register
def _race(race: LingoRace, game: Game) -> Sequence[LingoHistory]:
    return [
        replace(history, owner=player)
        for player in race.entrants(game.seating)
        for history in _each_board(race.boards_of(player), first_letter=race.first_letter)
    ]


def _history(lingo: Lingo, *, first_letter: bool, rivals: int = 0) -> LingoHistory:
    secret = lingo.secret.text
    given = secret[:first_letter].ljust(len(secret), HIDDEN)
    start = position = LingoPosition(given, (), lingo.hard, lingo.limit, rivals)
    turns: list[Turn[LingoPosition]] = []
    hints = {hint.given: hint for hint in lingo.hints}

    def add(player: int | None, text: str, after: LingoPosition, how: How) -> None:
        nonlocal position
        turns.append(Turn(player, text, position, after, how))
        position = after

    def add_hints(given: str, made: int) -> None:
        """Those that were taken after that many guesses, and before the next."""
        meaning = lingo.meaning if lingo.meaning and lingo.meaning.after == made else None
        for place, letter in enumerate(given):
            if (shown := position.given)[place] == letter:
                continue
            more = shown[:place] + letter + shown[place + 1 :]
            hint = hints.get(more)
            if meaning and hint and hint.after_meaning:
                add(meaning.player, "", position, How.MEANING)
                meaning = None
            add(hint.player if hint else None, letter, replace(position, given=more), How.HINT)
        if meaning:
            add(meaning.player, "", position, How.MEANING)

    for made, attempt in enumerate(lingo.attempts):
        if len(turns) >= MOST_TURNS:
            return LingoHistory(lingo.secret, start, tuple(turns), len(lingo.attempts) - made)
        add_hints(attempt.given, made)
        after = position.after(attempt.word, score(secret, attempt.word))
        add(attempt.player, attempt.word, after, How.MOVE)
    add_hints(lingo.given, len(lingo.attempts))
    return LingoHistory(lingo.secret, start, tuple(turns))
