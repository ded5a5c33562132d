"""SimCord's wait for the bot to finish what it is doing."""

import simcord


class Env(simcord.Env):
    async def _settle_internal(self, *, idle=None, **options):
        """SimCord sees at once that a task has ended, but must poll to see that one has gone back
        to sleep. At its own 50 ms, that would be most of a test's time.
        """
        await super()._settle_internal(idle=0.002, **options)
