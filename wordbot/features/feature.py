"""What a feature declares. `discord_ui/features.py` lists them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Executable

from wordbot.play.hooks import Hooks, OnEnd, OnMove
from wordbot.runtime.app import App


@dataclass(frozen=True)
class Feature:
    parts: Sequence[type] = ()
    """Made as the bot opens, because they listen for events. Any other is made on first use."""

    on_move: OnMove | None = None
    on_game_end: OnEnd | None = None
    on_adoption: Callable[[Connection, int, int], None] | None = None
    """Given a guest's id and its server's, before the guest's rows replace the server's."""

    # Export and erasure find its rows by their `member_id` and `server_id` columns.
    export: Callable[[int], Mapping[str, Executable]] | None = None
    """Queries for anything more that it keeps of a member."""
    before_forgetting: Callable[[App, int], Awaitable[None]] | None = None
    after_forgetting: Callable[[App], None] | None = None


class Features(tuple[Feature, ...]):
    """All that the bot has. Each may use those after it."""

    @property
    def hooks(self) -> Hooks:
        on_move = [feature.on_move for feature in self if feature.on_move]
        return Hooks(on_move, [feature.on_game_end for feature in self if feature.on_game_end])
