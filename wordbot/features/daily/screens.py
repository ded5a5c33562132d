from wordbot.features.daily.cards.screens import card_screen
from wordbot.features.daily.results.screens import is_results_of, results_screen

__all__ = ["card_screen", "is_results_of", "results_screen"]
