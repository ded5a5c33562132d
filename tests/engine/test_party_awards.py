"""Every award is true, and they are spread."""

from datetime import timedelta
from random import Random

from tests.harness.racing import BREAK, RaceTable
from tests.harness.tables import ANN, BOB, BOT, CAT
from wordbot.engine.lingo.scoring import score
from wordbot.engine.options import Kind
from wordbot.engine.party.awards import Award, Feat, awards
from wordbot.engine.party.career import Career
from wordbot.engine.party.tally import Evening, Tally


def tally(points, rounds=4, seconds=None, upset=0):
    fastest = seconds and timedelta(seconds=seconds)
    return Tally(points, fastest=fastest, evening=Evening(rounds, points, upset=upset))


def of(player, given):
    return [(a.feat, a.figure, a.of) for a in given if player in a.players]


def test_a_personal_best_has_to_beat_a_record():
    careers = {ANN: Career(8, 1600, 20, 500), BOB: Career(8, 1600, 30, 501)}
    tallies = {ANN: tally(501, seconds=19), BOB: tally(501, seconds=29.6), CAT: tally(9, seconds=1)}
    given = awards(tallies, careers)
    assert of(ANN, given) == [(Feat.BEST_SCORE, 501, 500), (Feat.BEST_TIME, 19, 20)]
    assert of(BOB, given) == [], "both equal the old ones, as they are shown"
    assert of(CAT, given) == [(Feat.FASTEST_SOLVE, 1, 0)]


def test_the_most_improved_is_judged_against_their_own_record():
    careers = {ANN: Career(10, 2000, best=999), BOB: Career(10, 500, best=999)}
    given = awards({ANN: tally(960), BOB: tally(300), CAT: tally(100)}, careers)
    assert given == [Award(Feat.MOST_IMPROVED, (BOB,), 50), Award(Feat.ON_FORM, (ANN,), 20)]
    assert awards({ANN: tally(800), BOB: tally(150, rounds=1)}, careers) == []


def test_a_moment_goes_only_to_a_person_with_no_other_award():
    tallies = {p: tally(100, seconds=9 + p, upset=2) for p in (ANN, BOB, BOT)}
    assert awards(tallies, {}) == [
        Award(Feat.FASTEST_SOLVE, (ANN,), 10),
        Award(Feat.GIANT_KILLER, (BOB,), 2),
    ]


def test_luck_and_upsets_are_what_was_played():
    seen = set()
    for seed in range(12):
        rng, players = Random(seed), range(1, 7)
        table = RaceTable(Kind.PARTY, None, *players[1:], rounds=4, games="lingo", seed=seed)
        openings, upsets = [], set()
        while not table.game.outcome:
            secret, number, before = table.contest.answer.text, table.contest.round, table.points
            for player in rng.sample(players, len(players)):
                word = rng.choice(table.lexicon.secrets.of_length(len(secret)))
                table.run(3)
                table.tries(player, *dict.fromkeys([word, secret]))
                openings.append((player, len(secret) - score(secret, word).count("-"), len(secret)))
            gains = {p: points - before.get(p, 0) for p, points in table.points.items()}
            leaders = [p for p in before if before[p] == max(before.values())]
            upsets |= {(p, number) for p in before if all(gains[p] > gains[q] for q in leaders)}
            table.run(BREAK)
        for feat, holders, figure, total in table.contest.awards(table.game.seating):
            seen.add(feat)
            if feat is Feat.LUCKIEST_GUESS:
                assert all((player, figure, total) in openings for player in holders)
                assert figure / total == max(found / size for _, found, size in openings)
            if feat is Feat.GIANT_KILLER:
                assert (*holders, figure) in upsets
    assert {Feat.LUCKIEST_GUESS, Feat.GIANT_KILLER} <= seen
