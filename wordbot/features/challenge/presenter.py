"""The challenges on Discord."""

from contextlib import suppress
from typing import Any, TypeVar

from discord import ButtonStyle

from wordbot.engine.challenge import USUAL_CHALLENGE
from wordbot.engine.contest import Contest
from wordbot.engine.definition import Definition
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.options import Mode
from wordbot.engine.registry import definitions, usual_definition
from wordbot.engine.scores.results import results
from wordbot.engine.wheel.classic import Wheel
from wordbot.features.games.lingo import LingoPresenter
from wordbot.features.games.presenter import Controls, Extras, Presenter
from wordbot.features.games.wheel import WheelPresenter
from wordbot.features.members.styles import Style
from wordbot.i18n import _
from wordbot.messaging.controls import button
from wordbot.messaging.screen import Control
from wordbot.play.computer import Computer
from wordbot.play.library import Library
from wordbot.render.challenge import (
    ChallengeView,
    LingoChallengeView,
    WheelChallengeView,
    possibilities,
)
from wordbot.render.markdown import VOICE, small
from wordbot.runtime.app import App
from wordbot.runtime.fair_queue import on_behalf_of
from wordbot.runtime.places import Audience
from wordbot.runtime.workers import WorkerDied

C = TypeVar("C", bound=Contest)


class ChallengePresenter(Presenter[C]):
    """Mixed in before the presenter of the game that the computer plays."""

    view: ChallengeView[Any]

    @classmethod
    def start_command(cls, definition: Definition[Any]) -> str:
        is_usual = definition.kind is USUAL_CHALLENGE
        return "/challenge" + ("" if is_usual else f" game:{definition.kind}")

    def controls(self) -> list[Controls]:
        return [[self.stop_button(), self.rules_button("challenge")]]

    async def extras(self, app: App, style: Style) -> Extras:
        if self.game.outcome:
            par = (await app[Library].lexicon(self.game.options)).par
            lines = [*self.view.against_par(par, VOICE), *self._replay_tip()]
            return Extras(footnote="\n".join(lines))
        remarks = [f"🎯 {self.view.goal(VOICE)}"]
        with suppress(WorkerDied), on_behalf_of(self.record.place.guild_id):
            possible = await app[Computer].possible(self.game)
            onlookers = self.record.place.audience is not Audience.MEMBER
            remarks.append(possibilities(possible, onlookers=onlookers))
        return Extras(remarks)

    def _replay_tip(self) -> list[str]:
        is_dm = self.record.place.guild_id is None
        if not (is_dm and any(result.won and result.stumper for result in results(self.game))):
            return []
        return [small(_("For a server's stumpers board, use `/challenge replay:True` there."))]

    def next_step(self) -> Control:
        return button(_("Play again"), "challenge-again", self.id, style=ButtonStyle.primary)

    def other_steps(self) -> Controls:
        return [
            button(
                _("Same word in {game}", game=usual_definition(other.kind).title),
                *("rematch", self.id, other.kind),
            )
            for other in definitions(mode=Mode.CHALLENGE)
            if other is not self.game.definition
            and len(self.game.definition.picked_secret(self.contest)) <= other.defaults.max_length
        ]


class LingoChallengePresenter(ChallengePresenter[Lingo], LingoPresenter):
    view_type = LingoChallengeView


class WheelChallengePresenter(ChallengePresenter[Wheel], WheelPresenter):
    view_type = WheelChallengeView
