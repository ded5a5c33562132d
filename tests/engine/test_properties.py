"""Thousands of seeded games, with joins, leaves, time-outs and refused moves mixed in."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from tests.harness.tables import ANN, PHRASES, START
from wordbot.engine import actions
from wordbot.engine.contest import Context
from wordbot.engine.game import Phase
from wordbot.engine.lexicon import Lexicon
from wordbot.engine.options import Kind, Options, Pace, Picker, Rules, Turns
from wordbot.engine.play import may_move, play
from wordbot.engine.puzzles import make_puzzle
from wordbot.engine.refusals import Refusal
from wordbot.engine.results import results
from wordbot.engine.seating import is_computer
from wordbot.engine.setup import new_game
from wordbot.engine.wheel_show import WheelShow
from wordbot.engine.words import ALPHABET, WordSet
from wordbot.render.board_text import board_text
from wordbot.render.status_text import heading, status
from wordbot.storage.games import dump_game, load_game

WORDS = ["guava", "suave", "crane", "geese", "those", "added"]
LEXICON = Lexicon(WordSet(WORDS), WordSet(WORDS))
PUZZLES = [make_puzzle(phrase, "Thing") for phrase in (*PHRASES[:3], "a tie", "eau", "shh", "tut")]
PEOPLE = [ANN, 2, 3, 4]
MOST_ACTIONS = 1000
FULL_CHECK_EVERY = 20
"""Saving and drawing at every move is slow, so only one game in so many has it done."""


def random_options(kind, rules, rng):
    can_pick = (kind, rules) != (Kind.LINGO, Rules.SHOW)
    return Options(
        kind,
        rules,
        turns=rng.choice([Turns.ROTATE, *Turns]),
        attempts=rng.choice([None, 4]),
        hard=rng.random() < 0.3,
        misses=rng.choice([None, 4]),
        rounds=rng.choice([1, 1, 1, 2, 2, 2, 3, 5]),
        bots=rng.choice([0, 0, 1, 2]),
        picker=Picker.ME if can_pick and rng.random() < 0.2 else Picker.BOT,
        pace=rng.choice(list(Pace)),
    )


def random_move(game, player, rng):
    contest, answer = game.contest, game.contest.answer.text
    if game.options.kind is Kind.LINGO:
        return actions.Guess(player, answer if rng.random() < 0.5 else rng.choice([*WORDS, "typo"]))
    if rng.random() < 0.3:
        return actions.Solve(player, rng.choice([answer, answer, *WORDS[:2]]))
    if not isinstance(contest, WheelShow):
        return actions.Guess(player, rng.choice(answer + ALPHABET[:10]))
    if contest.can_solve and rng.random() < 0.7:
        return (actions.Spin if contest.can_spin else actions.Pass)(player)
    return actions.Guess(player, rng.choice(rng.choice([answer, ALPHABET])))


def random_action(game, rng, absence):
    anyone, roll = rng.choice(PEOPLE), rng.random()
    if not game.begun:
        lobby = [actions.Begin, actions.Join, actions.AddComputer, actions.RemoveComputer]
        return rng.choice(lobby)(anyone) if roll < 0.8 else actions.Join(anyone, rng.randrange(2))
    if roll < 0.06:
        return rng.choice([actions.Join, actions.Join, actions.Hint, actions.Spin])(anyone)
    if roll < 0.08:
        return rng.choice([actions.Leave, actions.GiveUp])(anyone)
    if roll < 0.12 or game.current is None:
        return random_move(game, anyone, rng) if rng.random() < 0.95 else actions.Tick()
    if game.turn_deadline and rng.random() < absence:
        return actions.Tick()
    return random_move(game, game.current, rng)


def has_a_legal_move(game):
    """For the Wheel show, one that does not need the answer, bar the bonus round's try."""
    player, context = game.current, Context(LEXICON, START, Random(0))
    if isinstance(game.contest, WheelShow):
        moves = [actions.Spin(player), actions.Pass(player)]
        moves += [actions.Guess(player, c) for c in game.contest.callable_letters(player)[:1]]
        moves += [actions.Solve(player, "no idea")] * game.contest.in_bonus
    else:
        attempt = actions.Guess if game.options.kind is Kind.LINGO else actions.Solve
        moves = [attempt(player, game.contest.answer.text)]
    for move in moves:
        try:
            return play(game, move, context).moves == game.moves + 1
        except Refusal:
            continue
    return False


def check(game):
    seating, contest = game.seating, game.contest
    assert game.picker not in seating
    if isinstance(contest, WheelShow):
        assert min([0, *contest.purses.values(), *contest.banks.values()]) == 0
    if game.outcome:
        assert game.due is None
        assert all(winner in seating for winner in game.outcome.winners)
        winners = {result.player for result in results(game) if result.won}
        assert winners == {player for player in game.outcome.winners if not is_computer(player)}
    elif game.begun and seating.active_people:
        assert game.phase is Phase.PLAYING
        assert game.current in seating.active
        in_a_group = len(seating.active_people) > 1 and game.options.turn_order is Turns.ROTATE
        assert game.turn_deadline or not (in_a_group or game.computer_to_move)
        assert may_move(game, game.current)


def check_fully(game):
    assert load_game(dump_game(game)) == game
    assert game.current is None or has_a_legal_move(game)
    assert len(heading(game) + board_text(game, text_only=True) + status(game)) < 3500


def play_at_random(kind, rules, seed):
    rng = Random(seed)
    context = Context(LEXICON, START, rng)
    puzzles = rng.sample(PUZZLES, len(PUZZLES))
    game = new_game(random_options(kind, rules, rng), ANN, context, puzzles=puzzles)
    absence = rng.choice([0.02, 0.1, 0.5])
    for _ in range(MOST_ACTIONS):
        action = random_action(game, rng, absence)
        now = game.due if isinstance(action, actions.Tick) else context.now + timedelta(seconds=1)
        context = replace(context, now=now)
        try:
            game = play(game, action, context)
        except Refusal:
            assert not isinstance(action, actions.Tick)
            continue
        check(game)
        if seed % FULL_CHECK_EVERY == 0:
            check_fully(game)
        if game.outcome:
            check_fully(game)
            return game
    pytest.fail(f"Game {seed} did not end.")


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("kind", Kind)
def test_random_games_end_and_stay_sound(kind, rules):
    games = 2000 if rules is Rules.SHOW else 1000
    endings = [play_at_random(kind, rules, seed).outcome.ending for seed in range(games)]
    assert endings.count("won") > games / 2
    assert {"gave_up", "abandoned", "idle"} <= set(endings)
