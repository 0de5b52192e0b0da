"""Recognises what bundle-doctor wrote. A report quotes errors, but is no evidence of them."""

from __future__ import annotations

from analyzer.intake.files import InputFile
from analyzer.intake.limits import MB
from analyzer.lazy_regex import lazy_regex

_LARGEST_TEXT_REPORT = 8 * MB
_SIGNED = lazy_regex(
    r'\{\s*+"schema": ?\d++,\s*+"version": ?"[^"]*+",\s*+"rules": ?"'
    r'|<\?xml [^>]*+>\s*+<testsuites name="bundle-doctor"'
    r"|<!doctype html>\n(?:.*+\n){1,8}<title>[^<]* · bundle-doctor</title>"
    r"|#!/bin/sh\n# Gathers what bundle-doctor's "
    r"|(?:## )?(?:No failure found in|No rule explains the|[\d,]++ causes? (?:explain|account)s?)"
    r" .*+\n++[\d,]++ runs?: \d"
    r"|# .*+\nFrom bundle-doctor's reading of "
)
# Plain text, Markdown and a reply must also end as a report does: someone may have added a log below.
_HEADLINE = lazy_regex(
    r"(?:## )?(?:Found [\d,]++ root cause|Something is failing, and |No (?:other )?failure found|Cannot tell: )"
    r"|(?:You reported: .*+\n\n)?(?:We found (?:\d++ problems|nothing failing)|We cannot tell yet whether"
    r"|What you sent does not show why|Something is failing, and we"
    r"|(?:.*+\n\n)?(?:The (?:likely )?cause|A possible cause, not yet confirmed): )"
)
_FOOTER = lazy_regex(
    r"(?:bundle-doctor\s\S++\s\S\srules\s\w++|\nAdd -v for [^\n]*+(?:\n[^\n]{1,40}\.)?"
    r"|\nRead [\d,]++ files?(?: \S [^\n]*+(?:\n[^\n]*UTC)?)?"
    r"|(?:a new bundle, taken after the change|a bundle taken (?:while it fails|during it))\."
    r"|lease send us the output of:\n(?:\n {4}[^\n]++){1,6}|Put the real names back before you run a command\.)\s*+\Z"
)


def is_own_report(file: InputFile) -> bool:
    """The file can still be read afterwards."""
    if _SIGNED.match(file.head):
        return True
    return bool(_HEADLINE.match(file.head) and _FOOTER.search(file.ending(_LARGEST_TEXT_REPORT)))
