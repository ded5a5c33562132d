"""A party's rounds, rebuilt from the log of its tries."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from tests.harness.racing import BREAK, RaceTable
from tests.harness.tables import ANN, BOB, CAT, MISSES, near_miss
from wordbot.engine.actions import BuyLetter, Guess, Solve
from wordbot.engine.analysis.history import analysable_boards, histories
from wordbot.engine.options import Kind
from wordbot.engine.party.drawing import Games
from wordbot.engine.party.rounds import SORTS, sort_of
from wordbot.engine.refusals import Refusal
from wordbot.play.states import dump_game, load_game


class LoggedParty(RaceTable):
    def __init__(self, *others, **options):
        self.log, self.rounds = [], {}
        super().__init__(Kind.PARTY, None, *others, **options)

    def do(self, action):
        super().do(action)
        if isinstance(action, Guess | Solve | BuyLetter):
            self.log.append((action.player, self.game.said_in(action)))
        self.rounds[self.contest.round] = self.contest.race


@pytest.mark.parametrize("seed", range(6))
def test_every_board_comes_back_as_it_was_played(seed):
    party, rng = LoggedParty(BOB, CAT, rounds=8, bots=seed % 2, seed=seed), Random(seed)
    while not party.game.outcome:
        race = party.contest.race
        with suppress(Refusal, AssertionError):
            if race.type == "wheel_race":
                wrong = near_miss(race.board)
            elif race.type == "puzzle_word":
                wrong = race.letters
            else:
                wrong = rng.choice(list(party.lexicon.secrets.of_length(len(race.secret))))
            player, right = rng.choice([ANN, BOB, CAT]), rng.choice(race.secrets).text
            if rng.random() < 0.1:
                party.do(BuyLetter(player))
            party.tries(player, rng.choice([right, wrong, wrong]))
        party.run(rng.choice([0, 1, 3, 9]))
    played = {
        (number, board.owner, board.board): (board.start, board.turns)
        for number, race in party.rounds.items()
        for board in histories(race, party.game)
    }
    game = load_game(dump_game(party.game))
    boards = analysable_boards(game, party.log)
    assert {(b.number, b.owner, b.board): (b.start, b.turns) for b in boards} == played
    assert set(map(sort_of, party.rounds.values())) == set(SORTS)
    assert len(party.rounds) == 8 and not any(board.is_partial for board in boards)
    assert analysable_boards(game, party.log, {BOB}) == [b for b in boards if b.owner == BOB]


def test_past_rounds_add_nothing_to_the_state_for_each_player():
    def growth(players):
        party = LoggedParty(*range(2, players + 1), rounds=5, games=Games.LINGO)
        while party.contest.round < 5:
            for player in range(1, players + 1):
                with suppress(Refusal):
                    party.tries(player, *MISSES[:3])
                party.win(player)
            party.run(BREAK + 1)
        without = replace(party.game, contest=replace(party.contest, past=()))
        return len(dump_game(party.game)) - len(dump_game(without))

    assert growth(3) <= growth(30) < 4 * 25
