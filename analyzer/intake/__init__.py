"""Streams files out of archives and folders. Knows nothing of Kubernetes."""
