"""Playing whichever game a definition describes, on Discord or at the keyboard."""

from tests.harness.racing import CARD_PAUSE
from tests.harness.stored import stored_game
from wordbot.engine.actions import Solve
from wordbot.features.games.presenters import PRESENTERS
from wordbot.terminal.console import Terminal
from wordbot.terminal.starting import Request, sit_down


def newest_game(world):
    return stored_game(world.sql)


def winning_try(game, player):
    """A secret that the player has yet to find."""
    contest = getattr(game.contest, "race_in_hand", game.contest)
    if len(contest.secrets) == 1:
        return contest.answer.text
    boards = contest.boards_of(player) if game.flow.has_own_boards else contest
    return (boards.unsolved or boards.boards)[0].secret.text


def start_command(definition):
    """The name and the options of the command that its leaderboard advises."""
    words = PRESENTERS[definition.name].start_command(definition).removeprefix("/").split()
    options = dict(word.split(":") for word in words if ":" in word)
    options = {name: int(text) if text.isdigit() else text for name, text in options.items()}
    return " ".join(word for word in words if ":" not in word), options


async def play_on_discord(world, definition, word, **options):
    """Ann plays it to its end, with `word` if she must give one. Gives the game and its board."""
    name, advised = start_command(definition)
    await world.slash(world.ann, name, **options | advised)
    if definition.computer_only:
        await world.dm(world.ann, word)
    assert newest_game(world).definition is definition
    title = f"**{definition.title}**"
    for _step in range(200):
        game = newest_game(world)
        board = [message for message in world.messages() if message.text.startswith(title)][-1]
        if game.outcome:
            return game, board
        await tap_something_useful(world, board)
        if game.flow.has_own_boards:
            await world.wait(CARD_PAUSE)
    raise AssertionError(f"The game does not end: {board}")


async def tap_something_useful(world, board):
    game = newest_game(world)
    if game.computer_to_move or (game.flow.has_own_boards and game.begun and not game.is_running):
        return await world.wait(5)
    if list(board.buttons) == ["Give up"]:  # the last puzzle is still on view
        return await world.wait(5)
    if "Begin" in board.buttons:
        return await world.tap(world.ann, "Begin", board)
    if form := next((label for label in ("Guess", "Solve") if label in board.buttons), None):
        return await world.fill(world.ann, form, winning_try(game, world.ann.id), on=board)
    return await world.tap(world.ann, next(iter(board.buttons)), board)


def play_at_the_keyboard(definition, lexicon, word, bonus_picks):
    """Every answer is right. Gives the finished game."""
    terminal, picks = Terminal(), iter(bonus_picks)
    request = Request(definition.defaults, word=word, seed=1, fast=True)
    sitting = sit_down(request, lexicon, terminal)

    def answer(prompt):
        game = sitting.game
        if not game.flow.has_own_boards and Solve in game.legal_moves(game.current):
            return f"solve {game.contest.answer.text}"
        return next(picks) if prompt.startswith("Pick") else winning_try(game, game.starter)

    terminal.ask = answer
    sitting.run()
    return sitting.game
