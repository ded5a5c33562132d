"""Which game a word sent by DM is for: the one that the member acted in last, if that is clear.

Times come from Discord's ids, which order a member's acts whichever process saw them.
"""

from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

from discord.utils import snowflake_time, time_snowflake

from wordbot.engine.play import play
from wordbot.engine.refusals import Refusal
from wordbot.features.challenge.waiting import Challenge, WaitingChallenges
from wordbot.features.daily.daily import Daily
from wordbot.features.direct_messages.activity import activity_since
from wordbot.features.games.presenters import present
from wordbot.features.games.which_game import could_be_a_guess
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

_LOOK_BACK = timedelta(weeks=1)
_STALE = timedelta(hours=1)
"""After this long, what they did last says little about what they mean now."""
_AT_THE_TABLE = timedelta(minutes=10)
"""For how long after a move in a public game a word may be meant for their next turn."""
_JUST_ENDED = timedelta(minutes=1)


@dataclass(frozen=True)
class Target:
    what: Record | Challenge
    cause_id: int = 0
    """Of the member's last act there, if that is known."""
    only_looked: bool = False

    @property
    def language(self) -> str:
        what = self.what
        return what.language if isinstance(what, Challenge) else what.game.options.language


@dataclass(frozen=True)
class Targets:
    all: list[Target]
    """The likeliest first."""
    is_clear: bool
    missed_a_race: bool
    """Whether their last act was in a race that has only just ended."""


async def targets_of(app: App, player: int, here: Place, text: str, message_id: int) -> Targets:
    now = snowflake_time(message_id)
    acts = await activity_since(app, player, max(0, time_snowflake(now - _LOOK_BACK)))
    found = {}
    for act, record in acts:
        is_fresh = act is acts[0][0] and now - snowflake_time(act.cause_id) < _AT_THE_TABLE
        if _is_private_move(record, player, here) or (
            is_fresh and await _could_be_next_move(app, record, player, text)
        ):
            found[record.id] = Target(record, act.cause_id, act.only_looked)
    assert here.channel_id is not None
    live = await app[GameStore].live_in(here.channel_id)
    for record in [*await app[Daily].unfinished(player, here), *filter(None, [live])]:
        found.setdefault(record.id, Target(record))
    targets = list(found.values())
    if waiting := await app[WaitingChallenges].for_word(player):
        targets.append(Target(waiting, waiting.cause_id or message_id))
    targets = sorted(_suited_to(text, targets), key=lambda target: target.cause_id, reverse=True)

    first = targets[0] if targets else None
    is_clear = first is None or _is_clear(targets, here, now - snowflake_time(first.cause_id))
    missed_a_race = False
    if acts and (first is None or first.cause_id < acts[0][0].cause_id):
        last, record = acts[0]
        just_ended = last.ended_at is not None and app.clock.now() - last.ended_at < _JUST_ENDED
        missed_a_race = just_ended and record.game.begun and record.game.flow.has_own_boards
        # They have played something else since it asked, and its board is public.
        was_left = first and isinstance(first.what, Challenge) and first.what.place != here
        is_clear = is_clear and not (missed_a_race or was_left)
    return Targets(targets, is_clear, missed_a_race)


def _is_private_move(record: Record, player: int, here: Place) -> bool:
    """Whether they could guess there with nobody else seeing the word."""
    game = record.game
    is_racer = game.flow.has_own_boards and player in game.seating
    return not game.outcome and (is_racer or record.place.channel_id in (None, here.channel_id))


async def _could_be_next_move(app: App, record: Record, player: int, text: str) -> bool:
    game = record.game
    if player not in game.seating or player not in game.movers or record.place.is_private_slot:
        return False
    context = replace(await app[GameService].context(game.options), rng=Random(0))
    try:
        play(game, present(record).read_message(player, text), context)
    except Refusal:  # it is not their turn, or that could not be a move
        return False
    return True


def _suited_to(text: str, targets: list[Target]) -> list[Target]:
    """A challenge or a daily takes only a word, and nobody guesses in a challenge under way."""
    games = [t for t in targets if isinstance(t.what, Record) and t.what.place.channel_id]
    if len(text.split()) > 1 or not any(map(str.isalpha, text)):
        targets = games
    elif games and not could_be_a_guess(text):
        targets = [t for t in targets if t in games or isinstance(t.what, Challenge)]
    takes_it = [
        t
        for t in targets
        if isinstance(t.what, Challenge) or not t.what.game.definition.computer_only
    ]
    return takes_it or targets


def _is_clear(targets: list[Target], here: Place, age: timedelta) -> bool:
    first = targets[0]
    if isinstance(first.what, Record) and first.what.place.channel_id not in (
        None,
        here.channel_id,
    ):
        # A racer's guess is private, but in any other game the whole channel sees it.
        return first.what.game.flow.has_own_boards and age < _STALE
    return len(targets) == 1 or (age < _STALE and not first.only_looked)
