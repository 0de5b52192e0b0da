"""Turns records into sightings of signals."""
