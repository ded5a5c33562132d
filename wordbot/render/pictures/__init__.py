"""Every picture that the bot sends: plain data in, an encoded image out."""

from wordbot.render.pictures.analysis import analysis_chart
from wordbot.render.pictures.distribution import distribution_chart
from wordbot.render.pictures.lingo import lingo_board
from wordbot.render.pictures.lingo_show import Card, lingo_show_board
from wordbot.render.pictures.spin import spin_animation
from wordbot.render.pictures.wheel import show_board, wheel_board

__all__ = [
    "Card",
    "analysis_chart",
    "distribution_chart",
    "lingo_board",
    "lingo_show_board",
    "show_board",
    "spin_animation",
    "wheel_board",
]
