"""The messages that Discord has of each game."""

from sqlalchemy import Boolean, Column, Index, Text

from wordbot.database.schema import (
    Holds,
    Moment,
    Number,
    is_person,
    key,
    member_id,
    partial_index,
    required,
    table,
    token,
)
from wordbot.play.tables import game_id

EVERYONE = 0
"""The viewer of the board that a game's whole audience shares."""

boards = table(
    "boards",
    game_id(primary_key=True),
    member_id(primary_key=True),  # its viewer
    Column("message_id", Number),
    *token(),
    required("shown_version", Number, default=-1, info={Holds: Holds.SHOWN_VERSION}),
    required("shown_handovers", Number, default=0),
    required("final", Boolean, default=False),  # it shows its game's end, so cannot fall behind
    Column("shown_deadline", Moment),
    Column("foot_id", Number),
    Column("ping_id", Number),
    *token("ping_token"),
    Column("dm_id", Number),
)
partial_index("boards_by_message", boards.c.message_id, where=boards.c.message_id.is_not(None))
partial_index("boards_not_final", boards.c.game_id, where=~boards.c.final)
partial_index("boards_by_player", boards.c.player_id, where=is_person(boards.c.player_id))
partial_index("boards_with_tokens", boards.c.token_expires_at, where=boards.c.token.is_not(None))
partial_index(
    "boards_with_ping_tokens",
    boards.c.ping_token_expires_at,
    where=boards.c.ping_token.is_not(None),
)

leftovers = table(
    "leftovers",
    key("message_id"),
    game_id(),
    required("sort", Text),
    *token(),
    Index("leftovers_by_game", "game_id"),
)
