from typer.testing import CliRunner

from wordbot.cli import app


def play(tmp_path, *flags, typed=""):
    secrets = tmp_path / "secrets.txt"
    secrets.write_text("guava\nchide")
    command = ["play", "lingo", "--secrets", str(secrets), "--fast", "--seed", "1", *flags]
    return CliRunner().invoke(app, command, input=typed, catch_exceptions=False)


def test_two_boards_are_shown_abreast_and_each_is_analysed(tmp_path):
    printed = play(tmp_path, "--boards", "2", "--analyse", typed="crane\nchide\nguava\n").output
    (row,) = [line for line in printed.splitlines() if line.endswith("  CRANE")]
    assert "- - A - -" in row and "C - - - E" in row
    assert "You won in 3 guesses!" in printed
    assert {"GUAVA", "CHIDE"} <= set(printed.split("Analysis")[1].splitlines())


def test_other_counts_and_rules_are_refused(tmp_path):
    assert "--boards must be 1 or 2 or 4" in play(tmp_path, "--boards", "3").output
    show = play(tmp_path, "--boards", "2", "--rules", "show")
    assert "--boards does not go with --rules show" in show.output
