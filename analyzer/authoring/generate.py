"""Writes the generated pages and schemas into the checkout: `make docs`."""

from __future__ import annotations

from pathlib import Path

from analyzer.authoring.reference import catalogue, facts_page, rule_schema
from analyzer.report.schema import render_schema
from analyzer.rulebook.loading import load_rules


def generated_files() -> dict[str, str]:
    return {
        "docs/causes.md": catalogue(load_rules()),
        "docs/facts.md": facts_page(),
        "schemas/report.schema.json": render_schema(),
        "schemas/rule.schema.json": rule_schema(),
    }


if __name__ == "__main__":
    for name, text in generated_files().items():
        Path(name).write_text(text, encoding="utf-8")
