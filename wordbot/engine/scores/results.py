"""Who gets a result from a finished game, and whether it is ranked."""

from wordbot.engine.contest import Ending, Outcome, Result
from wordbot.engine.game import Game
from wordbot.engine.skill import Skill
from wordbot.engine.words.language import ENGLISH


def results(game: Game) -> list[Result]:
    outcome, definition, contest = game.outcome, game.definition, game.contest
    if outcome is None or definition.scores_each_move:
        return []
    ranked = is_ranked(game)
    places = {} if outcome.ending.is_cut_short else contest.places(game.seating)
    return [
        Result(
            player,
            definition.has_won(contest, outcome, player),
            definition.effort(contest),
            definition.winnings(contest, player),
            _faced_a_computer(game, player),
            ranked,
            stumper(game),
            places.get(player),
        )
        for player in _with_a_result(game, outcome)
    ]


def is_ranked(game: Game) -> bool:
    words_count = game.options.pack is None or game.definition.ranked_with_pack
    return words_count and is_fair(game)


def is_fair(game: Game) -> bool:
    """Among its own players, though its words may be easier than other games'."""
    return game.picker is None and not game.assisted and game.definition.was_contested(game.contest)


def _with_a_result(game: Game, outcome: Outcome) -> list[int]:
    """Those who played. Of a game that was cut short, only those who walked out or stopped it."""
    counts = not outcome.ending.is_cut_short or game.definition.unfinished_is_lost
    if game.definition.computer_only:
        return [game.starter] if counts else []
    if game.definition.unfinished_is_lost and outcome.ending is Ending.GAVE_UP:
        return list(game.seating.people)  # even with no guess, since it showed them the word
    played = game.flow.played(game)
    seated = [player for player in game.seating.people if player in played]
    stayed = [player for player in seated if counts or player == outcome.stopped_by]
    return stayed + [player for player in game.movers if player not in game.seating]


def stumper(game: Game) -> str | None:
    """The game's word, if it can be ranked: listed, and hard for the computer at its best."""
    fair = game.definition.ranks_words and game.options.skill is Skill.BEST and not game.unlisted
    if not (fair and game.definition.effort(game.contest)):
        return None
    # As tiles, or other accents would make it a new word. Two languages' words are never the same.
    tiles, language = game.definition.picked_secret(game.contest), game.options.language
    return tiles if language == ENGLISH.code else f"{language}:{tiles}"


def read_stumper(stumper: str) -> tuple[str, str]:
    """Its language's code, and its tiles."""
    language, _colon, tiles = stumper.rpartition(":")
    return language or ENGLISH.code, tiles


def _faced_a_computer(game: Game, player: int) -> bool:
    seating = game.seating
    if game.definition.teams == 1:
        return bool(seating.computers)
    seat = game.past_seat(player) or seating[player]
    return any(seating[computer].team != seat.team for computer in seating.computers)
