"""The words around a board: its title, the latest news, who is playing and what is due."""

from wordbot.engine.events import Event, Happening
from wordbot.engine.game import Game, Phase
from wordbot.engine.guessers.positions import Possible
from wordbot.engine.lingo import Lingo
from wordbot.engine.lingo_show import TEAMS, LingoShow
from wordbot.engine.options import Mode, Pace, Rules, Turns
from wordbot.engine.seating import is_computer
from wordbot.engine.wheel import Wheel
from wordbot.engine.wheel_round import VOWEL_PRICE, Stage
from wordbot.engine.wheel_show import BONUS_PRIZE, WheelShow
from wordbot.render.markdown import VOICE, bold, countdown, name, small
from wordbot.render.narration import (
    TEAM_NAMES,
    counted,
    money,
    narrate,
    picks_wanted,
    shortages,
    verdict,
)
from wordbot.render.notation import letters

_PLAYERS_LISTED = 10
_NEWS_LINES = 3
# The board itself shows these.
_NOT_NEWS = (Happening.GUESSED, Happening.BEGAN, Happening.BONUS_LETTER)
_SOON_STALE = (*_NOT_NEWS, Happening.JOINED, Happening.SEATED_TO_WAIT, Happening.LEFT)
_PUZZLE_ENDS = (Happening.ROUND_WON, Happening.ROUND_LOST)


def heading(game: Game) -> str:
    options = game.options
    title = options.kind.title()
    if options.mode is Mode.DAILY:
        title = f"Daily {title}"
    elif options.mode is Mode.CHALLENGE:
        title += " challenge"
    elif options.rules is Rules.SHOW:
        title += " show"
    details = _progress(game) + _variations(game)
    return " · ".join([bold(title), *details])


def status(game: Game, possible: Possible | None = None) -> str:
    if game.outcome:
        lines = [*_news(game.latest), *_standings(game), _flagged(verdict(game, VOICE))]
    elif game.phase is Phase.LOBBY:
        lines = _standings(game)
    else:
        lines = [*_news(game.latest, game.earlier), *_standings(game)]
        if isinstance(game.contest, WheelShow):
            lines += map(bold, shortages(game.contest))
        if possible:
            lines.append(_possibilities(possible))
        lines.append(_prompt(game))
    return "\n".join(lines).rstrip()


def _flagged(ending: str) -> str:
    """A computer's name brings an emoji of its own."""
    return f"🏁 {ending}" if ending[0].isascii() else ending


def _progress(game: Game) -> list[str]:
    match game.contest:
        case Lingo(limit=int(limit)) as lingo if not game.outcome:
            return [f"{len(lingo.answer)} letters", f"guess {len(lingo.attempts) + 1} of {limit}"]
        case Lingo() | Wheel() as classic:
            return [f"{len(classic.answer)} letters"]
        case LingoShow() as show if game.begun:
            return [f"word {show.word_number} of {len(show.words)}"]
        case WheelShow() as show if show.in_bonus:
            return [f"bonus round for {money(BONUS_PRIZE)}"]
        case WheelShow() as show if show.in_tie_break:
            return ["tie-break"]
        case WheelShow(round=number, rounds=rounds):
            return [f"round {number} of {rounds}" if game.begun else counted(rounds, "round")]
    return []


def _variations(game: Game) -> list[str]:
    options = game.options
    notes = {
        "hard mode": isinstance(game.contest, Lingo) and game.contest.hard,
        "solo": options.turn_order is Turns.SOLO and options.mode is Mode.REGULAR,
        "slow pace": options.pace is Pace.SLOW,
        f"by {name(game.starter)}": game.picker is not None,
        f"{options.skill} skill": options.mode is Mode.CHALLENGE,
        "assisted": game.assisted,
    }
    return [note for note, applies in notes.items() if applies]


def _news(latest: tuple[Event, ...], earlier: tuple[Event, ...] = ()) -> list[str]:
    """All that has just happened, after enough of what came before to follow a quick game."""
    # A lost word takes its last guess off the board with it.
    board_gone = any(event.what is Happening.ROUND_LOST for event in latest)
    fresh = [narrate(e, VOICE) for e in latest if board_gone or e.what not in _NOT_NEWS]
    room = max(0, _NEWS_LINES - len(fresh))
    # Of a puzzle that has left the board, only its result is still of interest.
    ends = [i for i, event in enumerate((*earlier, *latest)) if event.what in _PUZZLE_ENDS]
    recent = earlier[max(ends, default=0) :][-room:] if room else ()
    return [small(narrate(e, VOICE)) for e in recent if e.what not in _SOON_STALE] + fresh


