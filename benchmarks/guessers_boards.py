"""The computer on several boards. Fails unless `best` meets its targets.

python -m benchmarks.guessers_boards [GAMES]   # 1,000 by default
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import mean
from time import process_time

from wordbot.content import load_lexicon
from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.guessers.words.pool import Pool
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.race import SPARE_ATTEMPTS
from wordbot.engine.lingo.scoring import score
from wordbot.engine.skill import Skill
from wordbot.engine.words.languages import languages

Player = Callable[[Sequence[LingoPosition]], str]

LEXICON = load_lexicon()
OPPONENT = Opponent(LEXICON)
SECRETS = LEXICON.secrets.of_length(5)
ONLY_SECRETS = Pool(5, dict.fromkeys(LEXICON.of_length(5), 0) | dict.fromkeys(SECRETS, 1))


def one_at_a_time(positions: Sequence[LingoPosition]) -> str:
    """The one-board search on the first unsolved board, with every clue and the list of secrets."""
    return OPPONENT.best_guess(ONLY_SECRETS, LingoPosition(positions[0].given, positions[0].clues))


def guesses_taken(secrets: Sequence[str], player: Player) -> int:
    """Past a race's limit, play goes on without one."""
    start = LingoPosition("_" * len(secrets[0]), attempts_left=len(secrets) + SPARE_ATTEMPTS)
    unsolved, taken = dict.fromkeys(secrets, start), 0
    while unsolved:
        guess, taken = player(list(unsolved.values())), taken + 1
        unsolved = {s: at.after(guess, score(s, guess)) for s, at in unsolved.items() if s != guess}
    return taken


def slowest_move(code: str, length: int) -> float:
    """In a game on four boards, with no move remembered, in seconds of CPU."""
    opponent, rng, times = Opponent(load_lexicon(language=code)), Random(length), []

    def timed(positions: Sequence[LingoPosition]) -> str:
        CACHE.clear()
        start = process_time()
        guess = opponent.boards_guess(positions, Skill.BEST, rng)
        times.append(process_time() - start)
        return guess

    guesses_taken(rng.sample(opponent.vocabulary.lexicon.secrets.of_length(length), 4), timed)
    return max(times)


def main(games: int) -> bool:
    players: dict[str, Player] = {
        skill: partial(OPPONENT.boards_guess, skill=skill, rng=Random(0)) for skill in Skill
    }
    players["one at a time"] = one_at_a_time
    is_met = True
    print("boards, player, mean guesses, longest game, solved within a race's attempts")
    for boards in (2, 4):
        rng, means, rates = Random(boards), {}, {}
        deals = [rng.sample(SECRETS, boards) for _ in range(games)]
        for name, player in players.items():
            taken = [guesses_taken(deal, player) for deal in deals]
            means[name], rates[name] = (
                mean(taken),
                mean(n <= boards + SPARE_ATTEMPTS for n in taken),
            )
            print(
                f"{boards} {name:14}{means[name]:6.3f} {max(taken):3} {rates[name]:7.1%}",
                flush=True,
            )
        is_met &= means[Skill.BEST] < means["one at a time"] and rates[Skill.BEST] >= 0.99
    for code in languages():
        slowest = max(slowest_move(code, length) for length in (4, 5, 8, 12))
        print(f"{code}: slowest move at 4, 5, 8 and 12 letters, {slowest:.2f} s of CPU")
    return is_met


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 1000))
