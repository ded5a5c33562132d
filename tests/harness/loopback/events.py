"""A server's scheduled events. Nobody is interested in them, and they never start."""

from collections import defaultdict

from tests.harness.loopback.refusals import Refused
from tests.harness.payloads import BOT_ID, new_id


class Events:
    def __init__(self):
        self.by_server = defaultdict(dict)

    def answer(self, request, guild_id, event_id=None):
        events = self.by_server[int(guild_id)]
        if event_id is None and request.method == "GET":
            return list(events.values())
        if event_id is None:
            event_id = str(new_id())
            about = {"guild_id": guild_id, "creator_id": str(BOT_ID), "status": 1, "user_count": 0}
            events[event_id] = {"id": event_id, "entity_id": None, "channel_id": None, **about}
        if event_id not in events:
            raise Refused(404, "Unknown Guild Scheduled Event", code=10070)
        if request.method == "DELETE":
            del events[event_id]
            return None
        events[event_id] |= request.body or {}
        return events[event_id]
