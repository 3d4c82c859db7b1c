"""These tests drive build/web in Chromium. `make web-test` builds it first."""

import pytest

from tools.dev.web.browser import PHONE, chromium, served
from tools.dev.web.site import SITE
from tools.dev.web.visitor import Visitor

LAPTOP = {"viewport": {"width": 1280, "height": 720}}


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site():
    with served(SITE) as address:
        yield address


@pytest.fixture
def visit(browser, site):
    """Opens the page in a new browser, or in a new tab `beside` another. No visit may log an error."""
    visitors = []

    def make(address="", device=PHONE, beside=None, before="", workers="block"):
        context = beside.page.context if beside else browser.new_context(**device, service_workers=workers)
        visitors.append(Visitor(context.new_page()))
        visitors[-1].page.add_init_script(before)
        return visitors[-1].open(address if ":/" in address[:6] else site + address)

    yield make
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
