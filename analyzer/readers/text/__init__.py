"""Reads logs and transcripts."""
