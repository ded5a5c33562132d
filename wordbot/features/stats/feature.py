from wordbot.features.feature import Feature
from wordbot.features.stats import leaderboard_command, stats_command
from wordbot.features.stats.merging import merge_figures
from wordbot.features.stats.results import book_results
from wordbot.features.stats.skills import Skills
from wordbot.features.stats.stumpers import forget_stumpers
from wordbot.i18n import Message
from wordbot.runtime.app import App


async def _catch_up(app: App) -> None:
    app[Skills].rate_later()


STATS = Feature(
    parts=(Skills,),
    commands=lambda: [stats_command.stats_command, leaderboard_command.leaderboard_command()],
    controls=[leaderboard_command, stats_command],
    help_line=Message("`/stats` and `/leaderboard`: how everyone is doing."),
    on_catch_up=_catch_up,
    on_game_end=book_results,
    on_adoption=merge_figures,
    before_forgetting=forget_stumpers,
)
