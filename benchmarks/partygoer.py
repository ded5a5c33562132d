"""A modelled player at a party, and a whole party of them on the real engine.

It is a model, not a measurement of real players. Strength runs from 0 to 1, and each evening's form
moves it by a normal draw of deviation 0.15. From the weakest to the strongest:

- At Lingo, 40% to 90% of its guesses are familiar words that fit every clue. The others overlook
  one clue, except in hard mode. A guess takes about 30 to 18 seconds, and the first a third.
- On several boards it plays for the one with the fewest words left.
- At Wheel it sees the answer once about 78% to 58% of the tiles are up, with a deviation of 12
  points, and at the puzzle word 20 points sooner. It takes 2 to 6 seconds to react, and 0.3 to type
  each letter. If that share never shows, it does not solve.
- It buys no letters, and taps once in each round to show that it is there.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

from benchmarks.guessers_casual import OPPONENT
from wordbot.engine.actions import Guess, Join, Move, Solve, Tick
from wordbot.engine.contest import Context
from wordbot.engine.game import Game
from wordbot.engine.guessers.lingo.search import some_candidates
from wordbot.engine.guessers.words.vocabulary import FAMILIAR
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.party.rounds import Round
from wordbot.engine.play import play
from wordbot.engine.refusals import Refusal
from wordbot.engine.wheel.race import WheelRace

NEVER = timedelta(days=1)


@dataclass(frozen=True)
class Partygoer:
    player: int
    strength: float
    rng: Random

    def tonight(self) -> "Partygoer":
        return replace(self, strength=self.rng.gauss(self.strength, 0.15))

    def _between(self, weakest: float, strongest: float) -> float:
        return weakest + (strongest - weakest) * self.strength

    def next_move_at(self, race: Round) -> timedelta:
        """By the race's clock. Asked at its start, and after each of their moves."""
        if race.is_done(self.player):
            return NEVER
        if isinstance(race, LingoRace):
            seconds = self._between(30, 18) * self.rng.uniform(0.6, 1.4)
            return race.elapsed + timedelta(seconds=seconds) / (
                1 if race.has_tried(self.player) else 3
            )
        share = self.rng.gauss(self._between(0.78, 0.58), 0.12)
        share -= 0 if isinstance(race, WheelRace) else 0.2
        typing = timedelta(seconds=self.rng.uniform(2, 6) + 0.3 * len(race.secret))
        seen = (at for at in race.turning_times if 1 - race.hidden_share(at) >= share)
        return next(seen, NEVER) + typing

    def move(self, race: Round) -> Move:
        if not isinstance(race, LingoRace):
            return Solve(self.player, race.secret.text)
        pool, tried = OPPONENT.vocabulary.pool(len(race.secret)), race.entry(self.player).tries
        is_careless = tried and not race.hard and self.rng.random() > self._between(0.4, 0.9)
        choices = []
        for board in race.boards_of(self.player).boards:
            if not board.solved:
                clues = list(board.position.clues)
                if is_careless:
                    clues.pop(self.rng.randrange(len(clues)))
                ids = some_candidates(pool, replace(board.position, clues=tuple(clues)))
                choices.append(ids[pool.weights[ids] >= FAMILIAR])
        ids = min(choices, key=len)
        words = (pool.word(ids[at]) for at in self.rng.sample(range(len(ids)), min(len(ids), 12)))
        return Guess(self.player, next(word for word in words if word not in tried))


def play_out(
    game: Game, people: Mapping[int, Partygoer], context: Context, on_round: Callable[[Round], None]
) -> Game:
    """From its first round to its end. `on_round` gets each race once it is over."""
    while not game.outcome:
        start = context.now
        for player in people:
            with suppress(Refusal):
                game = play(game, Join(player), context)
        plans = {p: person.next_move_at(game.contest.race) for p, person in people.items()}
        while game.contest.is_running:
            player = min(plans, key=plans.__getitem__)
            context = replace(context, now=min(start + plans[player], game.due))
            if context.now == game.due:
                game = play(game, Tick(), context)
            else:
                game = play(game, people[player].move(game.contest.race), context)
                plans[player] = people[player].next_move_at(game.contest.race)
        on_round(game.contest.race)
        while not (game.outcome or game.contest.is_running):
            context = replace(context, now=game.due)
            game = play(game, Tick(), context)
    return game
