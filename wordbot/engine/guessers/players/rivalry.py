"""Lingo on a shared board, where only the last guess wins and every clue helps the rivals too.

The guess that reveals most is often the worst here: it leaves the next player one word to say.
"""

from functools import cache

from wordbot.engine.guessers.lingo.search import sample_of, some_candidates
from wordbot.engine.guessers.lingo.statuses import status_table
from wordbot.engine.guessers.words.pool import Pool
from wordbot.engine.lingo.position import LingoPosition

_SAMPLE = 200
# How many guesses to weigh on this turn, and on each of the turns looked ahead to.
_BREADTHS = (30, 8, 8)


def winning_guess(pool: Pool, position: LingoPosition) -> str:
    """The fitting word that gives the best chance of being the one to solve.

    Each player is taken to choose likewise. Only words that fit are tried, so that nobody stalls.
    """
    ids, sample_weights = sample_of(pool, some_candidates(pool, position), _SAMPLE)
    weights: list[int] = sample_weights.tolist()
    statuses: list[list[int]] = status_table(pool, ids, pool.places[:, ids]).T.tolist()
    players = position.rivals + 1

    def shares_after(guess: int, secrets: tuple[int, ...], turn: int) -> list[float]:
        """The weight of the secrets that each player wins with, counting from the guesser."""
        groups: dict[int, list[int]] = {}
        for secret in secrets:
            if secret != guess:
                groups.setdefault(statuses[guess][secret], []).append(secret)
        shares = [weights[guess]] + [0.0] * position.rivals
        if turn + 1 != position.attempts_left:
            for group in groups.values():
                for seat, share in enumerate(best_play(tuple(group), turn + 1)[1], start=1):
                    shares[seat % players] += share
        return shares

    @cache
    def best_play(secrets: tuple[int, ...], turn: int) -> tuple[int, list[float]]:
        if turn == len(_BREADTHS):
            first, *others = (weights[secret] for secret in secrets)
            even = sum(others) / players
            return secrets[0], [first + even] + [even] * position.rivals
        # Lighter words are left out: rare ones would drag the game out, and seldom win it.
        likely = [secret for secret in secrets if weights[secret] * 4 >= weights[secrets[0]]]
        spread = likely[:: -(-len(likely) // _BREADTHS[turn])]
        plays = ((guess, shares_after(guess, secrets, turn)) for guess in spread)
        return max(plays, key=lambda play: play[1][0])

    guess, _ = best_play(tuple(range(len(ids))), 0)
    best_play.cache_clear()  # The recursive closure would keep its cache until the next GC.
    return pool.word(int(ids[guess]))
