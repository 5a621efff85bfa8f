"""Facts about AWS, Kubernetes and their tools, each table beside the module that reads it."""
