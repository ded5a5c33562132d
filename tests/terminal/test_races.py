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
    assert "for 40 of that round's points" in " ".join(output.split())
    assert "So far: G _ _ _ _" in output and "no letter for you to buy" in output
    assert "#1 You · 210" in output
