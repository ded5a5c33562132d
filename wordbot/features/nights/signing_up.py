"""The buttons on a night's notice."""

from wordbot.engine.actions import Join
from wordbot.engine.refusals import Illegal
from wordbot.features.games import costly, playing
from wordbot.features.members.noting import note_player
from wordbot.features.nights.access import holding
from wordbot.features.nights.changes import MOST_COMING, Nights
from wordbot.features.nights.notice import Notice
from wordbot.features.nights.store import (
    News,
    who_is_coming,
)
from wordbot.i18n import _
from wordbot.messaging.controls import handles
from wordbot.messaging.reply import Reply
from wordbot.play.store import GameStore
from wordbot.render.markdown import countdown


@handles("night-sign-up")
async def _sign_up(reply: Reply, night_id: int) -> None:
    await _answer(reply, night_id, is_coming=True)


@handles("night-sign-off")
async def _sign_off(reply: Reply, night_id: int) -> None:
    await _answer(reply, night_id, is_coming=False)


async def _answer(reply: Reply, night_id: int, *, is_coming: bool) -> None:
    """Once its lobby is open, that has the seats."""
    app, player = reply.app, reply.player
    async with holding(reply, night_id) as night:
        party = await app[GameStore].get(night.game_id) if night.game_id else None
        if party and party.game.outcome and party.game.movers:  # so they mean the next date
            await app[Nights].move_on(night, News.PLAYED)
    async with holding(reply, night_id) as night:
        if not night.is_on:
            raise Illegal("That night is paused. A manager can resume it from `/night list`.")
        if not night.game_id:
            others = set(await who_is_coming(app.database, night.id)) - {player}
            if is_coming and len(others) >= MOST_COMING:
                raise Illegal("This game is full: it has {seats} seats.", seats=MOST_COMING)
            await app[Nights].answer(night, [player], coming=is_coming)
    if night.game_id:
        party = await app[GameStore].require(night.game_id)
        if is_coming:
            return await playing.act(reply, party, Join(player))
        return await costly.tap("leave", reply, party)
    if is_coming:
        note_player(reply)
    await Notice.of(app, night.id).show(reply)
    if is_coming:
        await reply.private(
            _("You're signed up. It starts {when}.", when=countdown(night.starts_at))
        )
    else:
        await reply.private(_("You're not signed up, so you won't be given a seat."))
