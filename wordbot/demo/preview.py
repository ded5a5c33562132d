"""SimCord's preview page, made live.

SimCord's own page shows one channel at one instant. This one follows the clock and opens members'
DMs. That takes overriding private methods, so pyproject.toml pins SimCord's minor version.
"""

import asyncio
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

import discord
import simcord
from aiohttp import web
from cachetools import LRUCache
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from wordbot.demo.steering import NO_NIGHT, SKIPS, add_member, length_of
from wordbot.demo.world import World
from wordbot.engine.words.languages import languages
from wordbot.i18n import nearest_locale

_TICK_SECONDS = 0.2
_STEP_SECONDS = 1
"""Under a computer's pause between moves, so that each is shown even when the clock is behind."""
_ASLEEP_SECONDS = 60
"""A clock this far behind was on a sleeping machine, and catches up in one step."""
_REVISIONS_KEPT = 200
_DM_SUFFIX = "-dm"
_USUAL_LOCALE = "en-US"


class LivePreview(Preview):
    def __init__(self, world: World, port: int | None = None) -> None:
        super().__init__(
            world.env,
            world.channel,
            world.members,
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port or 0,
        )
        self._server = _Server(self, port or 0)
        self._world = world
        # SimCord refuses an operation that overlaps another, so the clock and visitors queue.
        self._turn = asyncio.Lock()
        self._events_shown = 0
        self._skipped = timedelta()
        self._notice = ""
        self._controls_shown = LRUCache[tuple[str, object], dict[str, str]](_REVISIONS_KEPT)

    async def keep_time(self, now: Callable[[], datetime] = lambda: datetime.now(UTC)) -> None:
        """Run the simulated clock, and show what comes of it, until the preview is closed."""
        while not self._closed:
            async with self._turn:
                behind = max(0, (now() + self._skipped - self.env.now()).total_seconds())
                step = behind if behind > _ASLEEP_SECONDS else min(behind, _STEP_SECONDS)
                await self.env.advance_time(step)
                self.show_news()
            await asyncio.sleep(_TICK_SECONDS)

    @property
    def has_news(self) -> bool:
        return len(self.env.backend.transcript) != self._events_shown

    def show_news(self) -> None:
        if self.has_news:
            self._events_shown = len(self.env.backend.transcript)
            self._publish_message_pages(reason="refresh")

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            page = self._get_page(context_id)
            self.channel = self._channel_of(page.viewer)
            if isinstance(body, Mapping):
                body = dict(self._brought_up_to_date(page, body))
                if (tag := body.pop("locale", None)) in list(_locales()):
                    await self._world.set_locale(page.viewer.id, tag)
                if body.pop("add_member", None):
                    self.viewers += (add_member(self._world, len(self.viewers)),)
                    body["viewer_id"] = str(self.viewers[-1].id)
                    await self.env.settle()
                if (skip := body.pop("skip", None)) in SKIPS:
                    self._skipped += (length := await length_of(skip, self._world))
                    await self.env.advance_time(length.total_seconds())
                self._notice = NO_NIGHT if skip in SKIPS and not length else ""
            self._keep_modal_usable(page)
            return await super()._action(context_id, body)

    def _keep_modal_usable(self, page: _Page) -> None:
        """SimCord refuses a modal once the board that opened it has been replaced."""
        opening = page.modal._interaction if page.modal else None
        messages = self.env.backend.messages.get(page.channel_id, {})
        if opening and opening.source_message_id not in messages:
            opening.source_message_id = None

    def _brought_up_to_date(self, page: _Page, action: Mapping[str, Any]) -> Mapping[str, Any]:
        """SimCord refuses any action from a page that is a moment behind, where Discord does not.

        The page names a control by its place, which may since have gone to another. So a tap goes
        to the control that does what the visitor saw, and stays refused if there is none.
        """
        current = {**action, "published_revision": page.revision}
        if action.get("kind") not in ("click", "select"):
            return current
        seen = self._controls_shown.get((page.id, action.get("published_revision")), {})
        tapped, controls = action.get("control_key", ""), _controls(page)
        places = [place for place, custom_id in controls.items() if custom_id == seen.get(tapped)]
        if not places:
            return action
        place = tapped if tapped in places else places[-1]
        return current | {"control_key": place, "target_id": place.split(":")[1]}

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        page.channel_id = self._channel_of(page.viewer).id
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        self._controls_shown[page.id, page.revision] = _controls(page)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message to focus on, the page follows the foot of the channel."""

    # A challenge replaces its picture at every move, which SimCord's care with media cannot follow.

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **_: Any
    ) -> tuple[str, bytes, str]:
        """The file as the bot sent it. SimCord would start a process to re-encode each one."""
        return await super()._prepare_asset(context_id, asset_id, download=True)

    def _authorize_attachment_source(self, *_: Any) -> None:
        """A picture lasts until the page has its successor, not just until the bot edits it."""

    # Each member is listed twice under "Viewing as": in the server, and in their DMs.

    def _channel_of(
        self, viewer: simcord.MemberActor | simcord.UserHandle
    ) -> simcord.ChannelHandle:
        return viewer.dm_channel if isinstance(viewer, simcord.UserHandle) else self._world.channel

    def _viewer(self, viewer_id: Any) -> Any:
        member = super()._viewer(str(viewer_id).removesuffix(_DM_SUFFIX))
        return member.user if str(viewer_id).endswith(_DM_SUFFIX) else member

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        payload = super()._page_payload(page)
        payload["viewers"] += [
            viewer | {"id": viewer["id"] + _DM_SUFFIX, "name": f"{viewer['name']}'s DMs"}
            for viewer in payload["viewers"]
        ]
        if page.channel_id != self._world.channel.id:
            payload["viewerId"] += _DM_SUFFIX
        payload["skips"], payload["secondsSkipped"] = SKIPS, self._skipped.total_seconds()
        payload["notice"] = self._notice
        payload["memberLocales"] = _locales()
        payload["memberLocale"] = self._world.locales.get(page.viewer.id, _USUAL_LOCALE)
        return payload


@cache
def _locales() -> dict[str, str]:
    """The name of each language that the bot speaks, by one of Discord's tags for it."""
    tags = {locale.value.partition("-")[0]: locale.value for locale in discord.Locale}
    tags["en"] = _USUAL_LOCALE
    spoken = (each for each in languages().values() if nearest_locale(each.code) == each.code)
    return {tags[each.code]: each.name for each in spoken}


def _controls(page: _Page) -> dict[str, str]:
    """The `custom_id` at each place on the page, oldest message first."""
    return {
        component["control_key"]: component["custom_id"]
        for message in page.snapshot["messages"].values()
        for component in walk_components(message["components"])
        if "control_key" in component and "custom_id" in component
    }


class _Server(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path == "/app.js":
            additions = Path(__file__).with_name("page.js").read_text(encoding="utf-8")
            response.text = f"{response.text}\n{additions}"
        return response
