from hypothesis import given
from hypothesis import strategies as st

from wordbot.content import load_lexicon
from wordbot.engine.guessers.words.weighted import WeightedWords
from wordbot.engine.words.packed import PackedWords


def test_packed_words_answer_as_a_plain_set_does():
    lexicon = load_lexicon()
    plain, packed = lexicon.secrets, PackedWords(lexicon.secrets)
    assert (len(packed), packed.words()) == (len(plain), plain.words())
    for length in range(25):
        assert tuple(packed.of_length(length)) == plain.of_length(length)
    tried = [*plain, *lexicon.valid.of_length(4), "", "aaaaa", "zzzzz", "gua a", "guavá", 5]
    assert [word in packed for word in tried] == [word in plain for word in tried]
    fives, expected = packed.of_length(5), plain.of_length(5)
    assert [fives[i] for i in range(-len(fives), len(fives))] == [*expected] * 2


WEIGHTS = st.dictionaries(st.text("abc", min_size=2, max_size=2), st.integers(0, 64))


@given(WEIGHTS, WEIGHTS)
def test_merged_words_stay_sorted_and_keep_the_greater_weight(ours, theirs):
    merged = WeightedWords.of(2, ours) | WeightedWords.of(2, theirs)
    expected = [(w.encode(), max(ours.get(w, 0), theirs.get(w, 0))) for w in sorted(ours | theirs)]
    assert list(zip(merged.spellings, merged.weights, strict=True)) == expected
