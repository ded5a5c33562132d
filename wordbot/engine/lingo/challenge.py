from wordbot.engine.challenge import LingoChallenge

__all__ = ["LingoChallenge"]
