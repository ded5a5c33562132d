"""The one path for every move: lock the game, play, commit."""

import logging
from asyncio import Lock
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from wordbot.database.errors import Conflict
from wordbot.database.receipts import committing_move
from wordbot.engine.actions import Action, Leave, Stop, SwitchRules
from wordbot.engine.contest import Context
from wordbot.engine.game import Game
from wordbot.engine.options import Options, Rules
from wordbot.engine.play import play
from wordbot.engine.refusals import Illegal, Refusal
from wordbot.engine.registry import usual_definition
from wordbot.engine.replay import CarriedTable, carried_table
from wordbot.engine.seats.seating import is_computer
from wordbot.engine.setup import Booking, arrange_seats, new_game, settle_options
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.seen import Seen
from wordbot.i18n import Message
from wordbot.play.attendance import Attendance
from wordbot.play.bans import Bans
from wordbot.play.hooks import Hooks
from wordbot.play.library import Library
from wordbot.play.memory import owner_of, recall
from wordbot.play.record import Record
from wordbot.play.replays import attendees
from wordbot.play.store import GameStore
from wordbot.play.word_filters import WordFilters
from wordbot.runtime.app import App
from wordbot.runtime.locks import Locks
from wordbot.runtime.outages import Outages
from wordbot.runtime.places import Place

log = logging.getLogger(__name__)


class ChannelBusy(Illegal):
    def __init__(self, record: Record) -> None:
        title = usual_definition(record.game.options.kind).title
        super().__init__(Message("There's already a {game} game going.", game=title))
        self.record = record


class Outdated(Illegal):
    def __init__(self) -> None:
        super().__init__(Message("The game had already moved on. Check the board and try again."))


class Repeated(Exception):
    """This request has been carried out once already, so it needs no answer."""


@dataclass(frozen=True)
class Replacing:
    """A game that is to be stopped, but only at the moment when another starts in its place."""

    game_id: int
    stop: Stop


