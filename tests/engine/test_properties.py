"""Thousands of seeded games, with joins, leaves, time-outs and refused moves mixed in.

Every step of each is held to the six rules of fair play.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import cache, cached_property
from random import Random
from typing import get_args

import pytest

from tests.harness.any_game import winning_try
from tests.harness.racing import race_of, try_of
from tests.harness.tables import ANN, PHRASES, START, near_miss, view_of
from wordbot.engine import actions
from wordbot.engine.contest import Context
from wordbot.engine.game import Phase
from wordbot.engine.lingo.scoring import score
from wordbot.engine.options import PICKER, Kind, Mode, Picker, Rules, Turns
from wordbot.engine.play import ShownFor, may_move, play
from wordbot.engine.puzzle_word.position import Scramble
from wordbot.engine.puzzle_word.race import PuzzleWordRace
from wordbot.engine.races.race import Simultaneous
from wordbot.engine.races.revealing import RevealingRace
from wordbot.engine.refusals import NotYourTurn, Refusal
from wordbot.engine.scores.results import results
from wordbot.engine.seats.seating import is_computer
from wordbot.engine.setup import new_game
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.wheel.show import WheelShow
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.meanings import Meanings
from wordbot.engine.words.puzzles import make_puzzle
from wordbot.engine.words.spelling import ALPHABET
from wordbot.engine.words.word_set import WordSet
from wordbot.play.states import dump_game, load_game

WORDS = ["guava", "suave", "crane", "geese", "those", "added"]
MEANINGS = "".join(f"{word}\tas in [{word}]\n" for word in sorted(WORDS)).encode()
LEXICON = Lexicon(WordSet(WORDS), WordSet(WORDS), meanings=Meanings(lambda: MEANINGS))
PUZZLES = [make_puzzle(phrase, "Thing") for phrase in (*PHRASES[:3], "a tie", "eau", "shh", "tut")]
PEOPLE = [ANN, 2, 3, 4]
ONLOOKER = 9
HINTS = (actions.Hint, actions.MeaningHint)
ADVICE = {
    "can join": actions.Join,
    "Join the game": actions.Join,
    "Start it from the board": actions.Begin,
    "leave it instead": actions.Leave,
}
MOST_ACTIONS = 1000
FULL_CHECK_EVERY = 20
"""Saving and drawing at every move is slow, so only one game in so many has it done."""


def random_options(definition, rng):
    """Drawn from what the game declares, leaning to short games."""
    chosen = {}
    for option in definition.options if definition.mode is not Mode.DAILY else ():
        if option.name not in ("rules", "length", "picker", "boards") and option.choices:
            chosen[option.name] = rng.choice(rng.choice([option.choices[:1], option.choices[:6]]))
    if definition.has_several_boards:
        chosen |= {"boards": rng.choice([2, 4]), "attempts": rng.choice([None, None, 4, 5])}
    options = replace(definition.defaults, **chosen)
    if PICKER in definition.options and definition.mode is Mode.REGULAR and rng.random() < 0.2:
        with suppress(Refusal):
            definition.check(picked := replace(options, picker=Picker.ME))
            return picked
    return options


def moves_of(sort, game, player):
    """Each thing that someone might try, the answer first."""
    answer = winning_try(game, player)
    texts = {actions.Guess: [answer, *ALPHABET], actions.Solve: [answer]}.get(sort)
    return [sort(player, text) for text in texts] if texts else [sort(player)]


def random_move(game, player, rng):
    answer, legal = winning_try(game, player), game.legal_moves(player)
    if game.flow.has_own_boards:
        return try_of(game, player, rng.choice([answer, *WORDS, "typo"]))
    if actions.Solve in legal and rng.random() < 0.3:
        if rng.random() < 0.4 and len(game.contest.board.guesses) < 20:
            with suppress(AssertionError):
                return actions.Solve(player, near_miss(game.contest.board))
        return actions.Solve(player, rng.choice([answer, answer, answer, *WORDS[:2]]))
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


def random_race_action(game, rng, absence):
    anyone, roll, race = rng.choice(PEOPLE), rng.random(), race_of(game)
    if roll < 0.08:
        sorts = [actions.Join, actions.Leave, actions.GiveUp, *HINTS, actions.Pass]
        return rng.choice(sorts)(anyone)
    if roll < 0.083:
        return actions.Stop(anyone, moderator=rng.random() < 0.3)
    if roll > 1 - absence or not game.is_running:
        return actions.Tick()
    player = game.current if roll < 0.3 and game.current else anyone
    answer = winning_try(game, player)
    texts = [answer, answer, "typo", *rng.sample(WORDS, 2)]
    if isinstance(race, WheelRace):
        texts[-2:] = [near_miss(race.board)]
    elif isinstance(race, PuzzleWordRace):
        texts[-2:] = [race.letters]
    return try_of(game, player, rng.choice(texts))


def next_to_move(game):
    """Whoever has the turn, or in a race the first who can move."""
    if game.flow.has_own_boards and game.begun:
        return next((player for player in game.seating.active if may_move(game, player)), None)
    return game.current


def random_action(game, rng, absence):
    if game.flow.has_own_boards and game.begun:
        return random_race_action(game, rng, 0.2 + absence)
    anyone, roll = rng.choice(PEOPLE), rng.random()
    if not game.begun:
        if roll < 0.05:
            return rng.choice([actions.Leave(anyone), random_move(game, anyone, rng)])
        lobby = [actions.Begin, actions.Join, actions.AddComputer, actions.RemoveComputer]
        return rng.choice(lobby)(anyone) if roll < 0.8 else actions.Join(anyone, rng.randrange(2))
    if roll < 0.06:
        return rng.choice([actions.Join, actions.Join, *HINTS, actions.Spin])(anyone)
    if roll < 0.08:
        return rng.choice([actions.Leave, actions.GiveUp])(
            rng.choice([anyone, *game.seating.people])
        )
    if roll < 0.082:
        return actions.Stop(anyone, moderator=rng.random() < 0.3)
    if roll < 0.12 or game.current is None:
        return random_move(game, anyone, rng) if rng.random() < 0.95 else actions.Tick()
    if game.turn_deadline and rng.random() < absence:
        return actions.Tick()
    return random_move(game, game.current, rng)


def accepted_moves(game):
    """The sorts of move that the rules really take from whoever is next to move."""
    context, player = Context(LEXICON, START, Random(0)), next_to_move(game)

    def is_accepted(move):
        try:
            return play(game, move, context).moves == game.moves + 1
        except Refusal:
            return False

    sorts = get_args(actions.Move)
    return {sort for sort in sorts if any(map(is_accepted, moves_of(sort, game, player)))}


def check(game, movers):
    seating, contest = game.seating, game.contest
    assert game.picker not in seating
    if isinstance(contest, WheelShow):
        assert min([0, *contest.purses.values(), *contest.banks.values()]) == 0
    if game.outcome:
        assert game.due is None
        assert all(winner in seating for winner in game.outcome.winners)
        winners = {result.player for result in results(game) if result.won}
        assert game.definition.computer_only or winners == movers & set(game.outcome.winners)
    elif game.begun and game.flow.has_own_boards:
        assert game.phase is Phase.PLAYING and game.turn_deadline
        assert game.current in (None, *seating.computers)
    elif game.begun and seating.active_people:
        assert game.phase is Phase.PLAYING
        assert game.current in seating.active
        in_a_group = len(seating.active_people) > 1 and game.options.turn_order is Turns.ROTATE
        assert game.turn_deadline or not (in_a_group or game.computer_to_move)
        assert may_move(game, game.current)


def check_fully(game):
    assert load_game(dump_game(game)) == game
    if (player := next_to_move(game)) is not None:
        assert accepted_moves(game) == game.legal_moves(player) != set()
        asked = attempt(game, actions.MeaningHint(player), Context(LEXICON, START, Random(0)))
        assert game.offers_meaning != isinstance(asked, Refusal)
        if isinstance(game.contest, WheelShow) and not game.contest.in_bonus:
            assert accepted_moves(game) - {actions.Solve}, "only the answer would do"
    assert (
        len(view_of(game).heading() + view_of(game).facts(text_only=True) + view_of(game).status())
        < 3500
    )


class LazyRandom:
    """`Random(0)`, but seeded only if it is used. Most of the moves that are tried are refused."""

    @cached_property
    def _random(self):
        return Random(0)

    def __getattr__(self, name):
        return getattr(self._random, name)


def attempt(game, action, context):
    """The game after the action, or its refusal."""
    try:
        return play(game, action, replace(context, rng=LazyRandom()))
    except Refusal as refusal:
        return refusal


def is_refused(game, action, context):
    return isinstance(attempt(game, action, context), Refusal)


def impossible_moves(game, player):
    answer = game.contest.secrets[0].text
    guesses = [actions.Guess(player, text) for text in ("", "7", answer + "ss")]
    solutions = ("", "q", answer + "ss", f"2 {answer}")
    if takes_letters(game.definition) and (board := getattr(game.contest, "board", None)):
        misses = "zq" if isinstance(board, Scramble) else board.misses
        solutions += tuple(board.pattern.replace("_", missed) for missed in misses[:2])
    return guesses + [actions.Solve(player, text) for text in solutions]


def impossible_or_repeated_input_costs_nothing(before, action, game, context):
    if (player := next_to_move(game)) is None:
        return
    assert all(is_refused(game, move, context) for move in impossible_moves(game, player))
    was_tried = isinstance(action, actions.Guess | actions.Solve) and game.moves > before.moves
    if was_tried and game.contest.number == before.contest.number:
        if game.flow.has_own_boards:
            player = action.player
        again = replace(action, player=player, text=action.text.upper())
        assert is_refused(game, again, context)


def an_onlooker_changes_nothing(game, context):
    strays = [*HINTS, actions.Leave, actions.GiveUp, actions.Stop, actions.Begin]
    for action in [*impossible_moves(game, ONLOOKER), *(sort(ONLOOKER) for sort in strays)]:
        assert is_refused(game, action, context)
    if game.decided:
        assert is_refused(game, actions.Join(ONLOOKER), context)


def only_those_who_moved_get_a_result(game, movers):
    """And all of those who walked out have lost."""
    if game.outcome and not game.definition.computer_only:
        if game.definition.unfinished_is_lost and game.outcome.ending == "gave_up":
            movers = movers | {game.starter}
        won = {result.player: result.won for result in results(game)}
        assert set(won) <= movers
        assert [won[player] for player in movers if player not in game.seating].count(True) == 0
        assert game.outcome.ending.is_cut_short or set(won) == movers
        assert game.outcome.stopped_by not in movers or won[game.outcome.stopped_by] is False


def a_secret_is_kept_until_it_is_spent(action, game, movers):
    if not game.outcome:
        assert view_of(game).revealed is None
        if meaning := getattr(game.contest, "meaning", None):
            assert game.assisted and game.contest.answer.text not in meaning.masked
    elif game.picker and not game.definition.computer_only and not movers:
        by_a_guesser = action.player in PEOPLE and action.player != game.picker
        if game.flow.has_own_boards and not isinstance(action, actions.Stop):
            # A race runs out by itself, which spends the secret only if a computer has tried.
            by_a_guesser = not game.contest.standings(game.seating)
        assert (view_of(game).revealed is None) == by_a_guesser


def a_racers_tries_are_their_own(game):
    """What others see is the same whatever was typed, so long as its colours are."""
    if not (game.flow.has_own_boards and game.is_running):
        return
    race = race_of(game)

    def disguised(text):
        if isinstance(race, RevealingRace):
            return "x"
        if len(race.secrets) > 1:  # whose card shows only which boards are solved
            return text if any(secret.text == text for secret in race.secrets) else "z" * len(text)
        status = score(race.secret.text, text)
        return "".join("z" if mark == "-" else mark for mark in status.lower())

    entries = {p: replace(e, tries=tuple(map(disguised, e.tries))) for p, e in race.entries.items()}
    other = replace(race, entries=entries)
    twin = replace(
        game, contest=other if race is game.contest else replace(game.contest, race=other)
    )
    seen = [
        (view.heading(), view.facts(), view.status(), view.everyone(), view.own_lines(ONLOOKER))
        for view in map(view_of, (game, twin))
    ]
    assert seen[0] == seen[1]
    assert race.secret.text.upper() not in str(seen[0]) or race.secret == game.contest.last_answer


def a_decided_result_stands(before, game):
    if before.decided and game.outcome:
        assert not game.outcome.ending.is_cut_short
        if game.definition.computer_only:
            assert [result.won for result in results(game)] == [True]
        else:
            assert game.outcome == before.decided


def a_control_goes_stale_with_its_state(before, game):
    if game.contest != before.contest:
        assert not ShownFor(moves=before.moves).describes(game)
    if game.contest.secrets != before.contest.secrets:
        assert not ShownFor(puzzle=before.contest.number).describes(game)


def advice_can_be_followed(game, action, refusal, context):
    if isinstance(refusal, NotYourTurn):
        assert refusal.current == game.current != action.player
    for advice, sort in ADVICE.items():
        if advice in str(refusal):
            assert not is_refused(game, sort(action.player), context), refusal


def leaving_brings_no_turn_sooner(game, context):
    for player in (
        game.seating.active_people if game.current and not game.flow.has_own_boards else ()
    ):
        away = play(game, actions.Leave(player), replace(context, rng=Random(0)))
        if isinstance(back := attempt(away, actions.Join(player), context), Refusal):
            continue
        assert [(s.player, s.team) for s in back.seating.seats] == [
            (s.player, s.team) for s in game.seating.seats
        ]
        if away.current and game.options.turn_order is Turns.ROTATE:
            assert back.current == away.current and not may_move(away, player)


def play_at_random(definition, seed):
    rng = Random(seed)
    context = Context(LEXICON, START, rng)
    puzzles = rng.sample(PUZZLES, len(PUZZLES))
    game = new_game(random_options(definition, rng), ANN, context, puzzles=puzzles)
    absence, movers = rng.choice([0.02, 0.1, 0.5]), set()
    for _ in range(MOST_ACTIONS):
        action = random_action(game, rng, absence)
        if (
            isinstance(action, actions.Tick)
            and game.flow.interlude_ends
            and not game.computer_to_move
        ):
            game = play(game, action, replace(context, now=game.due))  # the turn is yet to run out
        now = game.due if isinstance(action, actions.Tick) else context.now + timedelta(seconds=1)
        context = replace(context, now=now)
        try:
            before, game = game, play(game, action, context)
        except Refusal as refusal:
            assert not isinstance(action, actions.Tick)
            advice_can_be_followed(game, action, refusal, context)
            continue
        if isinstance(action, actions.Move) and game.moves > before.moves:
            movers |= set() if is_computer(action.player) else {action.player}
        check(game, movers)
        only_those_who_moved_get_a_result(game, movers)
        a_secret_is_kept_until_it_is_spent(action, game, movers)
        a_decided_result_stands(before, game)
        a_control_goes_stale_with_its_state(before, game)
        if seed % FULL_CHECK_EVERY == 0:
            check_fully(game)
            impossible_or_repeated_input_costs_nothing(before, action, game, context)
            an_onlooker_changes_nothing(game, context)
            a_racers_tries_are_their_own(game)
            leaving_brings_no_turn_sooner(game, context)
            if not game.outcome:
                stop = actions.Stop(ONLOOKER, moderator=True)
                a_decided_result_stands(game, play(game, stop, context))
        if game.outcome:
            check_fully(game)
            return game
    pytest.fail(f"Game {seed} did not end.")


def test_random_games_end_and_stay_sound(definition):
    is_regular = definition.mode is Mode.REGULAR
    games = 2000 if definition.rules is Rules.SHOW else 1000 if is_regular else 200
    games //= 4 if definition.has_several_boards else 1
    is_race = issubclass(definition.contest, Simultaneous)
    if is_race:
        games = 100 if definition.kind is Kind.PARTY else 300
    endings = [play_at_random(definition, seed).outcome.ending for seed in range(games)]
    assert endings.count("won") > games / 2
    if is_race:
        assert "stopped" in endings
    elif is_regular:
        assert {"gave_up", "abandoned", "idle"} <= set(endings)
