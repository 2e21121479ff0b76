import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

pytest.register_assert_rewrite("tests.support.visitor")

from tests.support.visitor import PATIENCE_MS, Visitor  # noqa: E402

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        # With no graphics card, Chromium would imitate one on the CPU.
        no_gpu = ["--disable-gpu", "--disable-software-rasterizer"]
        yield playwright.chromium.launch(executable_path=Path(sys.executable).parent / "chromium", args=no_gpu)


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        page.set_default_timeout(PATIENCE_MS)
        yield page


@pytest.fixture
def visit(browser):
    """Opens a browser of its own. A script error or a breach of the content security policy fails the test."""
    visitors = []

    def visit(url, player=None, pace="Quick", locale="en-GB"):
        visitors.append(Visitor(browser, url, player, pace, locale))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
