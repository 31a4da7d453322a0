import os
import shutil

import pytest
from playwright.async_api import async_playwright

from tests.console.support import log_in

SCREENS = {"phone": {"width": 390, "height": 844}, "desktop": {"width": 1366, "height": 850}}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
async def owner(front):
    """An HTTP client that is logged in, and sends its CSRF token."""
    async with await log_in(front) as client:
        yield client


@pytest.fixture(params=SCREENS)
async def open_page(request):
    """Opens real Chromium pages in English, logged in at a front. An error in a page fails."""
    program = (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    )
    if program is None:
        pytest.skip("Chromium is not installed, so the browser tests did not run")
    errors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=QUIET)

        async def open_one(front, path, name="Marta", role="owner", **options):
            options = {"viewport": SCREENS[request.param], "locale": "en-US", **options}
            context = await browser.new_context(base_url=front.url, **options)
            context.set_default_timeout(20_000)
            async with await log_in(front, name, role) as client:
                cookies = [
                    {"name": k, "value": v, "url": front.url} for k, v in client.cookies.items()
                ]
            await context.add_cookies(cookies)
            page = await context.new_page()
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.on(
                "console", lambda m: "Content Security Policy" in m.text and errors.append(m.text)
            )
            await page.goto(path)
            return page

        yield open_one
        await browser.close()
    assert errors == []
