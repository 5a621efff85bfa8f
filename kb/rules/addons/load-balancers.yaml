- id: load-balancer-controller-missing
  title: No controller is handling the Ingress or Service
  match:
    - mentions:
        - ingress|loadbalancer service|service of type loadbalancer|nlb
        - no address|address is empty|never gets an address|external-ip pending|stays pending|no alb|alb is not created
        - no events|no logs|nothing in the logs|nothing happens
        - eks|alb|aws
    - text: "{IngressClass|ingressclasses}.networking.k8s.io alb not found"
  cause: >-
    EKS creates ALBs, and NLBs with IP targets, only through the AWS Load Balancer Controller or
    Auto Mode. The controller is not installed, or the object's class does not select it.
  fix: >-
    Install the controller with its IAM role, and set `ingressClassName: alb` with an IngressClass
    of that name, or `loadBalancerClass: service.k8s.aws/nlb` on a Service.
  confirm: kubectl get ingressclasses
  links:
    - {title: IngressClass in the load balancer controller, url: "https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/guide/ingress/ingress_class.md"}
  examples:
    match:
      - 'invalid ingress class: IngressClass.networking.k8s.io "alb" not found'
    described_as:
      - >-
        applied an ingress on a new cluster and the address column stays empty, no load balancer
        appears in the console and there are no events
      - >-
        Deployed the 2048 sample with the alb annotations on a fresh EKS cluster. Twenty minutes
        later the ingress has no hostname, describe shows no events and EC2 has no load balancer.
      - >-
        My Service with the external NLB annotation sits at EXTERNAL-IP pending forever, while a
        plain LoadBalancer service got a classic ELB straight away.
      - >-
        I thought EKS made an application load balancer for an Ingress by itself. Ours is accepted
        and just ignored; kube-system only has coredns, aws-node and kube-proxy.

- id: load-balancer-certificate-not-found
  title: No ACM certificate matches the Ingress host
  match:
    - "{no|none} certificate found for host"
    - text: Failed deploy model due to ... CertificateNotFound
      note: Here the annotation names an ARN that is mistyped, deleted, or in another region or account.
  cause: >-
    The Ingress has an HTTPS listener, and ACM has no issued certificate for it in this region.
    Without a certificate ARN, the controller searches by the host name.
  fix: >-
    Request or import a certificate for that host in the cluster's region, or set
    `alb.ingress.kubernetes.io/certificate-arn`. An ALB cannot use a Kubernetes TLS Secret.
  confirm: "aws acm list-certificates --region {region}"
  links:
    - {title: Certificate discovery, url: "https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/guide/ingress/cert_discovery.md"}
  examples:
    match:
      - "Failed build model due to ingress: shop/web: no certificate found for host: shop.example.com"
      - "Warning FailedDeployModel ingress Failed deploy model due to CertificateNotFound: Certificate 'arn:aws:acm:us-east-1:111122223333:certificate/0a1b' not found"
    described_as:
      - the alb is not created once we add a tls section to the ingress

- id: load-balancer-needs-nodeport
  title: Instance targets need a NodePort Service
  match:
    - TargetGroup port is empty
    - text: "{minimum field value of 1|Member must have value greater than or equal to 1}"
      near: [CreateTargetGroupInput.Port]
    - text: "alb.ingress.kubernetes.io/target-type: instance"
      also: ["type: ClusterIP", "kind: Service"]
      unless: ["{NodePort|type LoadBalancer|target-type ip}"]
      confidence: medium
  cause: >-
    The target type is `instance`, the default, which sends traffic to a port on each node. The
    backend Service is ClusterIP and has none.
  fix: >-
    Set `alb.ingress.kubernetes.io/target-type: ip`, which Fargate requires, or change the Service's
    type to NodePort.
  confirm: kubectl get services -A
  links:
    - {title: Ingress annotations, url: "https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/guide/ingress/annotations.md"}
  examples:
    match:
      - Failed build model due to TargetGroup port is empty. Are you using the correct service type?
    described_as:
      - the alb ingress fails to reconcile for our clusterip service

