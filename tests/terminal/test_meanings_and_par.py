import pytest


@pytest.mark.parametrize(("game", "answer"), [("lingo", "childcare"), ("wheel", "solve childcare")])
def test_the_meaning_is_a_masked_hint_and_ends_the_game(wordbot, game, answer):
    output = wordbot(f"play {game}", "MEANING", "MEANING", answer, secrets="childcare").output
    playing, _, ending = output.partition("CHILDCARE")
    assert "Meaning: a service involving ___ for other people's ___" in playing
    assert "already showing" in playing
    assert "Meaning: a service involving care for other people's children" in ending


def test_a_challenge_opens_with_its_target_and_ends_against_par(wordbot):
    output = wordbot("play challenge strawberry --fast").output
    assert output.index("To win: cost me 6 misses.") < output.index("possible")
    assert "Par for this length is" in output and "10-letter words" in output


def test_another_dictionary_has_no_par(wordbot):
    output = wordbot("play challenge strawberry --fast", dictionary="strawberry chinchilla").output
    assert "STRAWBERRY" in output and "Par" not in output
