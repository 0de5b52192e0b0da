"""JSON and YAML documents become objects."""
