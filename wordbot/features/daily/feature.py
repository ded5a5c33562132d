from wordbot.database.shards import Shards
from wordbot.engine.lingo.daily import ATTEMPTS, DailyLingo
from wordbot.features.daily import commands, jobs, panel, which_game
from wordbot.features.daily.card_versions import follow_plays
from wordbot.features.daily.cards import display
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.moderating import stop_reminding, void_dailies
from wordbot.features.daily.practice import count_unless_practice, drop_expired_notes, notes_of
from wordbot.features.daily.presenter import DailyPresenter
from wordbot.features.daily.reminders import panel as reminder_panel
from wordbot.features.daily.reminders.reminders import Reminders
from wordbot.features.daily.reminders.sending import DailyReminders
from wordbot.features.daily.results.posts import DailyPosts
from wordbot.features.daily.settings import DailySettings
from wordbot.features.daily.words import merge_days
from wordbot.features.feature import Feature, Section, Topic
from wordbot.i18n import Message
from wordbot.render.lingo.classic import LEGEND
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due

_HELP = Topic(
    "daily",
    Message("Daily and stats"),
    [
        Message(
            "`/daily` gives everyone here the same word and {attempts} attempts, on a private "
            "board. Use it again to reopen yours.",
            attempts=ATTEMPTS,
        ),
        LEGEND,
        Message(
            "Win on days in a row to build a streak. Share puts your grid on the day's card, "
            "without its letters. In the daily channel, everyone is on it already."
        ),
        Message(
            "At midnight I post the word, crown the best and count the group's streak. "
            "On Mondays I name the week's champion."
        ),
        Message("Remind me gets you one DM, at an hour that you pick, if you haven't played."),
        Message("`/stats` shows anyone's record, and `/leaderboard` ranks the server."),
        Message("Games with a picker, a pack or a hint don't count toward rankings."),
    ],
    position=30,
)


async def _catch_up(app: App) -> None:
    display.catch_up_cards(app, app.shards)


async def _apply_settings(app: App, due: Due) -> None:
    display.refresh_cards(app, due.guild_id)
    await app[Reminders].follow_time_zone(due.guild_id)


DAILY = Feature(
    commands=lambda: [commands.daily_command],
    controls=[commands, display, reminder_panel, which_game],
    is_for_playing=True,
    presenters={DailyLingo.name: DailyPresenter},
    help_line=Message("`/daily`: one word a day for the whole server."),
    help_topics=[_HELP],
    settings=DailySettings,
    settings_sections=[
        Section(panel.zone_rows, 10),
        Section(panel.channel_rows, 20),
        Section(panel.pack_rows, 50),
    ],
    settings_controls=[panel],
    preference_rows=reminder_panel.preference_rows,
    takes_typed_move=which_game.take_guess,
    jobs={
        jobs.POST_RESULTS: lambda app, due: app[DailyPosts].run(due),
        jobs.REMIND: lambda app, due: app[DailyReminders].run(due),
        jobs.FOLLOW_SETTINGS: _apply_settings,
        jobs.DROP_NOTES: drop_expired_notes,
    },
    on_settings_change=jobs.follow_settings,
    after_move=display.follow_move,
    on_catch_up=_catch_up,
    on_move=follow_plays,
    on_game_end=count_unless_practice,
    on_adoption=merge_days,
    on_ban=stop_reminding,
    on_void=void_dailies,
    export=lambda player: {"forgotten_dailies": notes_of(player)},
    before_forgetting=lambda app, player: app[Daily].forget(player),
    # They may have been on the cards of any shard.
    after_forgetting=lambda app: display.catch_up_cards(app, Shards()),
)
