"""Maps each collector's paths to context."""
