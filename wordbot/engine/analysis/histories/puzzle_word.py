"""Each player's turns at a puzzle word, as its analysis needs them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from wordbot.engine.analysis.history import MOST_TURNS, History, How, Turn, histories
from wordbot.engine.game import Game
from wordbot.engine.puzzle_word.position import Scramble, with_places
from wordbot.engine.puzzle_word.race import PuzzleWordRace


class PuzzleWordHistory(History[Scramble]):
    pass


@histories.register
def _race(race: PuzzleWordRace, game: Game) -> Sequence[PuzzleWordHistory]:
    return [_history(race, player) for player in race.entrants(game.seating)]


def _history(race: PuzzleWordRace, player: int) -> PuzzleWordHistory:
    entry, word, start = race.entry(player), race.secret.text, race.board_at(timedelta())
    turns: list[Turn[Scramble]] = []
    placed: list[int] = []

    def add(by: int | None, text: str, how: How, places: Sequence[int] = ()) -> None:
        placed.extend(places)
        after = replace(start, pattern=with_places(word, tuple(placed)))
        turns.append(Turn(by, text, turns[-1].after if turns else start, after, how))

    def catch_up(when: timedelta) -> None:
        if moved := [at for at in race.order[: race.steps_by(when)] if at not in placed]:
            add(None, "".join(word[at] for at in moved), How.GIVEN, moved)

    for made in range(len(entry.tries) + 1):
        for purchase in (each for each in entry.bought if each.tries == made):
            catch_up(purchase.at)
            add(player, word[purchase.place], How.HINT, [purchase.place])
        if made < len(entry.tries):
            catch_up(entry.times[made])
            text = entry.tries[made]
            add(player, text, How.MOVE, range(len(word)) if text == word else ())
    catch_up(race.elapsed)
    kept, left_out = tuple(turns[:MOST_TURNS]), len(turns[MOST_TURNS:])
    return PuzzleWordHistory(race.secret, start, kept, left_out, owner=player)
