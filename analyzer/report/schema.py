"""The JSON Schema of the report. `python -m analyzer.report.schema > schemas/report.schema.json` publishes it."""

from __future__ import annotations

import json
import sys

import msgspec

from analyzer.diagnosis.model import SCHEMA_VERSION, Report


def render_schema() -> str:
    definitions = msgspec.json.schema(Report)["$defs"]
    for definition in definitions.values():
        # Every field is always written, so a consumer may rely on it.
        definition["required"] = list(definition["properties"])
        for field in definition["properties"].values():
            field.pop("default", None)
    report = definitions.pop("Report")
    report["title"] = "bundle-doctor report"
    report["properties"]["schema"] = {"const": SCHEMA_VERSION}
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **report, "$defs": definitions}
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    sys.stdout.write(render_schema())
