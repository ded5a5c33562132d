"""List what a language's built lists refuse among its most frequent tokens, for labelling.

    python -m scripts.missing_words CODE HALF [--sample]

The tokens fall into two halves by a fixed hash. Label one and improve the rules; a sample of the
other then shows how well that carries over. Needs scripts/languages/requirements.txt.
"""

import argparse
import hashlib
import textwrap
from itertools import islice
from random import Random

from scripts.languages.sources import SOURCES
from scripts.languages.usage import frequencies
from wordbot.content import load_lexicon
from wordbot.engine.words.language import Language

MOST_FREQUENT = 40_000
SAMPLE = 2_000


def half_of(language: Language, half: int) -> list[str]:
    """Those of the most frequent tokens of two or more tiles that are in half 1 or 2."""
    tokens = (
        token
        for token in frequencies(language.code)
        if token.isalpha() and len(tiles := language.fold(token)) > 1 and language.is_word(tiles)
    )
    return [
        token
        for token in islice(tokens, MOST_FREQUENT)
        if hashlib.sha256(token.encode()).digest()[0] % 2 + 1 == half
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="List the frequent tokens that are refused.")
    parser.add_argument("code", choices=["en", *SOURCES])
    parser.add_argument("half", type=int, choices=[1, 2])
    parser.add_argument("--sample", action="store_true", help=f"of {SAMPLE:,} random tokens only")
    args = parser.parse_args()
    lexicon = load_lexicon(language=args.code)
    fold = lexicon.language.fold
    tokens = half_of(lexicon.language, args.half)
    if args.sample:
        tokens = Random(0).sample(tokens, SAMPLE)
    refused = [token for token in tokens if fold(token) not in lexicon]
    missing = [token for token in refused if fold(token) not in lexicon.blocked]
    print(
        f"{len(tokens):,} tokens: {len(tokens) - len(refused):,} accepted,",
        f"{len(refused) - len(missing):,} blocked, {len(missing):,} missing",
    )
    print(textwrap.fill(" ".join(missing), 100))


if __name__ == "__main__":
    main()
