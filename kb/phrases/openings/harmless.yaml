# Printed success, and trouble near Kubernetes that is not about nodes.
harmless: |
  cluster-autoscaler: No unschedulable pods, nothing to do
  cluster-autoscaler: scale down status: no candidates, nothing to do
  RuntimeError: dictionary changed size during iteration
  terminate called after throwing std::runtime_error
  panic: runtime error: index out of range
  java.lang.RuntimeException: startup failed
  npm verbose stack Error: spawn EACCES
  printing the stack trace
