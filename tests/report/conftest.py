import os
import shutil

import pytest


def _missing(what, switch):
    (pytest.fail if os.environ.get(switch) == "1" else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        _missing("Chromium", "BUNDLE_DOCTOR_REQUIRE_BROWSER")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _missing("playwright", "BUNDLE_DOCTOR_REQUIRE_BROWSER")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def actionlint():
    return shutil.which("actionlint") or _missing("actionlint", "BUNDLE_DOCTOR_REQUIRE_ACTIONLINT")
