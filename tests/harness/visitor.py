"""Someone at the demo's page, in Chromium."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.harness.chromium import open_page

PATIENCE_MS = 90_000
"""Long, for a loaded machine. Nothing waits for it unless a test is failing."""


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message")
        self.newest = self.messages.filter(has_not_text="it's your turn in").last
        self.composer = page.locator("#channel-composer-input")
        self.modal_box = page.locator(".modal-input")

    async def ready(self):
        # Not wait_for_function, whose eval the page's security policy forbids.
        await self.page.evaluate(
            """async limit => {
                const end = Date.now() + limit;
                while (!window.simcordPreview?.ready) {
                    if (Date.now() > end) throw new Error("The page never became ready");
                    await new Promise(resume => setTimeout(resume, 20));
                }
            }""",
            PATIENCE_MS,
        )

    async def sees(self, text):
        await expect(self.newest).to_contain_text(text, timeout=PATIENCE_MS)

    async def view_as(self, name):
        await self.page.get_by_label("Viewing as").select_option(label=name)
        await self.ready()

    async def say(self, text):
        await self.composer.fill(text)
        await self.composer.press("Enter")
        await self.ready()

    async def slash(self, command, **options):
        await self.composer.fill(f"/{command}")
        await self.page.locator(".command-entry", has_text=f"/{command}").first.click()
        for name, value in options.items():
            await self.page.locator(".command-ghost").click()
            await self._suggestion(name).click()
            box = self.page.locator(f"input[data-option={name}]")
            await box.fill(str(value))
            if await box.get_attribute("role") == "combobox":
                await self._suggestion(value).click()
        await self.page.locator("#send-message").click()
        await self.ready()

    async def tap(self, label):
        await self.messages.get_by_role("button", name=label, exact=True).last.click()
        await self.ready()

    async def fill(self, label, text):
        await self.tap(label)
        await self.modal_box.fill(text)
        await self.submit()

    async def submit(self):
        await self.page.get_by_role("button", name="Submit").click()
        await expect(self.modal_box).to_be_hidden(timeout=PATIENCE_MS)
        await self.ready()

    def _suggestion(self, text):
        return self.page.locator(".command-suggestion").get_by_text(text, exact=True)


@asynccontextmanager
async def visiting(browser, url):
    async with open_page(browser, 1100, 900) as page:
        page.set_default_timeout(PATIENCE_MS)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(url)
        visitor = Visitor(page)
        await visitor.sees("Welcome")
        await visitor.ready()
        yield visitor
    assert errors == []
