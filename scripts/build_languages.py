"""Rebuild the word lists in assets/languages/ from Debian's dictionaries and our labels.

    pip install -r scripts/languages/requirements.txt
    python -m scripts.build_languages [CODE ...]

docs/engineers/word-lists.md has the Debian packages and the rules.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from scripts.languages.files import write
from scripts.languages.lists import build
from scripts.languages.sources import SOURCES
from wordbot.engine.words.languages import language_named
from wordbot.resources import ASSETS


def rebuild(code: str, share: Path, output: Path, names: set[str]) -> None:
    language = language_named(code)
    lists = build(language, list(SOURCES[code].entries(share)), names)
    write(output / code, lists)
    print(f"{code}:", ", ".join(f"{len(words):,} {name}" for name, words in vars(lists).items()))
    lengths = Counter(len(language.fold(word)) for word in lists.secrets)
    print("  secrets by length:", ", ".join(f"{n}: {lengths[n]}" for n in sorted(lengths)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the word lists in assets/languages/.")
    parser.add_argument("codes", nargs="*", metavar="CODE", help=f"of {', '.join(SOURCES)}")
    parser.add_argument("--share", type=Path, default="/usr/share", help="where the packages are")
    parser.add_argument("--output", type=Path, default=ASSETS / "languages")
    args = parser.parse_args()
    if unknown := set(args.codes) - set(SOURCES):
        parser.error(f"no source of words for {', '.join(sorted(unknown))}")
    # Each dictionary's names help to tell the names in the others, so all are needed.
    files = {package: name for source in SOURCES.values() for package, name in source.files.items()}
    if missing := [package for package, name in files.items() if not (args.share / name).exists()]:
        sys.exit(f"Dictionaries are missing. Install them with: apt install {' '.join(missing)}")
    names = {name for source in SOURCES.values() for name in source.names(args.share)}
    for code in args.codes or SOURCES:
        rebuild(code, args.share, args.output, names)


if __name__ == "__main__":
    main()
