"""What was measured, and the table of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from statistics import median_low

from benchmarks.surface.stopwatch import Times
from tests.harness.meter import Cost

TARGET_MS = 20
TARGET_GROWTH = 1.5
NOISE_MS = 1
"""A smaller difference is not called growth."""


@dataclass
class Figures:
    """Of one step, from each round."""

    first: float = 0
    warm: list[Times] = field(default_factory=list)
    cost: Cost = field(default_factory=Cost)

    def add(self, measured: Times | Cost, *, is_first: bool) -> None:
        if isinstance(measured, Cost):
            self.cost = measured
        elif is_first:
            self.first = measured.cpu
        else:
            self.warm.append(measured)

    @property
    def prominence(self) -> tuple[object, ...]:
        """Chance may leave a step out of some rounds, so those that were in all come first."""
        return len(self.warm), bool(self.cost.queries), self.median()

    def median(self, name: str = "cpu") -> float:
        return median_low([getattr(times, name) for times in self.warm] or [0])


Key = tuple[str, str]
"""An item and a scene."""
Results = dict[Key, Figures]

COLUMNS = {
    "loop held": lambda figures: f"{figures.median('hold'):.1f}",
    "workers": lambda figures: f"{figures.median('workers'):.0f}",
    "queries": lambda figures: f"{figures.cost.queries}",
    "rows or steps": lambda figures: f"{figures.cost.visited}",
    "KB read": lambda figures: f"{figures.cost.read / 1000:.0f}",
    "KB written": lambda figures: f"{figures.cost.written / 1000:.0f}",
}


def table(by_size: Mapping[str, Results], *, every_scene: bool) -> Iterator[str]:
    """Worst first. Each item is shown in the scene where it is furthest from a target."""
    base = "usual" if "usual" in by_size else next(iter(by_size))
    larger = [size for size in by_size if size not in ("small", base)]

    def of(size: str, key: Key) -> Figures:
        return by_size[size].get(key) or Figures()

    def excess(key: Key) -> tuple[float, float]:
        """Its CPU and its growth, each as a share of the target."""
        usual = of(base, key).median()
        most = max((of(size, key).median() for size in larger), default=0)
        grows = usual and most > max(usual + NOISE_MS, usual * TARGET_GROWTH)
        return usual / TARGET_MS, most / usual / TARGET_GROWTH if grows else 0

    def row(key: Key) -> list[str]:
        slowness, growth = excess(key)
        is_the_bots = of(base, key).median("hold")  # the target is not for whole processes
        return [
            "SLOW" if slowness > 1 and is_the_bots else "",
            f"x{growth * TARGET_GROWTH:.1f}" if growth else "",
            *(f"{of(size, key).median():.1f}" for size in by_size),
            f"{of(base, key).first:.0f}",
            *("/".join(show(of(s, key)) for s in (base, *larger)) for show in COLUMNS.values()),
            f"{key[0]} [{key[1]}]",
        ]

    worst = {}
    for key in sorted(by_size[base], key=lambda key: max(excess(key)), reverse=True):
        worst.setdefault(key if every_scene else key[0], key)
    rows = [["", "", *by_size, "first", *COLUMNS, ""], *map(row, worst.values())]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield f"CPU is in ms. From the loop on, the columns are for {'/'.join((base, *larger))}."
    for *cells, name in rows:
        yield "  ".join([*map(str.rjust, cells, widths), name])
