"""Rate limits, and the headers that announce them."""

import math
import time
from collections import deque

from tests.harness.loopback.refusals import Refused

_WEBHOOK_SECONDS = 2
_REACTION_SECONDS = 0.25


class Limits:
    def __init__(self, conditions):
        self._conditions = conditions
        self._last_second = deque()
        self._windows = {}
        """When each bucket's window ends, and how much of it is used."""

    def admit(self, request, headers):
        """Count the request or raise a 429, adding its bucket's state to `headers` either way."""
        conditions = self._conditions
        if request.counts and conditions.global_limit is not None:
            self._admit_globally(request.at)
        match request.method, *request.path.strip("/").split("/"):
            case _, "channels", key, "messages", _, "reactions", *_:
                bucket = "reactions", key, conditions.reaction_limit, _REACTION_SECONDS
            case "POST" | "PATCH" | "DELETE", "channels", key, "messages", *_:
                bucket = "messages", key, conditions.channel_limit, conditions.channel_seconds
            case _, "webhooks", _, key, *_:
                bucket = "webhook", key, conditions.webhook_limit, _WEBHOOK_SECONDS
            case _:
                return
        self._admit_to_bucket(*bucket, request.at, headers)

    def _admit_globally(self, now):
        # A sliding window: what passes it passes wherever Discord's own seconds begin.
        while self._last_second and self._last_second[0] <= now - 1:
            self._last_second.popleft()
        if len(self._last_second) >= self._conditions.global_limit:
            raise Refused.rate_limited(self._last_second[0] + 1 - now, "global")
        self._last_second.append(now)

    def _admit_to_bucket(self, name, key, limit, seconds, now, headers):
        if limit is None:
            return
        end, used = self._windows.get((name, key), (now, 0))
        if end <= now:
            end, used = now + seconds, 0
        wait = math.ceil((end - now) * 1000) / 1000
        headers |= {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, limit - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if used >= limit:
            raise Refused.rate_limited(wait)
        self._windows[name, key] = end, used + 1
