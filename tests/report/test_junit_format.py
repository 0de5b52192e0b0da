from xml.etree import ElementTree

from analyzer.report.junit_format import render
from tests.report import samples


def suite(report):
    return ElementTree.fromstring(render(report).encode())[0]


def counts(report):
    return [int(suite(report).get(name)) for name in ("tests", "failures", "errors", "skipped")]


def test_a_root_cause_fails_and_a_warning_passes():
    cause, warning, *_ = suite(samples.diagnosed())
    assert samples.FIX_COMMAND in cause.find("failure").text
    assert [child.tag for child in warning] == ["system-out"]
    assert counts(samples.diagnosed()) == [4, 1, 0, 0]


def test_a_healthy_report_passes():
    assert counts(samples.report()) == [2, 0, 0, 0]


def test_an_undiagnosed_or_incomplete_report_does_not_pass():
    assert counts(samples.report(verdict="undiagnosed")) == [2, 1, 0, 0]
    assert counts(samples.report(complete=False)) == [2, 0, 1, 0]


def test_a_suppressed_finding_is_skipped_with_its_reason():
    assert suite(samples.everything()).find("*/skipped").get("message") == "retired next sprint"


def test_hostile_text_stays_text():
    report = samples.poisoned(' ]]></failure><testcase name="x"/>&\x00\ufffe')
    assert counts(report) == counts(samples.everything())
    assert suite(report).find("*/failure").get("message").endswith('<testcase name="x"/>&\\x00\\ufffe')
