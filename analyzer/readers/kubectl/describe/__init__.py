"""`kubectl describe` output: first as an outline of entries, then as the fields of an object."""
