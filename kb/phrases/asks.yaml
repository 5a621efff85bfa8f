# The one question back for each label of openings/vague.yaml. Backticks mark code.
vague-timeout: What timed out, and what was it waiting for? Paste the whole error, with the command or the pod that printed it.
vague-denied: Who was refused, a person, a pod or a node? Paste the whole error, which names the caller and the action.
vague-invalid: Which tool rejected it? Paste the whole error, with the part of the config that it names.
vague-not-found: What was not found, and by which tool? Paste the whole error, with the name or the id in it.
vague-throttled: Who is throttling, AWS, a registry or the Kubernetes API? Paste the whole error, which names the call.
vague-unreachable: What was connecting to what? Paste the whole error, with its address and port.
vague-certificate: Which program rejects whose certificate? Paste the whole error, with the address that it called.
vague-broken: What do you see, nodes that are missing or NotReady, pods that don't start, or a tool that fails? Paste the error, or the output of `kubectl get nodes`.
