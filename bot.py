"""`python bot.py` is `wordbot run`."""

from wordbot.cli import main

if __name__ == "__main__":
    main(["run"])
