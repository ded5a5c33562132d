import pickle
from dataclasses import replace
from random import Random

import pytest

from tests.engine.guessers.lists import SMALL, keeps_hard_rules, lingo_moves, masked, random_words
from wordbot.content import load_lexicon
from wordbot.content.bundled import load_openings
from wordbot.engine.guessers import Contradiction, NoWordFits
from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.lingo.search import Effort, best_guess
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.guessers.possible import Possible
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import score
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.puzzles import letters_of
from wordbot.engine.words.spelling import ALPHABET
from wordbot.engine.words.word_set import WordSet

OPPONENT = Opponent(SMALL)


@pytest.fixture(scope="module")
def bundled():
    return Opponent(load_lexicon(), load_openings())


def board(secret, guessed, *wrong):
    return WheelPosition(masked(secret, guessed), guessed, wrong)


def over(words, common=None):
    return Opponent(Lexicon(WordSet(words), WordSet(words if common is None else common)))


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("rivals", [0, 2])
def test_lingo_finds_every_accepted_word_within_hard_rules(skill, rivals):
    for secret in SMALL.of_length(5):
        start = LingoPosition("__" + secret[2] + "__", hard=True, rivals=rivals)
        for position, guess in lingo_moves(OPPONENT, secret, skill, Random(0), start):
            assert guess in SMALL
            assert guess[2] == secret[2]
            assert keeps_hard_rules(guess, position.clues)


@pytest.mark.parametrize("skill", Skill)
def test_a_rare_word_is_found_in_the_bundled_dictionary(bundled, skill):
    assert len(lingo_moves(bundled, "ragas", skill, Random(0))) < 20


def test_easy_guesses_familiar_words_and_needs_more_of_them(bundled):
    lexicon, rng = bundled.vocabulary.lexicon, Random(0)
    secrets = rng.sample(lexicon.secrets.of_length(5), 30)
    easy, normal = (
        [guess for secret in secrets for _, guess in lingo_moves(bundled, secret, skill, rng)]
        for skill in (Skill.EASY, Skill.NORMAL)
    )
    assert all(guess in lexicon.familiar or guess in lexicon.secrets for guess in easy)
    assert len(easy) > len(normal) + len(secrets)


@pytest.mark.parametrize("skill", [Skill.EASY, Skill.NORMAL])
@pytest.mark.parametrize("secret", ["ragas", "crwth", "guava", "cat", "strawberry"])
def test_lesser_skills_play_no_obscure_word_but_the_secret(bundled, skill, secret):
    lexicon = bundled.vocabulary.lexicon
    for seed in range(3):
        *misses, _ = lingo_moves(bundled, secret, skill, Random(seed))
        assert all(guess in lexicon.familiar or guess in lexicon.secrets for _, guess in misses)


def test_a_lesser_skill_that_cannot_think_of_the_word_plays_the_nearest():
    opponent = over("brace crane crate slimy grape")
    position = LingoPosition("_____", (("brace", "-RAcE"), ("crate", "CRA-E")))
    played = {opponent.lingo_guess(position, Skill.NORMAL, Random(seed)) for seed in range(30)}
    assert played == {"crane", "grape"}


@pytest.mark.parametrize("skill", Skill)
def test_only_the_best_solves_a_wheel_with_an_obscure_word(skill):
    rare, known = board("black ghat", "blackhtw"), board("black cat", "lackt")
    expected = "black ghat" if skill is Skill.BEST else None
    assert OPPONENT.wheel_solution(rare, skill, Random(0)) == expected
    assert OPPONENT.wheel_long_shot(rare, skill) == expected
    assert OPPONENT.wheel_long_shot(known, skill) == "black cat"


def test_common_words_outweigh_rare_ones():
    opponent = over("bat fat fit", common="vat")
    assert opponent.lingo_guess(LingoPosition("_at"), Skill.BEST, Random(0)) == "vat"
    assert opponent.wheel_letter(board("vat", "at"), Skill.BEST, Random(0)) == "v"
    assert opponent.possible(board("vat", "at")) == Possible(3, ("vat", "bat", "fat"))


def test_best_probes_alone_but_not_on_its_last_attempt_or_for_a_rival():
    opponent = over("bcfh", common="bats cats fats hats")
    position = LingoPosition("_ats")
    assert opponent.lingo_guess(position, Skill.BEST, Random(0)) == "bcfh"
    for changed in (replace(position, attempts_left=1), replace(position, rivals=1)):
        assert opponent.lingo_guess(changed, Skill.BEST, Random(0)) == "bats"


def test_best_keeps_a_rival_guessing():
    # Either of the first two would tell the rival the word. The third leaves a toss-up.
    opponent = over("abc abd xyz")
    assert opponent.lingo_guess(LingoPosition("___"), Skill.BEST, Random(0)) == "abc"
    assert opponent.lingo_guess(LingoPosition("___", rivals=1), Skill.BEST, Random(0)) == "xyz"