- id: load-balancer-targets-unhealthy
  title: The load balancer's health checks cannot reach the nodes or pods
  match:
    - text: "Target.{Timeout|FailedHealthChecks}"
      when: {about_eks: true}
      confidence: medium
    - mentions:
        - target group*|targets|alb|nlb|elb
        - unhealthy|outofservice|out of service
        - nodeport|node port|externalTrafficPolicy|eks|ingress
  beside:
    - "load balancer*|loadbalancer*|alb|nlb|elb|ingress|target*|502|503|504"
  cause: >-
    The targets fail their health check. A timeout means that the node security group does not admit
    the load balancer on the NodePort or pod port; a wrong status code means the wrong path. With
    `externalTrafficPolicy: Local`, nodes without a pod are unhealthy by design.
  fix: >-
    Allow the target and health check ports from the load balancer's security group; with your own
    group, set the `manage-backend-security-group-rules` annotation. Point `healthcheck-path` at a
    page that returns 200.
  confirm: >-
    aws elbv2 describe-target-health --target-group-arn <target-group-arn> --region {region}
  links:
    - {title: Security groups and the load balancer controller, url: "https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/deploy/security_groups.md"}
  examples:
    match:
      - on eks all the nodes are unhealthy in the nlb target group
    described_as:
      - >-
        the load balancer gives 504 and lists every worker as failing health checks, while
        port-forward to the pod works
      - >-
        Site returns 502 or 504 through the ALB although the pods are Running and answer curl inside
        the cluster. The target group shows request timed out for all of them.
      - >-
        Only two of our ten workers are InService behind the network load balancer, exactly the ones
        that run an ingress-nginx pod. Is that broken?
      - >-
        We attached our own security group to the ingress by annotation and all targets went red
        right away.

- id: load-balancer-group-conflict
  title: Ingresses that share an ALB disagree on one of its settings
  match:
    - "Failed build model due to ... conflicting {scheme|subnets|securityGroups|load balancer name|IPAddressType|sslPolicy|inbound-cidrs|protocol|tag|load balancer attributes|loadBalancerAttribute|WAFv2|sslRedirect}"
    - conflicting scheme map internal
  cause: >-
    Ingresses with the same `alb.ingress.kubernetes.io/group.name` share one ALB, and two of them
    give different values for the setting that the message names. No member of the group is updated
    until they agree.
  fix: >-
    Give that annotation the same value on every Ingress of the group, in all namespaces, or set it
    on only one. Move an Ingress that needs its own value to another `group.name`.
  risk: >-
    A new group name or scheme creates a new ALB with another DNS name.
  confirm: kubectl get ingress -A -o yaml
  links:
    - {title: Ingress annotations and how they merge, url: "https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/guide/ingress/annotations.md"}
  examples:
    match:
      - "Warning FailedBuildModel ingress Failed build model due to conflicting subnets: [subnet-0a1b2c3d] | [subnet-0e4f5a6b]"
    described_as:
      - "after adding a second ingress to the alb group none of them gets updated"

- id: load-balancer-backend-not-found
  title: The Ingress names a Service or port that does not exist
  match:
    - text: "unable to find port {port} on service"
    - text: Backend service does not exist
      unless: ["{gce|gke|google|gcloud}"]
      confidence: medium
  cause: >-
    The AWS Load Balancer Controller looks for each backend in the Ingress's own namespace. If the
    Service is missing, the ALB answers 503 with a fixed text; if the port is not one of the
    Service's `port` values or names, the model fails to build.
  fix: >-
    Create the Service in that namespace or correct its name, and use the Service's `port`, not the
    container's `targetPort`. An action such as `ssl-redirect` needs the port name `use-annotation`.
  confirm: kubectl describe ingress <name> -n <namespace>
  links:
    - {title: How the controller resolves backends, url: "https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/pkg/ingress/enhanced_backend_builder.go"}
  examples:
    match:
      - "Failed build model due to ingress: shop/web: unable to find port 3000 on service shop/web"
    described_as:
      - "the alb returns 503 with a plain message that the backend service is missing"

