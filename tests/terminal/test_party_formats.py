def test_a_party_in_teams_gives_a_lone_player_a_computer_to_beat(wordbot):
    command = "play party --rounds 2 --games lingo --format teams --fast"
    output = wordbot(command, "guava", "guava", dictionary="guava", secrets="guava").output
    assert "Your team: 🔷 Blue" in output and "🥈 🟠 Orange · " in output
    assert "🔷 Blue (You) won the party!" in output and "⚡ Fastest solve: You" in output


def test_a_knockout_against_computers_has_a_final(wordbot):
    command = "play party --rounds 2 --games lingo --format knockout --bots 2 --fast"
    output = wordbot(command, "guava", "guava", dictionary="guava", secrets="guava").output
    assert "❌ Out, and playing on for a prize: " in output and "⚔️ The final: You, " in output