class GameService:
    def __init__(self, app: App) -> None:
        self._app = app
        self._database = app.database
        self._store = app[GameStore]
        self._outages = app[Outages]
        self._bans = app[Bans]
        self._locks, self._dealing = Locks(), Locks()
        self.library = app[Library]
        self.clock = app.clock
        self.rng = app.rng
        self.attendance = Attendance(app.clock)
        self._hooks = app[Hooks]

    async def lexicon(self, options: Options, place: Place) -> Lexicon:
        """With the place's filter."""
        word_filter = await self._app[WordFilters].at(place, options.language)
        return replace(await self.library.lexicon(options), filter=word_filter)

    async def context(self, options: Options, place: Place | None = None) -> Context:
        """Without a place nothing is filtered, which will do for trying a move out."""
        lexicon = await (self.lexicon(options, place) if place else self.library.lexicon(options))
        return Context(lexicon, self.clock.now(), self.rng, seen=Seen(filter=lexicon.filter))

    async def context_to_deal(
        self, options: Options, place: Place, ending: Game | None = None
    ) -> Context:
        """With what the place has seen. `ending` is a game that the new one replaces."""
        context = await self.context(options, place)
        seen = await recall(self._database, place, options.language, context.now, ending)
        return replace(context, seen=replace(seen, filter=context.lexicon.filter))

    def dealing(self, place: Place) -> Lock:
        """Held from drawing a game's secrets until it is stored, so that no other gets the same."""
        return self._dealing[owner_of(place) or 0]

    async def start(
        self,
        place: Place,
        options: Options,
        starter: int,
        *,
        picked: str | Puzzle | None = None,
        cause_id: int | None = None,
        replacing: Replacing | None = None,
        follows: Record | None = None,
        booking: Booking | None = None,
    ) -> Record:
        """`picked` is a person's secret, as `read_picked_word` or `make_puzzle` gave it.

        `follows` is the finished game that this plays again, and whose table it may keep.
        """
        await self._bans.refuse(place.guild_id, starter)
        in_force = settle_options(options)
        old = await self._store.get(replacing.game_id) if replacing else None
        carried = await self.table_after(follows, starter) if follows else None
        pack_name = await self.library.pack_name(in_force)
        async with self.dealing(place):
            context = await self.context_to_deal(in_force, place, old.game if old else None)
            puzzles = [picked] if isinstance(picked, Puzzle) else []
            puzzles += await self.library.puzzles(in_force, context)
            game = new_game(
                *(options, starter, context),
                word=picked if isinstance(picked, str) else None,
                puzzles=puzzles,
                pack_name=pack_name,
                carried=carried,
                booking=booking,
            )
            game = arrange_seats(game, await self._with_strengths(context, place, game))
            return await self._open(place, game, cause_id, context, replacing, follows)

    async def _open(
        self,
        place: Place,
        game: Game,
        cause_id: int | None,
        context: Context,
        replacing: Replacing | None,
        follows: Record | None,
    ) -> Record:
        for _ in range(2):  # the game that was in the way may have ended since
            with suppress(Conflict):
                with committing_move(cause_id):
                    record = await self._create(place, game, cause_id, context, replacing, follows)
                self.attendance.note(record.id)
                return self.committed(record)
            await self.refuse_repeat(cause_id)
            await self.require_free(place, replacing)
        raise Outdated

    async def _create(
        self,
        place: Place,
        game: Game,
        cause_id: int | None,
        context: Context,
        replacing: Replacing | None,
        follows: Record | None,
    ) -> Record:
        if replacing:
            async with self._locks[replacing.game_id]:
                old = await self._store.get(replacing.game_id)
                if old and not old.game.outcome and old.place.channel_id == place.channel_id:
                    stop = replacing.stop
                    ended = replace(
                        old,
                        version=old.version + 1,
                        game=await self._stopped(old, stop, context.now),
                    )
                    record = await self._store.supersede(
                        old.game, ended, stop, game, cause_id, context.now, follows=follows
                    )
                    self.committed(ended)
                    return record
        return await self._store.create(place, game, cause_id, context.now, follows=follows)

    async def _stopped(self, old: Record, stop: Stop, now: datetime) -> Game:
        """By its own words, since the game that replaces it may be in another language."""
        context = await self.context(old.game.options, old.place)
        return await self._play(old, stop, replace(context, now=now))

    async def table_after(self, record: Record, starter: int) -> CarriedTable | None:
        came, now = await attendees(self._database, record.id), self.clock.now()
        welcome = came.people - await self._bans.of(record.place.guild_id)
        return carried_table(record.game, starter, came.last_move_at, now, welcome)

    async def require_free(self, place: Place, replacing: Replacing | None = None) -> None:
        """Refuse unless the channel has no game, or only the one that may be replaced."""
        if place.channel_id and (live := await self._store.live_in(place.channel_id)):
            if not replacing or replacing.game_id != live.id:
                raise ChannelBusy(live)
            play(live.game, replacing.stop, await self.context(live.game.options))

    async def act(
        self,
        game: Record | int,
        action: Action,
        *,
        cause_id: int | None = None,
        still: Callable[[Game], bool] = bool,
    ) -> Record:
        """Play and commit `action`, provided that the game is `still` as the caller saw it.

        A record, in place of an id, saves loading the game again unless it has moved on.

        Raises a `Refusal`, `Repeated` or `StorageError`, and then nothing has changed, unless the
        error is `InDoubt`.
        """
        game_id, loaded = (game, None) if isinstance(game, int) else (game.id, game)
        if action.player is not None and not is_computer(action.player):
            self.attendance.note(game_id)
        lock = self._locks[game_id]
        loaded = None if lock.locked() else loaded  # the move in hand is about to outdate it
        advance = partial(self._advance, action, cause_id, still)
        try:
            async with lock:
                before = loaded or await self._store.require(game_id)
                try:
                    record = await advance(before)
                except (Refusal, Conflict):
                    latest = await self._store.require(game_id) if loaded else before
                    if latest.version == before.version:
                        raise
                    record = await advance(latest)
        except Refusal:
            await self.refuse_repeat(cause_id)
            raise
        except Conflict:
            await self.refuse_repeat(cause_id)
            raise Outdated from None
        return self.committed(record)

    async def _advance(
        self, action: Action, cause_id: int | None, still: Callable[[Game], bool], before: Record
    ) -> Record:
        if action.player and not (isinstance(action, Leave) and action.for_good):
            is_seated = action.player in before.game.seating
            await self._bans.refuse(before.place.guild_id, action.player, is_seated=is_seated)
        if not before.game.outcome and not still(before.game):
            raise Outdated
        if isinstance(action, SwitchRules):
            context = await self.context_to_deal(before.game.options, before.place)
        else:
            context = await self.context(before.game.options, before.place)
        if before.game.clock_started:
            lost = self._outages.downtime(before.place, before.game.clock_started)
            context = replace(context, downtime=lost)
        if not before.game.begun:
            newcomer = [action.player] if action.player else []
            context = await self._with_strengths(context, before.place, before.game, newcomer)
        game = await self._play(before, action, context)
        with committing_move(cause_id):
            return await self._store.advance(before, game, action, cause_id, context.now)

    async def _play(self, before: Record, action: Action, context: Context) -> Game:
        game = play(before.game, action, context)
        for hook in self._hooks.before_end if game.outcome else ():
            game = await hook(before.place, game)
        return game

    async def _with_strengths(
        self, context: Context, place: Place, game: Game, newcomers: Sequence[int] = ()
    ) -> Context:
        for hook in self._hooks.strengths if game.contest.deals_teams else ():
            strengths = await hook(place, [*game.seating.people, *newcomers])
            context = replace(context, strengths=strengths)
        return context

    async def rules_switch(self, record: Record, player: int, rules: Rules) -> SwitchRules:
        """The action that switches a lobby's rules, with any puzzles that the new ones need."""
        options = settle_options(record.game.options_under(rules))
        context = await self.context_to_deal(options, record.place)
        return SwitchRules(player, rules, tuple(await self.library.puzzles(options, context)))

    def committed(self, record: Record) -> Record:
        log.debug("Game %d is at version %d", record.id, record.version)
        for hook in self._hooks.after_move:
            hook(record)
        return record

    async def refuse_repeat(self, cause_id: int | None) -> None:
        if cause_id is not None and await self._store.moved_by(cause_id):
            raise Repeated from None
