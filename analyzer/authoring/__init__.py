"""Tools for those who write rules: lint, test, explain and list."""
