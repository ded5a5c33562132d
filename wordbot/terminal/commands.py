"""`play`, `solve` and `bench`. Each imports what it needs, so that `wordbot` starts quickly."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wordbot.engine.guessers.skill import Skill
from wordbot.engine.options import Kind, Mode, Options, Rules
from wordbot.engine.wedges import MAX_ROUNDS
from wordbot.terminal.errors import clean_exit, fail
from wordbot.terminal.parameters import (
    Bots,
    BotSkill,
    Dictionary,
    Fast,
    Hard,
    LingoLength,
    PickerName,
    Players,
    Secrets,
    Seed,
    WheelLength,
    choice,
    number,
)

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
play = typer.Typer(help="Play at the keyboard, with no Discord token.", no_args_is_help=True)
app.add_typer(play, name="play")


@play.command()
def lingo(
    length: LingoLength = None,
    player: Players = None,
    bots: Bots = 0,
    skill: BotSkill = None,
    picker: PickerName = None,
    hard: Hard = False,
    first_letter: Annotated[
        bool, typer.Option("--first-letter", help="Start with the first letter showing.")
    ] = False,
    attempts: Annotated[int | None, number("--attempts", 1, None, "Guesses allowed.")] = None,
    dictionary: Dictionary = None,
    secrets: Secrets = None,
    seed: Seed = None,
    fast: Fast = False,
) -> None:
    """Guess whole words, and learn which letters are right."""
    options = Options(
        Kind.LINGO,
        length=length,
        attempts=attempts,
        hard=hard,
        first_letter=first_letter,
        bots=bots,
        skill=skill or Skill.NORMAL,
    )
    _play(options, dictionary, secrets, players=player or (), picker=picker, seed=seed, fast=fast)


@play.command()
def wheel(
    rules: Annotated[
        Rules, typer.Option(help="One word, or phrases and money.", **choice("--rules", Rules))
    ] = Rules.CLASSIC,
    length: WheelLength = None,
    player: Players = None,
    bots: Bots = 0,
    skill: BotSkill = None,
    picker: PickerName = None,
    misses: Annotated[int | None, number("--misses", 1, None, "Misses that lose the game.")] = None,
    rounds: Annotated[
        int | None, number("--rounds", 1, MAX_ROUNDS, "Rounds in the show (default 3).")
    ] = None,
    dictionary: Dictionary = None,
    secrets: Secrets = None,
    seed: Seed = None,
    fast: Fast = False,
) -> None:
    """Guess a letter at a time, or spin for money with --rules show."""
    options = Options(
        Kind.WHEEL,
        rules,
        length=length,
        misses=misses,
        rounds=rounds or Options.rounds,
        bots=bots,
        skill=skill or Skill.NORMAL,
    )
    given = {"length": length, "misses": misses, "rounds": rounds}
    _refuse(f"--rules {rules}", **{name: given[name] for name in options.unused})
    _play(options, dictionary, secrets, players=player or (), picker=picker, seed=seed, fast=fast)


@play.command()
def challenge(
    word: Annotated[str | None, typer.Argument(help="Your secret. Asked for if left out.")] = None,
    game: Annotated[
        Kind, typer.Option(help="Whole words, or letters.", **choice("--game", Kind))
    ] = Kind.WHEEL,
    skill: BotSkill = None,
    strategy: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="A Wheel strategy, such as revealed, in place of a skill."
        ),
    ] = None,
    unlisted: Annotated[
        bool, typer.Option("--unlisted", help="Accept a Wheel word that the dictionary lacks.")
    ] = False,
    length: WheelLength = None,
    hard: Hard = False,
    dictionary: Dictionary = None,
    secrets: Secrets = None,
    seed: Seed = None,
    fast: Fast = False,
) -> None:
    """Pick a word, and watch the computer guess it."""
    options = Options(
        game, mode=Mode.CHALLENGE, length=length, hard=hard, skill=skill or Skill.BEST
    )
    if game is Kind.LINGO:
        _refuse("--game lingo", strategy=strategy, unlisted=unlisted)
    else:
        _refuse("--game wheel", hard=hard)
    if strategy is not None:
        _refuse("--strategy", skill=skill)
    if (length or 0) > options.max_length:
        fail(f"--length can be at most {options.max_length} in {game.title()}.")
    request = {"word": word, "strategy": strategy, "unlisted_ok": unlisted}
    _play(options, dictionary, secrets, seed=seed, fast=fast, **request)


# A status such as ---a- looks like an option.
@app.command(context_settings={"ignore_unknown_options": True})
def solve(
    position: Annotated[
        list[str] | None,
        typer.Argument(
            help="Lingo: guesses and statuses, as in gulag GU-a-. "
            "Wheel: the board and the letters tried, as in __at ef. Asked for if left out."
        ),
    ] = None,
    guessed: Annotated[str, typer.Option(metavar="LETTERS", help="Wheel letters tried.")] = "",
    length: LingoLength = None,
    hard: Hard = False,
    dictionary: Dictionary = None,
    secrets: Secrets = None,
) -> None:
    """Find the best next move in a Lingo or Wheel position."""
    with clean_exit():
        from wordbot.terminal.console import Terminal
        from wordbot.terminal.solving import Solver
        from wordbot.terminal.word_files import WordFiles

        lexicon = WordFiles(dictionary, secrets).lexicon()
        Solver(lexicon, Terminal(), length, hard, guessed).run(position or ())


@app.command()
def bench(
    game: Annotated[
        Kind, typer.Argument(help="The game.", **choice("The game", Kind))
    ] = Kind.WHEEL,
    strategy: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Repeat it, or use commas. Default: all of the game's."),
    ] = None,
    dictionary: Dictionary = None,
    secrets: Secrets = None,
    length: Annotated[int | None, number("--length", 1, None, "Only words this long.")] = None,
    sample: Annotated[int | None, number("--sample", 1, None, "Play only this many.")] = None,
    seed: Annotated[int, number("--seed", 0, None, "Chooses the sample.")] = 0,
    hard: Hard = False,
    opener: Annotated[str | None, typer.Option(metavar="WORD", help="Lingo's first guess.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Compare the computer's strategies on a word list."""
    if game is Kind.WHEEL:
        _refuse("Wheel", hard=hard, opener=opener)
    with clean_exit():
        from wordbot.terminal.bench import Bench, read_strategies
        from wordbot.terminal.word_files import WordFiles

        strategies = read_strategies(game, strategy or ())
        words = WordFiles(dictionary, secrets).unfiltered()
        Bench(game, strategies, length, sample, seed, hard, opener).run(*words, as_json=as_json)


def _refuse(setting: str, **options: object) -> None:
    """An option that would be ignored is more likely a mistake than a wish."""
    for name, value in options.items():
        if value:
            fail(f"--{name} does not go with {setting}.")


def _play(options: Options, dictionary: Path | None, secrets: Path | None, **request: Any) -> None:
    with clean_exit():
        from wordbot.terminal.console import Terminal
        from wordbot.terminal.starting import Request, sit_down
        from wordbot.terminal.word_files import WordFiles

        lexicon = WordFiles(dictionary, secrets).lexicon()
        sit_down(Request(options, **request), lexicon, Terminal()).run()
