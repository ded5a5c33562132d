"""The turns of each Lingo game, as its analysis needs them."""

from collections.abc import Sequence
from dataclasses import replace

from wordbot.engine.game import Game
from wordbot.engine.history import MOST_TURNS, History, How, Turn, histories
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.lingo.scoring import score
from wordbot.engine.lingo.show import LingoShow
from wordbot.engine.options import Mode
from wordbot.engine.words.secret import HIDDEN


class LingoHistory(History[LingoPosition]):
    pass


@histories.register
def _classic(lingo: Lingo, game: Game) -> Sequence[LingoHistory]:
    rivals = len({attempt.player for attempt in lingo.attempts}) - 1
    history = _history(lingo, first_letter=game.options.first_letter, rivals=max(rivals, 0))
    return [replace(history, is_challenge=game.options.mode is Mode.CHALLENGE)]


@histories.register
def _show(show: LingoShow, game: Game) -> Sequence[LingoHistory]:
    first = show.word_number - len(show.past)
    return [
        replace(
            _with_steal(_history(lingo, first_letter=True)), number=number, is_partial=first > 1
        )
        for number, lingo in enumerate((*show.past, show.lingo), start=first)
        if lingo.attempts
    ]


def _with_steal(history: LingoHistory) -> LingoHistory:
    """The show has no hints. A letter is given only for a steal, which has one attempt."""
    turns, is_steal = [], False
    for turn in history.turns:
        if turn.how is How.HINT:
            turn, is_steal = replace(turn, how=How.GIVEN), True
        elif is_steal or turn.before.attempts_left == 0:
            turn = replace(turn, before=replace(turn.before, attempts_left=1))
        turns.append(turn)
    return LingoHistory(history.secret, history.start, tuple(turns))


@histories.register
def _race(race: LingoRace, game: Game) -> Sequence[LingoHistory]:
    return [
        replace(
            _history(race.board_of(player), first_letter=race.first_letter), owner=player, rank=rank
        )
        for rank, player in enumerate(race.entrants(game.seating), start=1)
    ]


def _history(lingo: Lingo, *, first_letter: bool, rivals: int = 0) -> LingoHistory:
    secret = lingo.secret.text
    given = secret[:first_letter].ljust(len(secret), HIDDEN)
    start = position = LingoPosition(given, (), lingo.hard, lingo.limit, rivals)
    turns: list[Turn[LingoPosition]] = []

    def add(player: int | None, text: str, after: LingoPosition, how: How) -> None:
        nonlocal position
        turns.append(Turn(player, text, position, after, how))
        position = after

    def hand_out(given: str) -> None:
        for place, letter in enumerate(given):
            if (shown := position.given)[place] != letter:
                more = shown[:place] + letter + shown[place + 1 :]
                add(None, letter, replace(position, given=more), How.HINT)

    def show_meaning(made: int) -> None:
        if lingo.meaning and lingo.meaning.after == made:
            add(lingo.meaning.player, "", position, How.MEANING)

    for made, attempt in enumerate(lingo.attempts):
        if len(turns) >= MOST_TURNS:
            return LingoHistory(lingo.secret, start, tuple(turns), len(lingo.attempts) - made)
        hand_out(attempt.given)
        show_meaning(made)
        after = position.after(attempt.word, score(secret, attempt.word))
        add(attempt.player, attempt.word, after, How.MOVE)
    hand_out(lingo.given)
    show_meaning(len(lingo.attempts))
    return LingoHistory(lingo.secret, start, tuple(turns))
