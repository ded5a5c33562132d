"""Drops each stored interaction token when it expires."""

from datetime import datetime, timedelta

from sqlalchemy import Column, CompoundSelect, literal, select, union_all, update

from wordbot.database.schema import Holds, columns_holding
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due, Job


def _expiry(token: Column[str]) -> Column[datetime]:
    return token.table.c[f"{token.name}_expires_at"]


def _expiries() -> CompoundSelect[int, datetime]:
    """Each with the number of its column, so that one job serves all of a column's tokens."""
    return union_all(
        *(
            select(literal(number), _expiry(token).label("due_at")).where(token.is_not(None))
            for number, token in enumerate(columns_holding(Holds.TOKEN))
        )
    )


# The bot gives up on a token a minute before Discord does, so one write can drop many in time.
DROP_TOKENS = Job("expired tokens", rows=lambda shards: _expiries(), batch=timedelta(seconds=45))


async def drop_tokens(app: App, due: Due) -> None:
    token = columns_holding(Holds.TOKEN)[due.key]
    expired = update(token.table).where(token.is_not(None), _expiry(token) <= app.clock.now())
    drop = expired.values({token: None, _expiry(token): None})
    await app.database.write(drop, durable=False, brief=False)
