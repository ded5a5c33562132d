"""`python bot.py` is `wordbot run`."""

import sys

if __name__ == "__main__":
    try:
        from wordbot.cli import main

        main(["run"])
    except ModuleNotFoundError as error:
        sys.exit(f"This Python lacks {error.name}, so use `make run`, or `pip install .` first.")
