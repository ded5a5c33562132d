def test_a_lingo_race_shows_each_status_with_its_word(wordbot):
    command = "play lingo --rules race --fast"
    output = wordbot(command, "spray", "guava", dictionary="spray guava", secrets="guava").output
    assert "== 5 letters ==" in output
    assert "- - - a -  SPRAY\nGuess 2 (" in output
    assert "G U A V A  GUAVA\n  #1 You" in output


def test_a_wheel_race_takes_whole_answers_until_its_player_quits(wordbot):
    output = wordbot("play wheel --rules race --fast", "q", "QUIT").output
    assert "Your answer (" in output and "and yours has 1." in output
    assert "You left." in output


def test_a_party_goes_from_a_word_to_a_phrase(wordbot):
    output = wordbot("play party --rounds 2 --fast", "guava", "QUIT", secrets="guava").output
    first, second = output.split("round 2 of 2")
    assert "The word was GUAVA." in first and "Your answer (" in second


def test_a_letter_can_be_bought_once(wordbot):
    output = wordbot(
        "play lingo --rules race --fast", "HINT", "HINT", "guava", secrets="guava"
    ).output
    assert "for 20 of that round's points" in " ".join(output.split())
    assert "So far: G _ _ _ _" in output and "no letter for you to buy" in output
    assert "#1 You · 230" in output


def test_a_party_announces_its_rounds_and_takes_a_difficulty_and_a_category(wordbot):
    command = "play party --rounds 2 --fast --difficulty easy --category simile"
    first, second = wordbot(command, "guava", "QUIT", secrets="guava").output.split("round 2 of 2")
    assert "Lingo · Guess the 5-letter word in 6 tries." in first and "(4:00 left)" in first
    assert "Letters turn over one by one." in second and "== Simile ==" in second


def test_a_party_refuses_an_unknown_category_with_the_list(wordbot):
    result = wordbot("play party --category cheese")
    assert result.exit_code and "Food & Drink" in result.output


def test_an_anagram_of_the_puzzle_word_is_named(wordbot):
    output = wordbot("play lingo --rules puzzle --fast", "integral", secrets="triangle").output
    assert "INTEGRAL is an anagram" in output and "The word was TRIANGLE" in output