def test_two_secrets_with_the_same_board_get_the_same_guess():
    words = random_words(0, 80, 4)
    replies = {}
    for seed, secret in enumerate(words[::6]):
        CACHE.clear()
        for position, guess in lingo_moves(
            over(words, words[::3]), secret, Skill.BEST, Random(seed)
        ):
            assert replies.setdefault(position, guess) == guess


@pytest.mark.parametrize("effort", [Effort(200, 10**6, ((8, 8),)), Effort(10**6, 0, ((8, 8),))])
def test_a_search_short_of_room_or_work_still_makes_progress(effort):
    words = random_words(0, 200, 4)
    pool = over(words, words[::5]).vocabulary.pool(4)
    for secret in words[::20]:
        clues = ()
        for _ in range(8):
            guess = best_guess(pool, LingoPosition("____", clues), effort)
            clues += ((guess, score(secret, guess)),)
        assert guess == secret


def test_no_fit_and_contradiction_differ():
    assert OPPONENT.possible(LingoPosition("z____")) == Possible(0)
    with pytest.raises(NoWordFits):
        OPPONENT.lingo_guess(LingoPosition("z____"), Skill.EASY, Random(0))
    with pytest.raises(Contradiction):
        OPPONENT.possible(LingoPosition("z____", (("crane", "C----"),)))


def test_only_ten_words_or_fewer_are_listed():
    assert OPPONENT.possible(LingoPosition("_____")) == Possible(len(SMALL.of_length(5)))
    assert OPPONENT.possible(board("what", "at", "chat")) == Possible(2, ("what", "ghat"))


def test_a_pack_adds_its_own_words():
    pack = pickle.loads(pickle.dumps(Opponent(replace(SMALL, secrets=WordSet("zorbl")))))
    assert pack.possible(LingoPosition("z____")).words == ("zorbl",)


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize(
    "secret", ["ghat", "zzyzx", "jack-o'-lantern", "don't count the cats' hats!", "rock 'n' roll"]
)
def test_wheel_always_finishes_and_never_repeats_itself(skill, secret):
    position, rng = board(secret, ""), Random(0)
    while "_" in position.pattern:
        answer = OPPONENT.wheel_solution(position, skill, rng)
        if answer == secret:
            break
        if answer:
            assert letters_of(answer) not in position.wrong
            assert masked(answer, position.guessed) == position.pattern
            position = replace(position, wrong=(*position.wrong, letters_of(answer)))
        else:
            letter = OPPONENT.wheel_letter(position, skill, rng)
            assert letter not in position.guessed
            position = board(secret, position.guessed + letter, *position.wrong)


@pytest.mark.parametrize("skill", Skill)
def test_the_letter_comes_from_those_on_offer(skill):
    for seed in range(10):
        assert OPPONENT.wheel_letter(board("black cat", "a"), skill, Random(seed), "AEO") in "eo"
    with pytest.raises(Contradiction, match="on offer"):
        OPPONENT.wheel_letter(board("black cat", "a"), skill, Random(0), "a")


def test_on_a_phrase_it_calls_the_letter_that_pays_most():
    position = board("count chickens", "oe")
    assert OPPONENT.wheel_letter(position, Skill.BEST, Random(0)) == "c"


def test_better_skills_solve_from_less():
    secret, order = "count the chickens", "tneskiouhc"

    def letters_needed(skill):
        boards = (board(secret, order[:n]) for n in range(len(order) + 1))
        solved = (b for b in boards if OPPONENT.wheel_solution(b, skill, Random(0)) == secret)
        return len(next(solved).guessed)

    assert letters_needed(Skill.BEST) < letters_needed(Skill.NORMAL) < letters_needed(Skill.EASY)


@pytest.mark.parametrize(
    ("secret", "guessed"),
    [
        ("don't count", "tno"),
        ("the dog's lantern", "tden"),
        ("a cats' hat", "acht"),
        ("i'm back", "b"),
    ],
)
def test_apostrophes_and_small_words_are_understood(secret, guessed):
    assert OPPONENT.wheel_best_solution(board(secret, guessed)) == secret


def test_a_failed_solution_steers_the_next_letter_and_the_next_try():
    position = board("jack-o'-lantern", "ackolnter", "backolantern")
    assert OPPONENT.wheel_letter(position, Skill.BEST, Random(0)) == "j"
    assert OPPONENT.wheel_best_solution(position) == "jack-o'-lantern"


def test_a_made_up_solution_is_never_a_blocked_word():
    position = WheelPosition("cat_", "".join(set(ALPHABET) - set("ez")))
    assert OPPONENT.wheel_best_solution(position) == "catz"
    assert OPPONENT.wheel_solution(position, Skill.BEST, Random(0)) is None
