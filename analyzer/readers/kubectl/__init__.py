"""Reads what kubectl and its kin print for people as objects."""
