"""Loads and validates the YAML rules."""
