"""Analyses many runs at once and groups them by root cause. docs/triage.md describes it."""
