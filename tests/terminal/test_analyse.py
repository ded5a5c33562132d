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


def test_hints_keep_their_order_and_an_ungraded_move_turns_nothing(wordbot):
    printed = wordbot("play lingo --analyse", "MEANING", "HINT", "guava", secrets="guava").output
    assert "1. Hint: the meaning · " in printed and "2. Hint: G · " in printed
    assert "Turning point: move 2, where the hint" in printed


def test_a_party_is_analysed_round_by_round(wordbot):
    command = "play party --rounds 2 --games lingo --fast --analyse"
    printed = wordbot(command, "mummy", "guava", "guava", secrets="guava").output
    first, second = printed.split("\nAnalysis\n")[1].split("Round 2 · GUAVA · You")
    assert "Round 1 · GUAVA · You\n1. MUMMY" in first and "1. GUAVA" in second
