"""A card's version rises in the transaction that changes what it shows, so no change is missed."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Update, bindparam, select, tuple_, update

from wordbot.engine.options import Mode
from wordbot.features.daily.tables import daily_cards, daily_plays, daily_shares
from wordbot.play.record import Record

RAISE_VERSION = update(daily_cards).values(version=daily_cards.c.version + 1)


def _follow(plays: ColumnElement[bool]) -> Update:
    days = select(*daily_plays.c["guild_id", "day"]).where(plays)
    return RAISE_VERSION.where(
        tuple_(*daily_cards.c["guild_id", "day"]).in_(days), daily_cards.c.everyone
    )


_FOLLOW_GAME = _follow(daily_plays.c.game_id == bindparam("game"))


def follow_play(connection: Connection, record: Record) -> None:
    connection.execute(_FOLLOW_GAME, {"game": record.id})


def follow_plays(connection: Connection, record: Record, now: datetime) -> None:
    """For each move. A start is followed by `DailyPlays.create`, once its play is stored."""
    if record.version and record.game.options.mode is Mode.DAILY:
        follow_play(connection, record)


def follow_erasure(connection: Connection, player: int) -> None:
    """Their plays and shares are about to be deleted."""
    shared = select(daily_shares.c.card_id).filter_by(player_id=player)
    connection.execute(_follow(daily_plays.c.player_id == player))
    connection.execute(RAISE_VERSION.where(daily_cards.c.id.in_(shared), ~daily_cards.c.everyone))
