from wordbot.database.shards import Shards
from wordbot.features.daily.cards.display import CardDisplay
from wordbot.features.daily.cards.versions import follow_plays
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.practice import count_unless_practice, notes_of
from wordbot.features.daily.reminders.sending import DailyReminders
from wordbot.features.daily.results.posts import DailyPosts
from wordbot.features.daily.words import merge_days
from wordbot.features.feature import Feature

DAILY = Feature(
    parts=(CardDisplay, DailyPosts, DailyReminders),
    on_move=follow_plays,
    on_game_end=count_unless_practice,
    on_adoption=merge_days,
    export=lambda player: {"forgotten_dailies": notes_of(player)},
    before_forgetting=lambda app, player: app[Daily].forget(player),
    # They may have been on the cards of any shard.
    after_forgetting=lambda app: app[CardDisplay].catch_up(Shards()),
)
