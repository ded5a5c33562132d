"""Thousands of seeded games, with joins, leaves, time-outs and refused moves mixed in."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import cache
from random import Random
from typing import get_args

import pytest

from tests.harness.tables import ANN, PHRASES, START, view_of
from wordbot.engine import actions
from wordbot.engine.contest import Context
from wordbot.engine.game import Phase
from wordbot.engine.options import PICKER, Mode, Picker, Rules, Turns
from wordbot.engine.play import may_move, play
from wordbot.engine.refusals import Refusal
from wordbot.engine.results import results
from wordbot.engine.seating import is_computer
from wordbot.engine.setup import new_game
from wordbot.engine.wheel.show import WheelShow
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.puzzles import make_puzzle
from wordbot.engine.words.spelling import ALPHABET
from wordbot.engine.words.word_set import WordSet
from wordbot.storage.states import dump_game, load_game

WORDS = ["guava", "suave", "crane", "geese", "those", "added"]
LEXICON = Lexicon(WordSet(WORDS), WordSet(WORDS))
PUZZLES = [make_puzzle(phrase, "Thing") for phrase in (*PHRASES[:3], "a tie", "eau", "shh", "tut")]
PEOPLE = [ANN, 2, 3, 4]
MOST_ACTIONS = 1000
FULL_CHECK_EVERY = 20
"""Saving and drawing at every move is slow, so only one game in so many has it done."""


def random_options(definition, rng):
    """Drawn from what the game declares, leaning to short games."""
    chosen = {}
    for option in definition.options if definition.mode is not Mode.DAILY else ():
        if option.name not in ("rules", "length", "picker") and option.choices:
            chosen[option.name] = rng.choice(rng.choice([option.choices[:1], option.choices[:6]]))
    options = replace(definition.defaults, **chosen)
    if PICKER in definition.options and definition.mode is Mode.REGULAR and rng.random() < 0.2:
        with suppress(Refusal):
            definition.check(picked := replace(options, picker=Picker.ME))
            return picked
    return options


def moves_of(sort, game, player):
    """Each thing that someone might try, the answer first."""
    answer = game.contest.answer.text
    texts = {actions.Guess: [answer, *ALPHABET], actions.Solve: [answer]}.get(sort)
    return [sort(player, text) for text in texts] if texts else [sort(player)]


def random_move(game, player, rng):
    answer, legal = game.contest.answer.text, game.legal_moves(player)
    if actions.Solve in legal and rng.random() < 0.3:
        return actions.Solve(player, rng.choice([answer, answer, *WORDS[:3]]))
    if (
        taps := [sort for sort in (actions.Spin, actions.Pass) if sort in legal]
    ) and rng.random() < 0.7:
        return rng.choice(taps)(player)
    if takes_letters(game.definition):
        return actions.Guess(player, rng.choice(rng.choice([answer, ALPHABET])))
    return actions.Guess(player, answer if rng.random() < 0.5 else rng.choice([*WORDS, "typo"]))


@cache
def takes_letters(definition):
    """A game in which a guess is one letter has another move for the whole answer."""
    contest = definition.deal(
        definition.defaults, Context(LEXICON, START, Random(0)), None, PUZZLES
    )
    return actions.Solve in definition.legal_moves(contest, ANN)


def random_action(game, rng, absence):
    anyone, roll = rng.choice(PEOPLE), rng.random()
    if not game.begun:
        lobby = [actions.Begin, actions.Join, actions.AddComputer, actions.RemoveComputer]
        return rng.choice(lobby)(anyone) if roll < 0.8 else actions.Join(anyone, rng.randrange(2))
    if roll < 0.06:
        return rng.choice([actions.Join, actions.Join, actions.Hint, actions.Spin])(anyone)
    if roll < 0.08:
        return rng.choice([actions.Leave, actions.GiveUp])(
            rng.choice([anyone, *game.seating.people])
        )
    if roll < 0.12 or game.current is None:
        return random_move(game, anyone, rng) if rng.random() < 0.95 else actions.Tick()
    if game.turn_deadline and rng.random() < absence:
        return actions.Tick()
    return random_move(game, game.current, rng)


def accepted_moves(game):
    """The sorts of move that the rules really take from whoever has the turn."""
    context = Context(LEXICON, START, Random(0))

    def is_accepted(move):
        try:
            return play(game, move, context).moves == game.moves + 1
        except Refusal:
            return False

    sorts = get_args(actions.Move)
    return {sort for sort in sorts if any(map(is_accepted, moves_of(sort, game, game.current)))}


def check(game):
    seating, contest = game.seating, game.contest
    assert game.picker not in seating
    if isinstance(contest, WheelShow):
        assert min([0, *contest.purses.values(), *contest.banks.values()]) == 0
    if game.outcome:
        assert game.due is None
        assert all(winner in seating for winner in game.outcome.winners)
        winners = {result.player for result in results(game) if result.won}
        assert game.definition.computer_only or winners == {
            player for player in game.outcome.winners if not is_computer(player)
        }
    elif game.begun and seating.active_people:
        assert game.phase is Phase.PLAYING
        assert game.current in seating.active
        in_a_group = len(seating.active_people) > 1 and game.options.turn_order is Turns.ROTATE
        assert game.turn_deadline or not (in_a_group or game.computer_to_move)
        assert may_move(game, game.current)


def check_fully(game):
    assert load_game(dump_game(game)) == game
    if game.current is not None:
        assert accepted_moves(game) == game.legal_moves(game.current) != set()
        if isinstance(game.contest, WheelShow) and not game.contest.in_bonus:
            assert accepted_moves(game) - {actions.Solve}, "only the answer would do"
    assert (
        len(view_of(game).heading() + view_of(game).facts(text_only=True) + view_of(game).status())
        < 3500
    )


def play_at_random(definition, seed):
    rng = Random(seed)
    context = Context(LEXICON, START, rng)
    puzzles = rng.sample(PUZZLES, len(PUZZLES))
    game = new_game(random_options(definition, rng), ANN, context, puzzles=puzzles)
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


def test_random_games_end_and_stay_sound(definition):
    is_regular = definition.mode is Mode.REGULAR
    games = 2000 if definition.rules is Rules.SHOW else 1000 if is_regular else 200
    endings = [play_at_random(definition, seed).outcome.ending for seed in range(games)]
    assert endings.count("won") > games / 2
    if is_regular:
        assert {"gave_up", "abandoned", "idle"} <= set(endings)