def _standings(game: Game) -> list[str]:
    contest, seating = game.contest, game.seating
    if isinstance(contest, LingoShow):
        return _quoted([_team_line(game, contest, team) for team in TEAMS])
    if isinstance(contest, WheelShow) and game.begun:
        by_money = sorted(seating.players, key=lambda player: -contest.banks.get(player, 0))
        players = by_money if game.outcome else seating.players
        if game.current is not None and len(players) > _PLAYERS_LISTED:
            # Whoever has the turn must see their own money.
            start = players.index(game.current)
            players = players[start:] + players[:start]
        return _quoted(_shortened([_money_line(game, contest, player) for player in players]))
    if game.phase is Phase.LOBBY:
        return [f"{bold('Players:')} {_roster(game, seating.players)}"]
    if len(seating.seats) > 1 and not game.outcome:
        return [small(f"Players: {_roster(game, seating.players)}")]
    return []


def _quoted(lines: list[str]) -> list[str]:
    """The blank line keeps what follows out of the quote."""
    return [*(f"> {line}" for line in lines), ""]


def _team_line(game: Game, show: LingoShow, team: int) -> str:
    line = f"{bold(TEAM_NAMES[team])} {_roster(game, game.seating.team(team))}"
    if not game.begun:
        return line
    needed = show.cards[team].balls_needed
    card = f"{needed} to go" if needed else "a full line"
    return f"{line} · {counted(show.solved[team], 'word')} · {card}"


def _money_line(game: Game, show: WheelShow, player: int) -> str:
    banked = money(show.banks.get(player, 0))
    if game.outcome or show.in_bonus:
        return f"{_seat(game, player)} {bold(banked)}"
    return f"{_seat(game, player)} {bold(money(show.purses.get(player, 0)))} · bank {banked}"


def _roster(game: Game, players: list[int]) -> str:
    return ", ".join(_shortened([_seat(game, player) for player in players])) or "nobody yet"


def _shortened(entries: list[str]) -> list[str]:
    more = len(entries) - _PLAYERS_LISTED
    return [*entries[:_PLAYERS_LISTED], f"and {more} more"] if more > 0 else entries


def _seat(game: Game, player: int) -> str:
    seat = game.seating[player]
    note = "benched" if seat.benched else seat.skill
    return f"{name(player)} ({note})" if note else name(player)


def _possibilities(possible: Possible) -> str:
    if not possible.count:
        return "No word that I know fits, so I'm going by letter patterns."
    listed = f": {', '.join(possible.words)}" if possible.words else "."
    return f"{bold(counted(possible.count, 'possible word'))}{listed}"


def _prompt(game: Game) -> str:
    player = game.current
    if game.phase is Phase.PAUSED:
        return "⏸️ Paused: everyone is away. Play or tap Join to carry on."
    if player is not None and is_computer(player):
        return f"{name(player)} is thinking…"
    if player is None or game.options.turn_order is Turns.OPEN:
        return "👉 Anyone can guess."
    if game.options.mode is Mode.DAILY:
        return "👉 Your guess."
    clock = f" Time's up {countdown(game.turn_deadline)}." if game.turn_deadline else ""
    return f"👉 {name(player)}, your turn: {_task(game, player)}{clock}"


def _task(game: Game, player: int) -> str:
    match game.contest:
        case LingoShow(stealing=True):
            return "one guess to steal the word!"
        case LingoShow(lingo=lingo):
            return f"attempt {len(lingo.attempts) + 1} of {lingo.limit}."
        case Lingo():
            return "guess a word."
        case Wheel():
            return "tap a letter, or solve."
        case WheelShow() as show:
            return _show_task(show, player)


def _show_task(show: WheelShow, player: int) -> str:
    match show.stage:
        case Stage.CALL:
            return f"call a consonant for {money(show.stake)} each."
        case Stage.BONUS_SOLVE:
            return "one try to solve it!"
        case Stage.BONUS_PICK:
            so_far = f" So far: {letters(show.picks)}." if show.picks else ""
            return f"R S T L N E are free. Pick {picks_wanted(show)}.{so_far}"
    buy = f", buy a vowel ({money(VOWEL_PRICE)})" if show.callable_letters(player) else ""
    if not show.consonants_remain:
        return f"solve{buy} or pass."
    return f"spin{buy} or solve."
