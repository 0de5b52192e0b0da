"""Times the analyzer beside its yardsticks. docs/performance.md has the figures."""
