from wordbot.engine.challenge import WheelChallenge

__all__ = ["WheelChallenge"]
