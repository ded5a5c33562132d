"""Chromium, without the work that no test looks at."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

_FLAGS = (
    "--disable-gpu",
    "--disable-software-rasterizer",
    # Even when headless, it would render its own address bar and toolbar as web pages.
    "--disable-features=InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,"
    "SpareRendererForSitePerProcess,OptimizationHints,NetworkTimeServiceQuerying,"
    "PreconnectToSearch,AimEnabled,LensOverlay,MediaRouter,PaintHolding",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
_FONTS_ON_DEMAND = "Object.assign(document.fonts, { load: async () => [], check: () => true })"
"""SimCord's page would load all 30 MB at once. Chromium still loads any that its text needs."""


@asynccontextmanager
async def open_browser():
    if not (path := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser,
    ):
        yield browser


@asynccontextmanager
async def open_page(browser, width, height):
    """It shares no storage, cache or clock with any other."""
    async with await browser.new_page(viewport={"width": width, "height": height}) as page:
        await page.add_init_script(_FONTS_ON_DEMAND)
        yield page
