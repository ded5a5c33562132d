"""Which of the messages in a game's channel are meant for the game. All the rest are chat."""

import re
from datetime import datetime
from enum import Enum, auto

from wordbot.engine.actions import Action, Begin, Guess, Join, Solve
from wordbot.engine.game import Game
from wordbot.engine.play import may_move
from wordbot.engine.reading import is_word_for
from wordbot.engine.words.parsing import MAX_SOLUTION_LENGTH

_AS_EMOJI = "\ufe0f"
"""Follows an emoji such as ℹ️, which would otherwise be read as a letter."""
_ASIDE = re.compile(r"\|\|.*|\*[^*]+\*")
"""A spoiler, which a board would give away, or an action such as *sighs*."""


class Said(Enum):
    ALOUD = auto()
    IN_REPLY = auto()
    """To the bot, or with its name at the end. That may be anyone's move, or only a remark."""
    TO_THE_BOT = auto()


def is_plainly_chat(text: str) -> bool:
    """Whatever the game, so that it need not be loaded."""
    if len(text) > 2 * MAX_SOLUTION_LENGTH or _ASIDE.fullmatch(text):
        return True
    return _AS_EMOJI in text or "/" in text or any(map(str.isdigit, text))


def action_in(game: Game, player: int, text: str, said: Said, now: datetime) -> Action | None:
    """None for chat. The rules may still refuse the action."""
    is_meant = said is Said.TO_THE_BOT or "?" not in text
    joins = is_meant and is_word_for("join", text)
    if not game.begun and (joins or (is_meant and is_word_for("begin", text))):
        return Join(player) if joins else Begin(player)
    action, looks_like_move = game.definition.read(game.contest, player, text, game.language)
    if said is Said.TO_THE_BOT:
        return Join(player) if joins and not looks_like_move else action
    is_heard = said is Said.IN_REPLY or _is_listened_to(game, player, now)
    if is_heard and looks_like_move and not is_plainly_chat(text):
        return action
    lacks_seat = game.flow.has_seats and player not in game.seating.active
    return Join(player) if joins and lacks_seat else None


def is_blind(game: Game, action: Action) -> bool:
    """Whether typed text would be spent on a puzzle that is not yet on view.

    A winning word that was sent twice, or by two people, would otherwise be tried on the next.
    """
    is_tried = isinstance(action, Guess | Solve) and action.player == game.current
    return is_tried and game.flow.interlude_ends is not None


def _is_listened_to(game: Game, player: int, now: datetime) -> bool:
    if game.flow.is_open_to_all(game):
        return game.is_running
    return player in game.seating and game.contest.is_running and may_move(game, player, now)
