"""Lingo and Wheel word games for Discord and the terminal."""

from wordbot.compat.aliases import install

install()
