from wordbot.features.feature import Feature
from wordbot.features.stats import leaderboard_command, stats_command
from wordbot.features.stats.merging import merge_figures
from wordbot.features.stats.parties import give_awards
from wordbot.features.stats.results import book_results
from wordbot.features.stats.skills import GRADE, Skills, expect_grading
from wordbot.features.stats.stumpers import forget_stumpers
from wordbot.features.stats.voiding import void_results
from wordbot.i18n import Message

STATS = Feature(
    commands=lambda: [stats_command.stats_command, leaderboard_command.leaderboard_command()],
    controls=[leaderboard_command, stats_command],
    help_line=Message("`/stats` and `/leaderboard`: how everyone is doing."),
    jobs={GRADE: lambda app, due: app[Skills].run(due)},
    after_move=expect_grading,
    before_game_end=give_awards,
    on_game_end=book_results,
    on_adoption=merge_figures,
    on_void=void_results,
    before_forgetting=forget_stumpers,
)
