from wordbot.engine.rating import FIRST_SCORE, SETTLED_AFTER
from wordbot.features.feature import Feature, Topic
from wordbot.features.ratings.history import (
    RATE,
    follow_void,
    merge_histories,
    note_finishes,
    rate_waiting,
)
from wordbot.features.ratings.reading import strengths
from wordbot.i18n import Message

_HELP = [
    Message(
        "Races and parties between people give you a rating in each server. It starts at {first}, "
        "and is provisional for {n} games.",
        first=FIRST_SCORE,
        n=SETTLED_AFTER,
    ),
    Message("It rises when you finish ahead of others, and most when they are rated above you."),
    Message(
        "`/stats` shows yours, `/stats member` your record against someone, and "
        "`/leaderboard` everyone's, under Ratings."
    ),
    Message("Teams are evened out by it. In a team, you are rated by your own points."),
    Message(
        "If you leave, you are rated by the points that you had. If you stop a race, you come last."
    ),
    Message("If you join a party after its first round, it isn't rated for you."),
    Message("Games with a hint or a player's own word don't count."),
]

RATINGS = Feature(
    help_topics=[Topic("ratings", Message("Ratings"), _HELP)],
    jobs={RATE: rate_waiting},
    strengths=strengths,
    on_game_end=note_finishes,
    on_void=follow_void,
    on_adoption=merge_histories,
)
