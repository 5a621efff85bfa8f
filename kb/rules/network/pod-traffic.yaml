- id: kubelet-port-refuses-connection
  title: Nothing answers on the kubelet port at the address of the node
  match:
    - text: "dial tcp ... 10250 {connect|getsockopt} {connection refused|no route to host}"
      near: ["{containerLogs|error dialing backend|10250/exec}"]
      confidence: medium
  cause: >-
    The API server's call for logs or exec was refused, which a security group never does. The
    kubelet is stopped or the instance is gone, the node reports a secondary (pod) address as its
    InternalIP because the kubelet has no `--node-ip`, or a host firewall rejects port 10250.
  fix: >-
    If the node is NotReady, restart the kubelet or replace the node. If its InternalIP is not the
    instance's primary address, bootstrap it with nodeadm or bootstrap.sh, which set `--node-ip`. On
    a hardened image, allow TCP 10250 in the host firewall.
  risk: >-
    Replacing the node evicts its pods.
  confirm: >-
    kubectl get nodes -o wide
  links:
    - {title: "The control plane dials a pod address", url: "https://github.com/eksctl-io/eksctl/issues/531"}
  examples:
    match:
      - >-
        Error from server: Get "https://10.0.1.5:10250/containerLogs/shop/web-1/web": dial tcp
        10.0.1.5:10250: connect: connection refused
    described_as:
      - >-
        kubectl logs fails at once with connection refused on 10250 for the pods of one worker.

- id: kube-proxy-wrong-node-name
  title: kube-proxy looks its node up under the wrong name
  match:
    - text: Failed to retrieve node info ... nodes ip ... not found
      confidence: medium
  cause: >-
    kube-proxy uses the host's name, while the kubelet registered under the EC2 private DNS name.
    They differ with a custom DHCP domain or a short hostname. kube-proxy then starts late, which
    can stall aws-node, and `externalTrafficPolicy: Local` targets stay unhealthy. A few such lines
    while a node registers are harmless.
  fix: >-
    Pass `--hostname-override=$(NODE_NAME)` to kube-proxy, with `NODE_NAME` taken from
    `spec.nodeName`, or update the kube-proxy add-on.
  confirm: >-
    kubectl -n kube-system get daemonset kube-proxy -o yaml
  links:
    - {title: "kube-proxy and a custom DHCP domain", url: "https://github.com/kubernetes/kubernetes/issues/61486"}
  examples:
    match:
      - >-
        node.go:125] Failed to retrieve node info: nodes "ip-10-0-1-5" not found
    described_as:
      - >-
        With externalTrafficPolicy Local every NLB target is unhealthy and the health check reports
        zero local endpoints, even on workers that run the pod. Our VPC has its own domain name.

- id: pod-listens-on-ipv4-only
  title: The pod listens on IPv4 only in an IPv6 cluster
  match:
    - text: "probe failed ... dial tcp {2600|2406|2a05|2400|2404} ... connection refused"
      when: {about_eks: true}
      confidence: medium
  cause: >-
    In an IPv6 cluster the kubelet's probes and all Services use the pod's IPv6 address. A server
    bound to `0.0.0.0` accepts only IPv4, so they are refused although it runs. One that is still
    starting gives the same error briefly.
  fix: >-
    Bind the server to `::` (or `[::]:<port>`), usually a listen address in the chart values.
  confirm: >-
    kubectl exec <pod> -- cat /proc/net/tcp6
  links:
    - {title: "Probes on an IPv6 EKS cluster", url: "https://github.com/tryretool/retool-helm/issues/335"}
  examples:
    match:
      - >-
        Warning Unhealthy kubelet Readiness probe failed: Get
        "http://[2600:1f14:a:b::c]:8080/ready": dial tcp [2600:1f14:a:b::c]:8080: connect:
        connection refused (EKS 1.31)
    described_as:
      - >-
        A chart that works on our IPv4 cluster never gets ready on the IPv6 one. The app says it
        listens on 0.0.0.0 and curl to 127.0.0.1 in the pod answers.

- id: node-cannot-resolve-service-names
  title: The node itself cannot resolve cluster Service names
  match:
    - text: "{Failed to pull image|failed to resolve reference} ... lookup ... svc.cluster.local ... no such host"
      when: {about_eks: true}
    - text: mount.nfs Failed to resolve server ... svc.cluster.local
      when: {about_eks: true}
  cause: >-
    Image pulls and NFS mounts are made by the host, which uses the VPC's resolver and not CoreDNS.
    Names under `svc.cluster.local` resolve only in pods.
  fix: >-
    Give the registry or server a name that the VPC resolves, such as an internal load balancer's,
    or use the Service's cluster IP. For NFS, the NFS CSI driver can resolve Service names.
  confirm: >-
    kubectl get services --all-namespaces
  links:
    - {title: "Resolving cluster names on EKS nodes", url: "https://github.com/awslabs/amazon-eks-ami/issues/509"}
  examples:
    match:
      - >-
        kubelet on ip-10-0-1-5.ec2.internal: mount.nfs: Failed to resolve server
        files.shop.svc.cluster.local: Name or service not known
    described_as:
      - >-
        Our build pods push to the in-cluster registry by its service name, but deployments that use
        the same image name get no such host.
      - >-
        The EKS nodes cannot look up cluster.local addresses, so an NFS share or image registry
        hosted inside the cluster is unusable by name.

- id: nat-gateway-drops-idle-connections
  title: The NAT gateway drops connections that are idle for 350 seconds
  match:
    - mentions: ["350 seconds|350s", "idle|reset|drop*|hang*", "pod*|eks"]
  cause: >-
    A NAT gateway, and by default a Network Load Balancer, forgets a flow after 350 idle seconds and
    resets the next packet. Linux sends its first TCP keepalive only after two hours.
  fix: >-
    Turn on TCP keepalive in the client with an interval under 350 seconds
    (`net.ipv4.tcp_keepalive_time` in the pod's sysctls from Kubernetes 1.29, or `tcpKeepalive` in
    an Istio DestinationRule), or close idle pooled connections sooner.
  confirm: >-
    aws cloudwatch list-metrics --namespace AWS/NATGateway --metric-name IdleTimeoutCount --region
    {region}
  links:
    - {title: "Idle connections through a NAT gateway", url: "https://github.com/istio/istio/issues/36499"}
  examples:
    match:
      - >-
        Connections from our pods are reset when they have been idle for 350 seconds behind the NAT
        gateway.
    described_as:
      - >-
        Long queries from the cluster to an outside API hang or get ECONNRESET whenever they stay
        silent for about six minutes. Short calls are fine.
