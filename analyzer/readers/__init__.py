"""Turns each file into records: objects, events and log lines."""
