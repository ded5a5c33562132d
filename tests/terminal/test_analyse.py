def test_a_game_is_analysed_on_request(wordbot):
    typed = ("spray", "HINT", "stunk", "guava")
    printed = wordbot("play lingo --analyse", *typed, secrets="guava").output
    analysis = printed.split("\nAnalysis\n")[1]
    assert analysis.startswith("You · skill ") and "Turning point: " in analysis
    assert "2. Hint: G · " in analysis and "Left: GUAVA" in analysis
    assert "STUNK uses S, which SPRAY had already ruled out." in analysis
    assert "\x1b" not in analysis and "**" not in analysis


def test_a_challenge_explains_its_word(wordbot):
    printed = wordbot("play challenge fills --game lingo --analyse").output
    assert "What made FILLS hard" in printed and "familiar words fit •ILLS" in printed


def test_with_no_move_there_is_nothing_to_analyse(wordbot):
    assert "no move to analyse" in wordbot("play lingo --analyse", "QUIT").output
