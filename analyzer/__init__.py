"""Names the root cause in a Kubernetes support bundle, offline."""
