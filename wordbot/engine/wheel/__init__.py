"""Wheel: call letters to fill in the board."""

from wordbot.engine.wheel.classic import Call, Wheel

__all__ = ["Call", "Wheel"]
