"""Facts derived from objects, which rules read under `facts`. Each module covers a topic."""
