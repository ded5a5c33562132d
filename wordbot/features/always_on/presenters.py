"""An always-on channel's words on Discord."""

from typing import Any, TypeVar

from wordbot.engine.always_on.rules import LEADERBOARD
from wordbot.engine.definition import Definition
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.scores.totals import Period
from wordbot.engine.wheel.classic import Wheel
from wordbot.features.always_on.channels import read_channel
from wordbot.features.games.lingo import LingoPresenter
from wordbot.features.games.presenter import Controls, Extras, Presenter
from wordbot.features.games.wheel import WheelPresenter
from wordbot.features.members.styles import Style
from wordbot.features.stats.leaderboard_command import leaderboard_page
from wordbot.i18n import _
from wordbot.messaging.controls import button, handles
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Screen
from wordbot.render.always_on import AlwaysOnLingoView, AlwaysOnWheelView
from wordbot.render.markdown import countdown
from wordbot.runtime.app import App

C = TypeVar("C", Lingo, Wheel)

HELP_TOPIC = "always-on"


class _AlwaysOnPresenter(Presenter[C]):
    @classmethod
    def start_command(cls, definition: Definition[Any]) -> str:
        return "/wordbot-admin always-on"

    def seat_buttons(self) -> Controls:
        """Someone new may come by at any time."""
        return [self.rules_button(HELP_TOPIC)]

    def next_step(self) -> Control:
        return button(_("Leaderboard"), "always-on-leaders")

    async def extras(self, app: App, style: Style) -> Extras:
        if self.game.outcome:
            channel = await read_channel(app.database, self.record.place.channel_id)
            if channel and channel.game_id == self.id and channel.next_at:
                return Extras(footnote=_("⏭️ Next word {when}.", when=countdown(channel.next_at)))
        return Extras()

    def screen(self, style: Style, extras: Extras) -> Screen:
        if self.game.flow.is_set_aside and not self.game.outcome:
            return Screen([self.view.heading(), self.view.due()])
        return super().screen(style, extras)


class AlwaysOnLingoPresenter(_AlwaysOnPresenter[Lingo], LingoPresenter):
    view_type = AlwaysOnLingoView

    def controls(self) -> list[Controls]:
        return [[self.guess_button(), *self.seat_buttons()]]


class AlwaysOnWheelPresenter(_AlwaysOnPresenter[Wheel], WheelPresenter):
    view_type = AlwaysOnWheelView


@handles("always-on-leaders")
async def _show_leaders(reply: Reply) -> None:
    await reply.private(await leaderboard_page(reply, LEADERBOARD, Period.WEEK))
