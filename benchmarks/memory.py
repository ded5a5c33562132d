"""Resident memory, as Linux reports it."""

from pathlib import Path

from tests.harness.process import Process


def megabytes(pid: int, measure: str = "VmRSS") -> float:
    """`VmHWM` gives the process's peak."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{measure}:")[2].split()[0]) / 1024


def bot_and_workers(process: Process) -> tuple[float, float]:
    return megabytes(process.child.pid), sum(map(megabytes, process.workers()))
