"""Many evenings of parties in one server, through the real dealing, memory and records.

python -m benchmarks.evenings draws     # 100 default parties in each language
python -m benchmarks.evenings five      # five modelled players, weak to strong, for 200 evenings
python -m benchmarks.evenings teams     # the same and three more, in teams
python -m benchmarks.evenings ratings   # twelve players for 20 evenings, in each of 15 servers

A second argument sets the number of evenings. Each is in a new thread, on SQLite, with no Discord.
"""

import asyncio
import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import correlation, mean, median
from time import process_time

from benchmarks.partygoer import Partygoer, play_out
from tests.harness.evenings import party_played
from tests.harness.parts import app_on
from tests.harness.tables import START
from wordbot.content import load_lexicon
from wordbot.content.puzzles import load_puzzles
from wordbot.database.database import Database
from wordbot.engine.actions import Begin, Join
from wordbot.engine.contest import Context
from wordbot.engine.options import Kind, Options
from wordbot.engine.party.career import Career
from wordbot.engine.party.rounds import Round, sort_of
from wordbot.engine.play import play
from wordbot.engine.rating import Finish, finishes, rate
from wordbot.engine.setup import new_game, puzzles_needed
from wordbot.engine.words.languages import languages
from wordbot.runtime.places import Place

GUILD = 1 << 22
FIVE = (0, 0.25, 0.5, 0.75, 1)
THREE_MORE = (0.1, 0.5, 0.9)
TWELVE = tuple(step / 11 for step in range(12))


async def draws(evenings: int = 100) -> bool:
    """One player solves each round at once, through the bot's own path for a move."""
    is_met = True
    with tempfile.TemporaryDirectory() as folder:
        database = await Database.open(Path(folder) / "wordbot.db")
        app = app_on(database)
        for number, code in enumerate(languages()):
            threads = range(1 + number * evenings, 1 + (number + 1) * evenings)
            options = Options(Kind.PARTY, language=code)
            parties = [await party_played(app, Place(each, GUILD), options) for each in threads]
            secrets = [secret for rounds in parties for race in rounds for secret in race.secrets]
            orders = [tuple(sort_of(race).name for race in rounds) for rounds in parties]
            twice, running = (
                len(secrets) - len(set(secrets)),
                sum(a == b for a, b in pairwise(orders)),
            )
            print(f"{code}: {len(secrets):,} secrets, {twice} of them repeats;", end=" ")
            print(f"{len(set(orders))} different orders, {running} twice running")
            is_met &= not (twice or running)
        await database.close()
    return is_met


class Server:
    """What the bot keeps from one evening to the next, and what the measures count."""

    def __init__(self, strengths: tuple[float, ...], options: Options, seed: int = 1) -> None:
        self.rng, self.options, self.ratings = Random(seed), options, {}
        self.people = [Partygoer(n, each, self.rng) for n, each in enumerate(strengths, start=1)]
        self.context = Context(load_lexicon(), START, self.rng)
        self.careers = {person.player: Career() for person in self.people}
        self.wins, self.podiums, self.awarded = Counter(), Counter(), Counter()
        self.feats, self.points = defaultdict(Counter), defaultdict(list)
        self.minutes = []

    def evening(self) -> None:
        strengths = {player: rating.score for player, rating in self.ratings.items()}
        context = replace(self.context, strengths=strengths)
        starter, *others = self.rng.sample(list(self.careers), len(self.careers))
        puzzles = context.seen.draw(load_puzzles(), puzzles_needed(self.options), self.rng)
        game = new_game(self.options, starter, context, puzzles=puzzles)
        for action in (*map(Join, others), Begin(starter)):
            game = play(game, action, context)
        shown = [*game.definition.remembered(game.contest)]
        shown += [secret.text for secret in game.contest.secrets_to_come]
        seen = context.seen.after(shown, context.now)
        self.context = replace(context, seen=seen, now=context.now + timedelta(days=1))
        self.minutes.append(0)
        game = play_out(game, {p.player: p.tonight() for p in self.people}, context, self._note)

        party, seating = game.contest.with_awards(game.seating, self.careers), game.seating
        self.wins.update(game.outcome.winners)
        self.podiums.update(s.player for s in party.standings(seating) if s.rank <= 3)
        awards = [(p, award.feat) for award in party.awards(seating) for p in award.players]
        self.awarded.update({player for player, _feat in awards})
        for player, feat in awards:
            self.feats[player][feat] += 1
        self.ratings |= rate(finishes(game), self.ratings)
        self.careers |= {p: self.careers[p].after(tally) for p, tally in party.tallies.items()}

    def _note(self, race: Round) -> None:
        name = f"{len(race.secrets)} boards" if race.secrets[1:] else sort_of(race).name
        self.points[name] += [race.points(person.player) for person in self.people]
        self.minutes[-1] += (race.elapsed.total_seconds() + 15) / 60

    def run(self, evenings: int) -> None:
        for _evening in range(evenings):
            self.evening()
        for person in self.people:
            wins, podiums, awarded = (
                count[person.player] / evenings for count in (self.wins, self.podiums, self.awarded)
            )
            print(f"strength {person.strength:.2f}: wins {wins:.1%},", end=" ")
            print(f"first three {podiums:.1%}, an award {awarded:.1%}")
        print("The weakest's awards:", *(f"{n} {feat};" for feat, n in self.feats[1].most_common()))
        print(
            "Mean points:", *(f"{name} {mean(p):.0f};" for name, p in sorted(self.points.items()))
        )
        print(f"An evening lasts {mean(self.minutes):.0f} minutes")


def five(evenings: int = 200) -> bool:
    server = Server(FIVE, Options(Kind.PARTY))
    server.run(evenings)
    return server.wins.most_common(1)[0][0] == len(FIVE) and server.awarded[1] >= evenings / 2


def teams(evenings: int = 200) -> bool:
    server = Server(FIVE + THREE_MORE, Options(Kind.PARTY, format="teams"))
    server.run(evenings)
    return max(server.wins.values()) <= 0.7 * evenings


def ratings(evenings: int = 20) -> bool:
    """Spearman's correlation between the players' ratings and their strengths."""
    found = []
    for seed in range(15):
        server = Server(TWELVE, Options(Kind.PARTY), seed)
        for _evening in range(evenings):
            server.evening()
        # A player's number is the rank of their strength.
        by_rating = sorted(server.ratings, key=lambda player: server.ratings[player].mu)
        found.append(correlation(by_rating, range(len(by_rating))))
    print(f"Rank correlation: median {median(found):.3f}, {min(found):.3f} to {max(found):.3f}")
    start = process_time()
    for _game in range(20):
        rate([Finish(player, player) for player in range(1, 101)], {})
    print(f"Rating a game of 100: {(process_time() - start) * 50:.0f} ms of CPU")
    return median(found) >= 0.9


MEASURES = {
    "draws": lambda *count: asyncio.run(draws(*count)),
    "five": five,
    "teams": teams,
    "ratings": ratings,
}

if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or sys.argv[1] not in MEASURES:
        sys.exit(__doc__)
    sys.exit(not MEASURES[sys.argv[1]](*map(int, sys.argv[2:])))
