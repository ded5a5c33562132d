"""Resident memory, as Linux reports it."""

from pathlib import Path


def megabytes(pid: int, measure: str = "VmRSS") -> float:
    """`VmHWM` gives the process's peak."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{measure}:")[2].split()[0]) / 1024
