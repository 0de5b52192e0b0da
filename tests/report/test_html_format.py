"""The HTML report, in Chromium where only a browser can tell."""

import pytest
from msgspec import structs

from analyzer.report.html_format import render
from tests.report import samples

FINDING = "#finding-5f0c2a91d3e4"
WARNING = "#finding-warning-archive"


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a report. The test fails if the page logs anything, as for a policy violation, or loads anything."""
    pages, complaints = [], []

    def open_report(report=None, fragment="", width=1280, **options):
        path = tmp_path / "report.html"
        path.write_text(render(report or samples.diagnosed()), encoding="utf-8")
        page = browser.new_page(viewport={"width": width, "height": 720}, offline=True, **options)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or complaints.append(request.url))
        page.goto(path.as_uri() + fragment)
        pages.append(page)
        return page

    open_report.complaints = complaints
    yield open_report
    for page in pages:
        page.close()
    assert complaints == []


def background(page):
    return page.evaluate("getComputedStyle(document.body).backgroundColor")


def test_a_crowded_report_stays_under_two_megabytes_and_says_what_it_left_out():
    page = render(samples.crowded(300))
    assert len(page.encode()) < 2_000_000
    assert "left out to keep this file small" in page


@pytest.mark.parametrize("width", [1280, 375])
def test_the_verdict_and_the_fix_are_on_the_first_screen(visit, width):
    page = visit(width=width)
    assert page.inner_text("h1") == "Found 1 root cause and 1 warning"
    fix = page.locator(".fix").first.bounding_box()
    assert fix["y"] + fix["height"] < 720


@pytest.mark.parametrize("width", [1280, 320])
def test_long_words_do_not_widen_the_page(visit, width):
    page = visit(samples.poisoned("x" * 200), width=width)
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_evidence_has_its_match_marked_and_its_lines_numbered(visit):
    quotation = visit().locator(f"{FINDING} .body > .quotation")
    assert quotation.locator("mark").inner_text() == samples.REFUSED
    assert quotation.locator(".number").all_inner_texts() == ["39", "40", "41", "42"]


def test_the_timeline_draws_the_symptoms_inside_the_wait_for_readiness(visit):
    page = visit()
    waiting, failing = (page.locator(f".{kind} .stretch").bounding_box() for kind in ("not-ready", "symptom"))
    assert waiting["x"] < failing["x"] < failing["x"] + failing["width"] < waiting["x"] + waiting["width"]


def test_filters(visit):
    page = visit()

    def shown():
        return [page.is_visible(name) for name in (FINDING, WARNING, "#dismissed")]

    page.select_option("#filter-severity", "warning")
    assert shown() == [False, True, False]
    page.select_option("#filter-severity", "")
    page.select_option("#filter-namespace", "billing")  # that of an effect
    assert shown() == [True, False, False]
    page.select_option("#filter-namespace", "")
    page.fill("#filter-text", "LEASE timed")
    assert shown() == [False, False, True]
    assert "1 of 5" in page.inner_text("#filter-result")
    page.fill("#filter-text", "")
    assert shown() == [True, True, True]


def test_a_filter_reaches_into_folded_lists(visit):
    page = visit(samples.report(unexplained=[samples.error(f"drift {n}x", False) for n in range(30)]))
    entry = page.locator(".template", has_text="drift 29x")
    assert not entry.is_visible()
    page.fill("#filter-text", "29x")
    assert entry.is_visible()


@pytest.mark.parametrize(("holder", "command"), [(".fix", samples.FIX_COMMAND), (".block", samples.LONG_COMMAND)])
def test_a_button_copies_exactly_the_command(visit, holder, command):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    page.locator(f"{holder} button").first.click()
    page.get_by_role("button", name="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == command


def test_a_link_opens_its_finding(visit):
    assert not visit().is_visible(f"{WARNING} .fix")
    assert visit(fragment=WARNING).is_visible(f"{WARNING} .fix")


def test_the_keyboard_reaches_and_opens_a_finding(visit):
    page = visit()
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.locator(f"{WARNING} > summary:focus").count():
            break
    page.keyboard.press("Enter")
    assert page.is_visible(f"{WARNING} .fix")


def test_the_theme_follows_the_system_until_it_is_switched(visit):
    light, dark = visit(color_scheme="light"), visit(color_scheme="dark")
    before = background(light), background(dark)
    light.click("#theme")
    dark.click("#theme")
    assert before[0] != before[1]
    assert (background(dark), background(light)) == before


def test_without_javascript_everything_can_be_read_and_no_dead_control_shows(visit):
    page = visit(java_script_enabled=False)
    page.click(f"{WARNING} > summary")
    assert page.is_visible(f"{WARNING} .fix")
    assert page.is_visible(".timeline")
    assert page.locator("button:visible, input:visible, select:visible").count() == 0


def test_print_is_dark_on_white_with_findings_open_and_no_controls(visit):
    page = visit(color_scheme="dark")
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.body).color") == "rgb(25, 33, 46)"
    assert "Correct the selector" in page.inner_text("main")
    assert page.locator("button:visible, input:visible").count() == 0


def test_hostile_text_stays_text(visit):
    payload = (
        '"\'></title></code></style><img src=x onerror="document.title=1"><script>document.title=1</script>{{7*7}}'
    )
    page = visit(samples.poisoned(payload))
    assert page.locator("img, [onerror]").count() == 0
    assert page.locator("script").count() == 1
    assert payload in page.inner_text(".finding h3")


def test_only_web_references_become_links():
    finding = structs.replace(samples.race(), references=["javascript:void(0)", "https://docs.example/a"])
    page = render(samples.report(verdict="diagnosed", findings=[finding]))
    assert 'href="https://docs.example/a"' in page
    assert 'href="javascript' not in page


def test_the_policy_refuses_any_other_script(visit):
    page = visit()
    with page.expect_console_message():
        page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))")
    assert page.evaluate("typeof ran") == "undefined"
    assert "Content Security Policy" in visit.complaints.pop()
