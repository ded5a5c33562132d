"""Interactions: their deadlines, their callbacks and their webhooks."""

import asyncio
import time

from tests.harness.loopback.refusals import Refused
from tests.harness.loopback.user_installs import admit_follow_up, forced_flags
from tests.harness.payloads import BOT_ID, EPHEMERAL, LOADING, MODAL_SUBMIT, user
from tests.harness.waiting import PATIENCE_SECONDS

_NEW_MESSAGE, _THINKING, _DEFERRED_UPDATE, _UPDATE, _CHOICES, _MODAL = range(4, 10)


class Sent:
    """An interaction that went to the bot. Times are by `time.perf_counter`."""

    def __init__(self, channel, player, payload):
        self.id = int(payload["id"])
        self.channel = channel
        self.player = player
        self.payload = payload
        self.at = time.perf_counter()
        self.acknowledgement = None
        """The callback that Discord accepted."""
        self.late = False
        """Whether a callback was refused for missing the deadline."""
        self.answer = None
        """The first accepted request with its token that showed the member anything."""
        self.deletion = None
        """The last with its token that deleted a message, which may have been "thinking…"."""
        self.original_id = None
        self.messages = {}
        """By id, those that its token made, deleted or not. An updated message is not one."""
        self.follow_ups = 0
        self.aged = 0
        """Seconds that `Loopback.skip` has added to its token's age."""
        self._progress = asyncio.Event()

    @property
    def acknowledged_at(self):
        return self.acknowledgement and self.acknowledgement.at

    @property
    def modal(self):
        opened = self.acknowledgement and self.acknowledgement.body["type"] == _MODAL
        return self.acknowledgement.fields if opened else None

    async def acknowledged(self):
        return await self._wait_for(lambda: self.acknowledgement)

    async def answered(self):
        return await self._wait_for(lambda: self.answer)

    async def finished(self):
        """Its answer, or for a slow command that had nothing to say, the end of "thinking…"."""
        return await self._wait_for(lambda: self.answer or self.deletion)

    def note(self, request, *, shows):
        self.acknowledgement = self.acknowledgement or request
        self.answer = self.answer or (request if shows else None)
        self._progress.set()

    def note_late(self):
        self.late = True
        self._progress.set()

    async def _wait_for(self, outcome):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not outcome():
                assert not self.late, "the interaction was acknowledged too late"
                self._progress.clear()
                await self._progress.wait()
        return outcome()


class Interactions:
    def __init__(self, conditions, messages):
        self.by_token = {}
        self._conditions = conditions
        self._messages = messages

    def callback(self, token, request):
        if not (sent := self.by_token.get(token)):
            raise Refused.with_code(10062)
        if sent.acknowledgement:
            raise Refused.with_code(40060)
        if request.at - sent.at > self._conditions.acknowledge_seconds:
            sent.note_late()
            raise Refused.with_code(10062)
        kind = request.body["type"]
        message = self._respond(sent, kind, request)
        sent.note(request, shows=kind not in (_THINKING, _DEFERRED_UPDATE))

        receipt, resource = {"id": str(sent.id), "type": sent.payload["type"]}, {"type": kind}
        if message:
            sent.original_id = message["id"]
            receipt |= {
                "response_message_id": message["id"],
                "response_message_loading": bool(message["flags"] & LOADING),
                "response_message_ephemeral": bool(message["flags"] & EPHEMERAL),
            }
        if kind in (_NEW_MESSAGE, _UPDATE):
            resource["message"] = message
        return {"interaction": receipt, "resource": resource}

    def follow_up(self, token, request):
        sent = self._holder(token, request)
        original = sent.messages.get(sent.original_id)
        if original and original["flags"] & LOADING:
            # It takes the place of "thinking…", which has already fixed who can see it.
            return self.message(token, "@original", request)
        admit_follow_up(sent)
        message = self._post(sent, request.fields, request.files)
        sent.note(request, shows=True)
        return message

    def message(self, token, message_id, request):
        """Fetch, edit or delete one."""
        sent = self._holder(token, request)
        message_id = sent.original_id if message_id == "@original" else message_id
        if message_id != sent.original_id and message_id not in sent.messages:
            raise Refused.with_code(10008)
        message = self._messages.find(sent.channel, message_id, ephemeral_too=True)
        if request.method == "DELETE":
            sent.deletion = request
            sent.note(request, shows=False)
            return self._messages.delete(sent.channel, message)
        if request.method != "GET":
            self._messages.edit(sent.channel, message, request.fields, request.files)
            request.edits_private = bool(message["flags"] & EPHEMERAL)
            sent.note(request, shows=True)
        return message

    def _holder(self, token, request):
        sent = self.by_token.get(token)
        if not sent or request.at - sent.at + sent.aged > self._conditions.token_seconds:
            raise Refused.with_code(50027)
        if not sent.acknowledgement:
            raise Refused.with_code(10015)
        return sent

    def _respond(self, sent, kind, request):
        """Gives the message that @original now names, if any."""
        source = sent.payload.get("message")
        if kind == _NEW_MESSAGE:
            return self._post(sent, request.fields, request.files)
        if kind == _THINKING:
            return self._post(sent, {"flags": request.fields.get("flags", 0) | LOADING}, {})
        if kind == _DEFERRED_UPDATE and source:
            return source
        if kind == _UPDATE and source:
            message = self._messages.find(sent.channel, source["id"], ephemeral_too=True)
            return self._messages.edit(sent.channel, message, request.fields, request.files)
        if kind == _CHOICES or (kind == _MODAL and sent.payload["type"] != MODAL_SUBMIT):
            return None
        raise Refused.with_code(50035, f"(response type {kind} cannot answer this interaction)")

    def _post(self, sent, fields, files):
        cause = {"id": str(sent.id), "type": sent.payload["type"], "user": user(sent.player)}
        cause["authorizing_integration_owners"] = sent.payload["authorizing_integration_owners"]
        fields = fields | {"flags": fields.get("flags", 0) | forced_flags(sent.payload)}
        extra = {"webhook_id": str(BOT_ID), "interaction_metadata": cause}
        if source := sent.payload.get("message"):  # clients show it as a reply to that message
            reference = {"channel_id": source["channel_id"], "message_id": source["id"]}
            extra["message_reference"] = reference
        message = self._messages.post(sent.channel, fields, files, **extra)
        sent.messages[message["id"]] = message
        return message
