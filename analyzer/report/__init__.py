"""One masking step, and one module for each format."""
