"""The JUnit report: a test case for each finding, so that a CI system shows the cause beside the failed job."""

from __future__ import annotations

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from analyzer.diagnosis.model import Finding, Report
from analyzer.report import wording
from analyzer.report.safe_text import defuse_markup, one_line
from analyzer.report.terminal.findings import write_finding
from analyzer.report.terminal.page import Page
from analyzer.report.terminal.sections import write_report

_WIDTH = 100


def render(report: Report) -> str:
    suite = Element("testsuite", name="bundle-doctor")
    for rank, finding in enumerate(report.findings, 1):
        case = _finding_case(suite, finding)
        page = Page(_WIDTH, verbose=False)
        write_finding(page, rank, finding)
        if finding.severity == "warning":
            SubElement(case, "system-out").text = page.plain()
        else:
            message = one_line(wording.sentence(finding.title))
            SubElement(case, "failure", message=message, type=finding.severity).text = page.plain()
    for suppression in report.suppressed:
        SubElement(_finding_case(suite, suppression.finding), "skipped", message=one_line(suppression.reason))
    _add_verdict(suite, report)

    counts = {"tests": "testcase", "failures": "*/failure", "errors": "*/error", "skipped": "*/skipped"}
    suite.attrib |= {name: str(len(suite.findall(path))) for name, path in counts.items()}
    root = Element("testsuites", {name: value for name, value in suite.attrib.items() if name != "skipped"})
    root.append(suite)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{defuse_markup(tostring(root, encoding="unicode"))}\n'


def _finding_case(suite: Element, finding: Finding) -> Element:
    # CI systems follow a test from run to run by its name, and a title may hold a pod's.
    name = f"{finding.cause} {wording.subject_name(finding.subject)} [{finding.id}]"
    return SubElement(suite, "testcase", classname="bundle-doctor.findings", name=one_line(name))


def _add_verdict(suite: Element, report: Report) -> None:
    """Two cases that are always there, so that an unexplained failure or a damaged input never passes for success."""
    page = Page(_WIDTH, verbose=False)
    write_report(page, report)
    case = SubElement(suite, "testcase", classname="bundle-doctor.analysis", name="every failure is explained")
    if report.verdict == "undiagnosed" or any(error.failing for error in report.unexplained):
        SubElement(case, "failure", message="No rule explains a failure", type="unexplained").text = page.plain()
    else:
        SubElement(case, "system-out").text = page.plain()
    case = SubElement(suite, "testcase", classname="bundle-doctor.analysis", name="the whole input was read")
    if not report.complete:
        SubElement(case, "error", message=one_line(wording.incomplete_notice(report)), type="incomplete")
