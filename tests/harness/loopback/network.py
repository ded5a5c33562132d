"""A request's way to Discord and back: delays, hangs, outages and limits."""

import asyncio
import json
import time

from aiohttp import web

from tests.harness.loopback.limits import Limits
from tests.harness.loopback.refusals import Refused
from tests.harness.loopback.requests import Request


class Network:
    def __init__(self, conditions, tokens, rest):
        self.requests = []
        self.bugs = []
        """Exceptions in the stand-in itself, which a bot would take for an outage."""
        self._conditions = conditions
        self._tokens = tokens
        self._rest = rest
        self._limits = Limits(conditions)
        self._under_way = set()

    def drop_requests(self):
        for task in self._under_way:
            task.cancel()

    async def serve(self, incoming):
        self._under_way.add(task := asyncio.current_task())
        try:
            return await self._carry(incoming)
        except ConnectionError:
            return web.Response(status=400)  # nobody is there to read it
        except Exception as bug:
            self.bugs.append(bug)
            return web.Response(status=501)
        finally:
            self._under_way.discard(task)

    async def _carry(self, incoming):
        conditions, request = self._conditions, await Request.read(incoming)
        self.requests.append(request)
        there = conditions.delay * conditions.outbound
        back = conditions.delay - there

        await self._hold(incoming, request, lambda: conditions.hang)
        await asyncio.sleep(there + request.size / conditions.upload_speed)
        request.at = time.perf_counter()
        response = self._respond(request)
        await self._hold(incoming, request, lambda: conditions.hang_answer)
        await asyncio.sleep(back)
        request.answered_at = time.perf_counter()
        return response

    async def _hold(self, incoming, request, current_rule):
        if (rule := current_rule()) and rule(request):
            while current_rule() is rule and incoming.transport:
                await asyncio.sleep(0.02)
            if not incoming.transport:
                raise ConnectionResetError

    def _respond(self, request):
        headers = {"Via": "1.1 google"}  # without it, discord.py takes a 429 for Cloudflare's ban
        try:
            self._admit(request, headers)
            body = self._rest.answer(request)
            request.status = 204 if body is None else 200
        except Refused as refusal:
            body, request.status, request.code = refusal.body, refusal.status, refusal.body["code"]
            headers |= refusal.headers
        if body is None:
            return web.Response(status=request.status, headers=headers)
        headers["Content-Type"] = "application/json"  # with a charset, discord.py reads it as text
        return web.Response(body=json.dumps(body).encode(), status=request.status, headers=headers)

    def _admit(self, request, headers):
        conditions = self._conditions
        if conditions.outage:
            raise Refused(conditions.outage, "Outage")
        if request.counts and request.token not in self._tokens:
            raise Refused(401, "401: Unauthorized")
        self._limits.admit(request, headers)
        if conditions.refuse and (refusal := conditions.refuse(request)):
            raise refusal
