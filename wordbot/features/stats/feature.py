from wordbot.features.feature import Feature
from wordbot.features.stats.merging import merge_figures
from wordbot.features.stats.results import book_results
from wordbot.features.stats.skills import Skills
from wordbot.features.stats.stumpers import forget_stumpers

STATS = Feature(
    parts=(Skills,),
    on_game_end=book_results,
    on_adoption=merge_figures,
    before_forgetting=forget_stumpers,
)
