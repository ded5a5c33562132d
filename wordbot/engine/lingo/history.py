"""The turns of each Lingo game, as its analysis needs them."""

from collections.abc import Sequence
from dataclasses import replace

from wordbot.engine.history import MOST_TURNS, History, How, Turn, histories
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import score
from wordbot.engine.options import Mode, Options
from wordbot.engine.words.secret import HIDDEN


class LingoHistory(History[LingoPosition]):
    pass


@histories.register
def _classic(lingo: Lingo, options: Options) -> Sequence[LingoHistory]:
    rivals = len({attempt.player for attempt in lingo.attempts}) - 1
    history = _history(lingo, first_letter=options.first_letter, rivals=max(rivals, 0))
    return [replace(history, is_challenge=options.mode is Mode.CHALLENGE)]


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

    for made, attempt in enumerate(lingo.attempts):
        if len(turns) >= MOST_TURNS:
            return LingoHistory(lingo.secret, start, tuple(turns), len(lingo.attempts) - made)
        hand_out(attempt.given)
        after = position.after(attempt.word, score(secret, attempt.word))
        add(attempt.player, attempt.word, after, How.MOVE)
    hand_out(lingo.given)
    return LingoHistory(lingo.secret, start, tuple(turns))
