"""Old import paths, and the import hook that serves them."""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

ALIASES: dict[str, tuple[str, ...]] = {
    "discord_ui.analysis": ("discord_ui.features.analysis",),
    "discord_ui.board_screen": ("compat.deprecated", "discord_ui.games.presenter"),
    "discord_ui.boards": (
        "discord_ui.delivery.boards",
        "discord_ui.delivery.outbox",
        "compat.deprecated",
    ),
    "discord_ui.challenge": ("discord_ui.features.challenge",),
    "discord_ui.composing": ("compat.deprecated",),
    "discord_ui.controls": ("discord_ui.interaction.controls",),
    "discord_ui.daily": ("discord_ui.features.daily",),
    "discord_ui.daily_posts": ("discord_ui.features.daily_posts",),
    "discord_ui.direct_messages": ("discord_ui.features.direct_messages",),
    "discord_ui.errors": ("discord_ui.interaction.errors",),
    "discord_ui.game_commands": ("compat.deprecated",),
    "discord_ui.help": ("discord_ui.features.help",),
    "discord_ui.option_codes": ("discord_ui.games.option_codes",),
    "discord_ui.packs": ("discord_ui.features.packs",),
    "discord_ui.permissions": ("discord_ui.interaction.permissions",),
    "discord_ui.playing": ("discord_ui.games.playing",),
    "discord_ui.preferences": ("discord_ui.features.preferences",),
    "discord_ui.privacy": ("discord_ui.features.privacy",),
    "discord_ui.reply": ("discord_ui.interaction.reply",),
    "discord_ui.screen": ("discord_ui.interaction.screen",),
    "discord_ui.settings": ("discord_ui.features.settings",),
    "discord_ui.starting": ("discord_ui.games.starting",),
    "discord_ui.stats": ("discord_ui.features.stats", "discord_ui.features.leaderboard"),
    "discord_ui.styles": ("discord_ui.interaction.styles",),
    "discord_ui.time_zones": ("discord_ui.features.time_zones",),
    "engine.analysis": ("engine.guessers.analyser",),
    "engine.board": ("engine.wheel.board",),
    "engine.card": ("engine.lingo.card",),
    "engine.computer": ("engine.guessers.moves", "engine.prompt", "compat.deprecated"),
    "engine.daily": ("engine.lingo.daily",),
    "engine.dealing": ("engine.setup",),
    "engine.guessers.positions": (
        "engine.lingo.position",
        "engine.wheel.position",
        "engine.guessers.possible",
        "engine.guessers.openings",
    ),
    "engine.guessers.skill": ("engine.skill",),
    "engine.lexicon": ("engine.words.lexicon",),
    "engine.lingo_show": ("engine.lingo.show",),
    "engine.options": ("engine.lingo.classic", "engine.wheel.classic"),
    "engine.puzzles": ("engine.words.puzzles",),
    "engine.review": ("engine.guessers.analysis",),
    "engine.scoring": ("engine.lingo.scoring", "engine.words.secret"),
    "engine.secret": ("engine.words.secret",),
    "engine.typed": ("engine.words.parsing", "engine.lingo.classic"),
    "engine.wedges": ("engine.wheel.wedges",),
    "engine.wheel_round": ("engine.wheel.round",),
    "engine.wheel_show": ("engine.wheel.show",),
    "render.analysis_text": ("compat.deprecated",),
    "render.board_text": ("compat.deprecated",),
    "render.daily_text": ("render.lingo.daily_results",),
    "render.figure": ("render.wheel.figure",),
    "render.pictures": (
        "render.lingo.picture",
        "render.lingo.show_picture",
        "render.wheel.picture",
        "render.wheel.spin",
        "render.pictures.distribution",
        "compat.deprecated",
    ),
    "render.pictures.analysis": ("render.analysis.chart", "compat.deprecated"),
    "render.pictures.lingo": ("render.lingo.picture",),
    "render.pictures.lingo_show": ("render.lingo.show_picture",),
    "render.pictures.spin": ("render.wheel.spin",),
    "render.pictures.stickman": ("render.wheel.stickman",),
    "render.pictures.wheel": ("render.wheel.picture",),
    "render.stats_text": ("render.stats",),
    "render.status_text": ("compat.deprecated",),
    "storage.backup": ("storage.sqlite.backup",),
    "storage.games": ("storage.states", "storage.boards"),
    "storage.leaderboards": ("compat.deprecated",),
    "terminal.bench": ("terminal.solver.bench",),
    "terminal.playout": ("terminal.solver.playout",),
    "terminal.positions": ("terminal.solver.positions",),
    "terminal.solving": ("terminal.solver.solving",),
    "engine.guessers.search": (),
    "render.pictures.tiles": (),
    "terminal.computers": (),
}
"""Each released module that has moved or lost names, with the modules that have them now."""

RENAMED = {
    "engine.guessers.search": {"Option": "RankedMove"},
    "render.pictures": {"Card": "CardFace"},
    "render.pictures.tiles": {"Row": "TileRow", "Style": "TileStyle"},
    "terminal.computers": {"Computer": "ComputerPlayer", "LadderComputer": "StrategyComputer"},
}

_PREFIX = "wordbot."


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        old = fullname.removeprefix(_PREFIX)
        if old == fullname or old not in ALIASES:
            return None
        real = PathFinder.find_spec(fullname, path)
        spec = real or ModuleSpec(fullname, None)
        spec.loader = _Loader(old, spec.loader)
        return spec


class _Loader(Loader):
    """`real` loads the module if it still exists."""

    def __init__(self, old: str, real: Loader | None) -> None:
        self._old = old
        self._real = real

    def exec_module(self, module: ModuleType) -> None:
        homes = ALIASES[self._old]
        if self._real:
            module.__loader__ = self._real  # for tracebacks and `inspect`
            self._real.exec_module(module)
        elif len(homes) == 1:
            # The very same module, so that patching one patches both.
            _warn(module.__name__, homes[0])
            sys.modules[module.__name__] = import_module(_PREFIX + homes[0])
            return
        module.__getattr__ = self._find  # type: ignore[method-assign]

    def _find(self, name: str) -> object:
        new_name = RENAMED.get(self._old, {}).get(name, name)
        for home in () if name.startswith("__") else (self._old, *ALIASES[self._old]):
            names = vars(import_module(_PREFIX + home))
            if new_name in names:
                _warn(f"{_PREFIX}{self._old}.{name}", f"{home}.{new_name}")
                return names[new_name]
        raise AttributeError(f"module '{_PREFIX}{self._old}' has no attribute {name!r}")


def _warn(old: str, new: str) -> None:
    warnings.warn(f"{old} has moved to {_PREFIX}{new}.", DeprecationWarning, stacklevel=3)
