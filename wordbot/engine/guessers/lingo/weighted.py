from wordbot.engine.guessers.words.weighted import WeightedWords

__all__ = ["WeightedWords"]
