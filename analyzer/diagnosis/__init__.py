"""Turns sightings into findings: recovery, chains and ranking."""
