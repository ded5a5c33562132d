"""The backups that wordbot makes by itself. They are the only ones that it ever deletes.

Each name has the number of daily backups made up to then. Their order and age go by that number,
so a wrong clock can neither expire them early nor keep them for ever.
"""

import errno
import filecmp
import re
import shutil
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from wordbot.database.errors import UnusableDatabase
from wordbot.database.sqlite.backup import STAMP, back_up, backups_folder, dated_name, files_of
from wordbot.database.sqlite.drafts import clear_drafts

FAILURE_NOTE = "backup failure"
"""Why the last daily backup failed, or empty."""

_LEAST_DAYS_TO_UNDO = 7
_LEAST_ROOM_LEFT = 100 * 2**20


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"


@dataclass(frozen=True, order=True)
class Copy:
    number: int
    made: datetime
    occasion: Occasion
    path: Path


class Shelf:
    """Any method may raise `OSError`, and one that copies raises what `back_up` does."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._stem = database.name.removesuffix(".db")
        self.folder = backups_folder(database)

    def copies(self, *occasions: Occasion) -> list[Copy]:
        """Oldest first."""
        pattern = re.compile(
            rf"{re.escape(self._stem)}-auto-(\d+)-({'|'.join(occasions or Occasion)})"
            r"-(\d{8}-\d{6})(_\d+)?\.db"
        )
        return sorted(
            Copy(int(name[1]), _read_stamp(name[3]), Occasion(name[2]), file)
            for file in self.folder.glob("*.db")
            if (name := pattern.fullmatch(file.name))
        )

    def new_name(self, occasion: Occasion, now: datetime) -> Path:
        number = self._last_number() + (occasion is Occasion.DAILY)
        return dated_name(self.folder, f"{self._stem}-auto-{number:04}-{occasion}", now)

    async def back_up_for_the_day(self, now: datetime) -> Path | None:
        """None if that date has its backup."""
        if now.astimezone(UTC).date() in {copy.made.date() for copy in self.copies(Occasion.DAILY)}:
            return None
        self.require_room()
        await back_up(self._database, made := self.new_name(Occasion.DAILY, now))
        return made

    async def back_up_for_an_upgrade(self) -> Path:
        """Only if that leaves room for the upgrade's two logs, each up to the file's size."""
        self._require_free(3 * self._size())
        earlier = self.copies(Occasion.UPGRADE)
        await back_up(self._database, made := self.new_name(Occasion.UPGRADE, datetime.now(UTC)))
        # An upgrade that fails at every restart must not fill the disk.
        for copy in earlier:
            if filecmp.cmp(copy.path, made, shallow=False):
                made.unlink()
                return copy.path
        return made

    def require_database(self) -> None:
        """Raises `UnusableDatabase` if it is gone: an empty one's backups would replace these."""
        is_there = self._database.exists() and self._database.stat().st_size
        if not is_there and (copies := self.copies()):
            newest = (self.copies(Occasion.DAILY) or copies)[-1]
            raise UnusableDatabase(
                f"The database {self._database} is missing or empty, but it has backups, so put "
                f"it back or run `wordbot restore {newest.path}`. To start afresh, move "
                f"{self.folder} away."
            )

    def require_room(self) -> None:
        """For a backup, and after that for the database to double."""
        size = self._size()
        self._require_free(size + max(size, _LEAST_ROOM_LEFT))

    def expire(self, keep: int) -> None:
        """Keep that many daily backups, and any other until as many have followed it."""
        last = self._last_number()
        for copy in self.copies():
            days = keep if copy.occasion is Occasion.DAILY else max(keep, _LEAST_DAYS_TO_UNDO)
            if last - copy.number >= days:
                for log in files_of(copy.path)[1:]:
                    log.unlink(missing_ok=True)
                copy.path.unlink(missing_ok=True)

    def clear_drafts(self) -> None:
        """What an interrupted backup or restore left."""
        clear_drafts(self.folder)
        clear_drafts(self._database.resolve().parent)

    def _size(self) -> int:
        return sum(file.stat().st_size for file in files_of(self._database) if file.exists())

    def _require_free(self, needed: int) -> None:
        free = shutil.disk_usage(self.folder if self.folder.exists() else self.folder.parent).free
        if free < needed:
            shortage = f"{free // 2**20:,} MB is free, and it needs {needed // 2**20:,} MB"
            raise OSError(errno.ENOSPC, f"{shortage} so as not to fill the disk")

    def _last_number(self) -> int:
        return max((copy.number for copy in self.copies()), default=0)


def _read_stamp(text: str) -> datetime:
    return datetime.strptime(text, STAMP).replace(tzinfo=UTC)
