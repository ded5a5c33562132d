"""The daily puzzle's private board on Discord."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from discord import ButtonStyle

from wordbot.engine.calendar import DAY
from wordbot.engine.contest import Ending
from wordbot.engine.definition import Definition
from wordbot.engine.lingo.classic import Lingo
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.plays import DailyPlays
from wordbot.features.daily.tables import DIRECT_MESSAGES
from wordbot.features.daily.words import DayWords
from wordbot.features.games.lingo import WordPresenter, guess_form
from wordbot.features.games.presenter import Controls, Extras, Form
from wordbot.features.members.styles import Style
from wordbot.i18n import _, long_date
from wordbot.messaging.controls import button
from wordbot.messaging.screen import Control, Screen
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.render.lingo.classic import guessers, is_new_to_someone
from wordbot.render.lingo.daily import PRACTICE_NOTES, DailyView
from wordbot.render.markdown import small
from wordbot.runtime.app import App


def play_button(*language: str) -> Control:
    """Opens the daily of the place where it is tapped."""
    return button(_("Play today's"), "daily", *language, style=ButtonStyle.primary)


def play_button_for(guild_id: int | None, *language: str) -> Control:
    """Opens that server's daily, even from a DM."""
    target = guild_id or DIRECT_MESSAGES
    return button(_("Play today's"), "daily-of", target, *language, style=ButtonStyle.primary)


def remind_button(guild_id: int | None, label: str | None = None) -> Control:
    return button(label or _("Remind me"), "reminder", guild_id or DIRECT_MESSAGES)


def confirm_giving_up(daily: Record) -> Screen:
    question = _("**Give up this daily?** You'll see the word, and get no second go.")
    # The safe answer goes where Give up was, so that a double tap loses nothing.
    answers = [
        button(_("Yes, give up"), "give-up", daily.id, style=ButtonStyle.danger),
        button(_("Keep playing"), "keep-playing", daily.id),
    ]
    return Screen([question, answers])


@dataclass(frozen=True)
class _DailyExtras(Extras):
    last_row: Sequence[Control] = ()


class DailyPresenter(WordPresenter[Lingo]):
    view_type = DailyView

    @classmethod
    def start_command(cls, definition: Definition[Any]) -> str:
        return "/daily"

    @classmethod
    async def streaks(cls, app: App, guild_id: int | None, player: int) -> list[str]:
        streak = await app[Daily].streak(guild_id, player)
        return [_("Daily streak: **{n}** · best {best}", n=streak.current, best=streak.best)]

    def controls(self) -> list[Controls]:
        give_up = button(_("Give up"), "ask-give-up", self.id)
        is_new = is_new_to_someone(self.game, guessers(self.contest))
        rules = [self.rules_button("daily")] if is_new else []
        return [[self.guess_button(), give_up, *rules]]

    def guess_form(self, player: int) -> Form:
        return guess_form(self.contest, player)

    def progress_note(self) -> str:
        return _("Use `/daily` to see it.")

    async def extras(self, app: App, style: Style) -> Extras:
        daily, guild_id, is_over = app[Daily], self.record.place.guild_id, self.game.outcome
        day, practice = await app[DailyPlays].terms_of(self.record)
        is_old, lines = day < await daily.today(guild_id), []
        if practice:
            lines.append(str(PRACTICE_NOTES[practice]))
        elif is_old and guild_id and not is_over:
            lines.append(_("It counts if you finish before its results are posted."))
        if is_over:
            streak = await daily.streak(guild_id, self.game.starter)
            next_word = None if is_old else await daily.end_of(guild_id, day)
            view = DailyView(self.game)
            lines.append(view.footnote(streak, next_word))
        if is_old:
            lines.append(small(_("This is the daily of {day}.", day=long_date(day))))
        row = await (self._todays(app, day) if is_old else self._yesterday(app, day - DAY))
        if is_over:
            row.append(remind_button(guild_id))
        return _DailyExtras(footnote="\n".join(lines), last_row=row)

    async def _todays(self, app: App, day: date) -> Controls:
        """In this one's language, unless that was just the one that everyone had."""
        guild_id, language = self.record.place.guild_id, self.game.options.language
        was_shared = language == await app[DayWords].shared_language(guild_id, day)
        return [play_button_for(guild_id) if was_shared else play_button_for(guild_id, language)]

    async def _yesterday(self, app: App, day: date) -> Controls:
        ids = await app[DailyPlays].game_ids(self.record.place.guild_id, self.game.starter, day)
        game_id = ids.get(self.game.options.language) or next(iter(ids.values()), None)
        if not (game_id and (record := await app[GameStore].get(game_id))):
            return []
        if (outcome := record.game.outcome) is None:
            return [button(_("Finish yesterday's"), "daily-board", record.id)]
        has_lapsed = outcome.ending is Ending.IDLE
        return [button(_("See yesterday's"), "daily-board", record.id)] if has_lapsed else []

    def screen(self, style: Style, extras: Extras) -> Screen:
        screen = super().screen(style, extras)
        row = extras.last_row if isinstance(extras, _DailyExtras) else ()
        return replace(screen, parts=[*screen.parts, row]) if row else screen

    def next_step(self) -> Control:
        return button(_("Share"), "share", self.id, style=ButtonStyle.primary)