- id: load-balancer-ingress-invalid
  title: The load balancer controller rejects a path or annotation
  match:
    - text: "{prefix|exact} path shouldn't contain wildcards"
      note: "Here the path has a `*`: write `/` with `pathType: Prefix`, or use `ImplementationSpecific`."
    - text: "failed to parse {json|stringMap} annotation"
      note: Here the annotation is not valid JSON, or not a list of `key=value` pairs.
    - text: listener does not exist for SSLRedirect port
      note: Here `ssl-redirect` names a port that `listen-ports` does not open for HTTPS.
    - text: "couldn't find all {securityGroups|security groups}"
      also: ["{Failed build model|nameOrIDs|ingress}"]
      note: Here `security-groups` names a group that the VPC lacks; names are matched by the Name tag.
  cause: >-
    The AWS Load Balancer Controller cannot build a load balancer from this object, so it creates or
    changes nothing, for any Ingress in the same group.
  fix: >-
    Correct the path or annotation that the event names. JSON values need double quotes inside
    single ones, as in `listen-ports: '[{"HTTP": 80}, {"HTTPS": 443}]'`.
  confirm: kubectl describe ingress <name> -n <namespace>
  links:
    - {title: Ingress annotations, url: "https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/guide/ingress/annotations.md"}
  examples:
    match:
      - "Failed build model due to ingress: shop/web: prefix path shouldn't contain wildcards: /api/*"
      - "Failed build model due to listener does not exist for SSLRedirect port: 443"
    described_as:
      - "the ingress gets no alb and its events complain about a wildcard path"

- id: load-balancer-controller-crds-missing
  title: The load balancer controller's CRDs are not installed
  match:
    - "no matches for kind {TargetGroupBinding|IngressClassParams}"
  cause: >-
    The cluster lacks the `elbv2.k8s.aws` CRDs. `helm install` applies them but `helm upgrade` does
    not, and a manifest that holds both the CRD and an IngressClassParams fails on its first apply.
  fix: >-
    Apply `crds/crds.yaml` from the aws-load-balancer-controller chart, then apply the manifest
    again or restart the controller. Auto Mode has these kinds under `eks.amazonaws.com/v1` instead.
  confirm: kubectl get crd targetgroupbindings.elbv2.k8s.aws ingressclassparams.elbv2.k8s.aws
  links:
    - {title: Installing the controller, url: "https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/deploy/installation.md"}
  examples:
    match:
      - "error: unable to recognize \"v2_full.yaml\": no matches for kind \"IngressClassParams\" in version \"elbv2.k8s.aws/v1beta1\""
    described_as:
      - "the alb controller crashes because the target group binding resource type is unknown"

- id: load-balancer-deletion-protected
  title: Deletion protection keeps the Ingress or Service from going away
  match:
    - "deletion_protection is enabled, cannot delete the {ingress|service}"
  cause: >-
    The load balancer attributes annotation has `deletion_protection.enabled=true`, so the
    controller keeps the load balancer and its finalizer, and the object and its namespace stay in
    Terminating.
  fix: >-
    Change that attribute to `false` in the annotation; the controller then finishes the delete.
    Removing the finalizer instead leaves the load balancer behind.
  risk: >-
    The load balancer and its DNS name are deleted.
  confirm: kubectl describe ingress <name> -n <namespace>
  links:
    - {title: The controller's deletion check, url: "https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/pkg/ingress/model_builder.go"}
  examples:
    match:
      - "Failed build model due to deletion_protection is enabled, cannot delete the ingress: web"
    described_as:
      - "kubectl delete ingress hangs on an alb that has deletion protection"
