"""Keeping filtered words out of view when what was played in private is shown."""

from collections.abc import Callable
from copy import copy
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

from wordbot.engine.actions import Action
from wordbot.engine.analysis.analysis import Analysis
from wordbot.engine.flows.at_once import contest_of
from wordbot.engine.game import Game
from wordbot.engine.races.race import Race
from wordbot.engine.words.decency import is_unfit_to_show
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.word_filter import mask
from wordbot.i18n import Message

R = TypeVar("R", bound=Race)


def noting_masked(before: Game, action: Action, game: Game, lexicon: Lexicon) -> Game:
    """Each try is judged as it is made, and all again at the end in case the filter has changed."""
    has_ended = bool(game.outcome) or (before.is_running and not game.contest.is_running)
    is_afresh = has_ended or game.contest.number != before.contest.number
    masked = set() if is_afresh else set(game.masked)
    secrets = [secret.text for secret in game.contest.secrets]
    if lexicon.filter and game.flow.has_own_boards:
        entries = contest_of(game).race_in_hand.entries
        if is_afresh:
            tries = {text for entry in entries.values() for text in entry.tries}
        else:
            own = entries.get(action.player) if action.player else None
            tries = set(own.tries[-1:] if own else ())
        masked |= {text for text in tries if is_unfit_to_show(text, lexicon, secrets)}
    if has_ended and lexicon.filter.blocked:
        meanings = (meaning.text for s in secrets if (meaning := lexicon.meanings.get(s)))
        words = lexicon.language.words_in(" ".join(meanings).lower())
        masked |= lexicon.filter.blocked.intersection(words)
    return game if masked == set(game.masked) else replace(game, masked=tuple(sorted(masked)))


def as_others_see_it(race: R, game: Game) -> R:
    """Only for showing. A masked try has no score either, since that would spell it."""
    if not game.masked:
        return race
    entries = {
        player: replace(entry, tries=tuple(map(game.shown, entry.tries)))
        for player, entry in race.entries.items()
    }
    return replace(race, entries=entries)


def masked_analysis(analysis: Analysis, lexicon: Lexicon) -> Analysis:
    """With no filtered word but its secret's, whether a player's, the coach's or one that fits."""

    @cache
    def hides(text: str) -> bool:
        return is_unfit_to_show(text, lexicon, [analysis.secret])

    def masked(text: str) -> str:
        if HIDDEN in text or not hides(text):
            return text
        by_word = mask(text, hides)
        return mask(text) if by_word == text else by_word

    result: Analysis = _throughout(analysis, masked) if lexicon.filter else analysis
    return replace(result, spelling=analysis.spelling)


def _throughout(value: Any, change: Callable[[str], str]) -> Any:
    """Every piece of plain text, so that a field which is added later cannot be missed."""
    kind: type = type(value)
    if kind is str:
        return change(value)
    if kind is tuple:
        return tuple([_throughout(each, change) for each in value])
    if isinstance(value, Message):
        message = copy(value)
        message.arguments = {k: _throughout(each, change) for k, each in value.arguments.items()}
        return message
    if names := _field_names(kind):
        return kind(**{name: _throughout(getattr(value, name), change) for name in names})
    return value


@cache
def _field_names(kind: type) -> list[str]:
    return [field.name for field in fields(kind)] if is_dataclass(kind) else []
