"""A kick at any moment of any game with seats."""

from contextlib import suppress
from random import Random
from string import ascii_lowercase

import pytest

from tests.harness.tables import ANN, BOB, CAT, DAN, MISSES, Table
from wordbot.engine.actions import Guess, Join, Kick, Ready, Solve, Spin, Stop, Tick
from wordbot.engine.options import Mode
from wordbot.engine.refusals import Kicked, Refusal
from wordbot.engine.registry import definitions
from wordbot.engine.scores.results import results

PEOPLE = ANN, BOB, CAT, DAN
GAMES = {
    each.name: {"kind": each.kind, "rules": each.rules}
    | ({"boards": 2} if each.has_several_boards else {})
    for each in definitions(mode=Mode.REGULAR)
}
GAMES |= {name: GAMES["party"] | {"format": name} for name in ("teams", "knockout")}


def play_on(table, dice, steps):
    for _step in range(steps):
        if table.game.outcome:
            return
        player = table.current or dice.choice(PEOPLE)
        secret = dice.choice(table.contest.secrets).text
        texts = dice.choice(MISSES), dice.choice(ascii_lowercase), secret
        moves = [*(Guess(player, text) for text in texts), Solve(player, secret), Spin(player)]
        table.wait(seconds=1)
        if not table.game.is_running or table.game.due <= table.now:
            table.now, moves = table.game.due, [Tick()]
        with suppress(Refusal):
            table.do(dice.choice(moves))


@pytest.mark.parametrize("name", GAMES)
def test_it_takes_only_that_players_seat_and_result(name):
    for seed in range(12):
        dice, options = Random(seed), dict(GAMES[name])
        table = Table(options.pop("kind"), None, *PEOPLE[1:], seed=seed, **options)
        play_on(table, dice, seed)
        before, gone = table.game, dice.choice(PEOPLE)
        if before.outcome:
            continue

        table.do(Kick(gone))

        game = table.game
        rest = [seat for seat in before.seating.seats if seat.player != gone]
        assert [seat for seat in game.seating.seats if seat.player != gone] == rest
        for seat in rest:
            earned = [g.definition.winnings(g.contest, seat.player) for g in (before, game)]
            assert earned[1] >= earned[0]
        for action in [] if game.outcome else [Join(gone), Ready(gone), Stop(gone), Spin(gone)]:
            with pytest.raises(Kicked):
                table.do(action)
        play_on(table, dice, 2000)
        assert table.game.outcome and not table.game.outcome.ending.is_cut_short
        assert not table.game.kicked
        assert gone not in [result.player for result in results(table.game)]
