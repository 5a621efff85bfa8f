# Printed success, and trouble near Kubernetes that is not about nodes.
harmless: |
  Django pod in k8s answers 400 DisallowedHost on the new domain
  CDK snapshot tests for the EKS stack fail after each upgrade because asset hashes change
  Glue job fails with AnalysisException: column order_ts cannot be resolved
  chronyc: reference 169.254.169.123, offset 0.000004s, leap status Normal
  App Mesh virtual router on EKS sends 50/50 although the weights say 90/10
  karpenter: launched nodeclaim general-9fj2d, m6i.large, spot, us-east-1b
  Karpenter logs are JSON only and the timestamps don't parse in our log viewer
  ERROR: deadlock detected. Process 4412 waits for ShareLock on transaction 99120
  SQLite database is locked when two workers write
  clusterctl describe prints colour codes even when piped to a file
  Falco on the workers alerts on every SSM session as a shell in container, way too noisy
  Velero restore on EKS finished PartiallyFailed: backup tarball checksum does not match
  Azure DevOps: no hosted parallelism has been purchased or granted
  Your cluster dev.k8s.example.com is ready
  Keycloak says invalid redirect_uri for the staging client
  AKS node pool scale failed: SkuNotAvailable for Standard_D8s_v5 in westeurope
  Our EKS cross-AZ data transfer bill tripled after the Kafka consumers were rebalanced.
  Athena: HIVE_PARTITION_SCHEMA_MISMATCH on the clicks table
  Normal TriggeredScaleUp pod triggered scale-up: eks-general 3->4 (max: 12)
  cosign verify of the karpenter image fails: none of the expected identities matched
  EksStack deployed, total time 1104s
  Argo CD's UI logs me out every five minutes since we changed Okta settings
  aws eks update-nodegroup-version --cluster-name prod --nodegroup-name apps
  Safari blocks our login cookie in the embedded iframe
  terraform plan for our Datadog monitors shows a whitespace diff on every run
  The checkout service (runs in Kubernetes) rounds VAT incorrectly for Swiss orders
  OpenShift route gives Application is not available after I changed the TLS termination
  The EKS workshop's sample shop shows broken product images.
  DynamoDB ConditionalCheckFailedException when two checkouts update one cart
  git push rejected, non-fast-forward, and I can't work out whose commit it is
  Destroy complete! Resources: 61 destroyed.
  BigQuery: Resources exceeded during query execution, ORDER BY on a huge table
  vSphere vMotion fails at 14% with a network timeout
  MongoDB replica set has no primary after two members went down
  nginx: [emerg] unknown directive "proxy_passs" in site.conf:14
  Locust on EKS shows gRPC traffic all going to one pod because connections are long-lived
  WordPress shows a white screen after a plugin update
  {"update":{"type":"VersionUpdate","status":"Successful","errors":[]}}
  AWS Backup's EKS report lists namespaces in a different order on each run and the diff is noisy
  Successfully pulled image "111122223333.dkr.ecr.us-east-1.amazonaws.com/api:1.4" in 2.1s
  EMR on EKS job's Spark history link opens a blank page
  SubnetsReady=True SecurityGroupsReady=True AMIsReady=True InstanceProfileReady=True
  readyz check passed
  Jenkins node is offline: remoting version too old
  Kinesis consumer iterator age keeps climbing on a hot shard
  Gateway API controller for VPC Lattice ignores my regex header match
  helm lint: Chart.yaml version 'latest' is not valid SemVer
  k3s on a Raspberry Pi corrupts its SD card every few months
  RabbitMQ nodes won't cluster, Erlang cookie mismatch
  SES is still in sandbox so mails to customers bounce as unverified
  Lens freezes when I open the events view of our biggest EKS cluster
  Airflow DAG import error: cycle detected at task load_orders
  rustc: cannot borrow `items` as mutable because it is also borrowed as immutable
  Node.js won't start: EADDRINUSE :::3000
  The Karpenter docs version picker sends me to a 404 page.
  EKS console Resources tab truncates long ConfigMap values with no way to expand them
  eks-node-viewer draws garbage characters in my tmux session
  ALB in front of our EKS ingress returns 460 for mobile clients that hang up early
  Android build: Duplicate class kotlin.collections found in two modules
  Oracle Cloud says out of host capacity for the free Ampere VM
  kube-bench on the EKS workers reports FAIL for kubeconfig file permissions 644, auditors want 600
  The EKS upgrade notification emails go to a mailbox nobody can open.
  cloud-init finished, datasource DataSourceEc2, up 38.2 seconds
  Launching a new EC2 instance: i-0abc1234. Status: Successful
  cert-manager on EKS: ACME order failed, too many certificates already issued for this set of names
  Crossplane's provider-aws-eks logs the same deprecation notice 1000 times an hour
  The Bottlerocket admin container's message of the day breaks my scp script.
  Renovate keeps opening duplicate PRs for the Karpenter chart and its CRD chart.
  PromQL: many-to-many matching not allowed in my recording rule
  eksctl's zsh completion prints "command not found: compdef" whenever I open a shell
  Terraform: Error: Unclosed configuration block in cloudflare_records.tf line 18
  ipamd: pool stats total=28 assigned=11 cooldown=0
  Infracost doesn't count our Karpenter nodes so the PR estimate is far too low
  Normal ProvisioningSucceeded volume pvc-1a2b provisioned by ebs.csi.aws.com
  GKE node pool stuck: ZONE_RESOURCE_POOL_EXHAUSTED in us-central1-a
  docker compose: service web depends on undefined service cache
  NVIDIA DCGM exporter labels metrics with its own pod name instead of the workload's
  Lambda thumbnailer: Task timed out after 3.00 seconds
  KEDA's SQS scaler counts in-flight messages so our EKS deployment has more replicas than it needs
  GitHub Actions: jest job fails only on windows-latest due to path separators
  Updated context arn:aws:eks:us-east-1:111122223333:cluster/prod in /home/dev/.kube/config
  {"Account":"111122223333","Arn":"arn:aws:sts::111122223333:assumed-role/eks-admin/session"}
  The Pulumi EKS docs show a Python example with TypeScript syntax in it.
  Spark on EKS: job aborted, FetchFailedException, too large frame in shuffle on a skewed key
  MySQL replica stopped with duplicate entry on the primary key and lag is growing
  The NLB for our EKS service hands the app a PROXY protocol header and nginx logs broken header
  module.eks.aws_eks_node_group.this["general"]: Creation complete after 2m11s
  Slurm marks node c12 as DRAIN with reason Low RealMemory
  kubecost reports the wrong price for our nodes, it ignores our savings plan
  fargate-ip-10-0-9-3.ec2.internal Ready <none> 2m
  fluent-bit on EKS splits Java stack traces into one CloudWatch event per line
  GraphQL gateway fails composition: field User.id has conflicting types
  Our EKS CronJob fired twice on the night the clocks changed.
  The office printer says paper jam with no paper in it
  DigitalOcean droplet snapshot has been pending for six hours
  ECS service keeps restarting its task because the essential container exits 1 on a missing DB_URL
  Redshift COPY failed: string length exceeds DDL length
  No changes. Your infrastructure matches the configuration.
  Ansible: 'dict object' has no attribute 'db_host' in the postgres role
  kops toolbox template: function "toToml" not defined
  Mountpoint S3 volume: rename fails with Function not implemented when our app moves a temp file
  Inspector lists a medium CVE in libxml2 on the latest node AMI and there's no patched package yet
  kind cluster in Docker Desktop loses my locally loaded image after a restart
  kubectl cp from a pod on EKS fails: tar not found in the distroless image
  {"Subnet":"subnet-0abc1234","State":"available","AvailableIpAddressCount":3870}
  AWS Config marks the EKS cluster noncompliant from a stale evaluation two weeks old
  The EKS console sorts node groups by name and forgets my sort order every time I refresh.
  Excel mangles the leading zeros in our CSV export
  eksctl get cluster -o json changed its key casing and broke our jq script
  smoke test: dns ok, egress ok, irsa ok, volume attach ok, 0 failures
  Xcode archive fails, provisioning profile doesn't include the push entitlement
  Terraform has been successfully initialized! Using hashicorp/aws v6.4.0
  terraform-docs output for our EKS wrapper module is out of date and the pre-commit hook fails
  Nodes all run fine but their EC2 timezone is UTC and our cron logs confuse the support team.
  CloudFront keeps serving the old bundle after an invalidation
  external-dns on EKS: InvalidChangeBatch, a CNAME is not permitted at the zone apex
  The AMI changelog table is too wide to read on GitHub and lacks last week's entry.
  minikube start hangs on my laptop after the VirtualBox update
  PyTorch loss turns NaN after 300 steps with fp16
  cluster-autoscaler: No unschedulable pods; scale down status: nothing to do
  ADOT collector: dropping spans, X-Ray segment document is larger than 64KB
  GitLab pipeline invalid: job test needs build, which is not in any earlier stage
  Grafana alert emails aren't sent, SMTP 535 authentication failed
  java.lang.OutOfMemoryError: Java heap space while exporting the yearly report
  Cost Explorer's split cost data for our EKS pods is missing for the last three days.
  docker build fails: COPY package.json not found in build context
  My wifi drops each time the laptop wakes from sleep
  Stripe webhook signature verification fails behind our body parser
  Maven can't resolve our parent POM from Nexus, 401
  Proxmox node won't join the cluster, corosync has no quorum
  kustomize build: patch target not found for Deployment storefront
  redis: OOM command not allowed when used memory > 'maxmemory'
  Hetzner server rescue mode doesn't accept my password
  node-gyp rebuild fails on Node 22, python not found
  EKS audit log query in Logs Insights fails: MalformedQueryException, unexpected symbol near 'filter'
  The ALB's access logs for our ingress arrive with a new column and Athena's table returns nulls.
  Our ALB ingress sticky sessions stop sticking after the app sets its own cookie with the same name.
  Our Spring app on Kubernetes crashes at start with BeanCreationException for the Flyway migrator
  Our Kubernetes operator's unit tests fail because the fake client ignores the status subresource
  kops get instances -o table misaligns columns when group names are long
  Azure VM won't boot after resizing, serial console shows a grub rescue prompt
  HPA on EKS flaps between 4 and 5 replicas because of JVM warmup CPU spikes
  Node Termination Handler's Slack message shows a literal {{ .Cluster }} instead of the name
  [✔] EKS cluster "demo" in "eu-west-1" region is ready
  Rancher's dashboard shows the EKS cluster's creation date as 1970.
  eksctl-prod-nodegroup-apps CREATE_COMPLETE
  sonobuoy on EKS finished but retrieve writes a zero byte archive
  Hubble UI on our EKS cluster renders an empty service map in Safari only.
  CORS preflight fails: Authorization is not an allowed header
  Elasticsearch node failed to join the cluster: different cluster uuid in its data directory
  S3 static site returns 404 on deep links after a refresh
  RDS Postgres: remaining connection slots are reserved for superusers
  cluster.addNodegroupCapacity('apps', { minSize: 2, maxSize: 8 });
  Vault is sealed after a restart and two key holders are away
  {"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}
  Managed Prometheus rejects samples from the EKS scraper: out of order timestamp
  API Gateway returns 502 Malformed Lambda proxy response
  kubelet: Successfully registered node ip-10-0-3-9.ec2.internal
  GuardDuty keeps flagging our own debug pod on EKS as a crypto miner, false positive
  go: panic: assignment to entry in nil map
  Upgrade insights: kubelet version skew PASSING, deprecated APIs PASSING, add-on compatibility PASSING
  Cassandra node stuck in UJ, streaming has been at 0% for hours
  Cluster Autoscaler chart's ServiceMonitor has the wrong release label so Prometheus never scrapes it
  Snowflake warehouse suspended by its resource monitor mid-load
  Playwright test flaky: locator resolved to two elements
  eksctl prints its info lines on stdout, which pollutes the YAML I redirect to a file
  ALB Cognito login on the EKS ingress loops with redirect_mismatch
  Resources: 31 created. Duration: 13m. Outputs: kubeconfig: [secret]
  dbt test failed: 14 rows violate unique on customer_id
  Argo Rollouts canary on EKS aborted: analysis metric success-rate was 0.91, below 0.95
  Rails migration fails, column users.email already exists. We run it as a k8s Job.
  Amplify build fails on next export with a dynamic route
  daemon set "aws-node" successfully rolled out
  checkov fails the EKS module on CKV_AWS_39 even with my skip comment
  Jenkins: Scripts not permitted to use method groovy.json.JsonSlurper parseText
  The AWS Health event for EKS has no cluster ARN in it so our Slack bot posts a blank name
  Step Functions: States.DataLimitExceeded on the map state's output
  containerd.service: active (running) for 2 days
  Container Insights shows pod CPU doubled compared with Prometheus for the same EKS workload.
  SQS FIFO messages get stuck behind one poison message in the group
  pip install fails building the wheel for psycopg2, pg_config missing
  TypeError: Cannot read properties of undefined (reading 'map') at OrderList.tsx:42
  vpc-cni ACTIVE, coredns ACTIVE, kube-proxy ACTIVE, 0 issues
  Secrets synced by External Secrets on EKS have a trailing newline which breaks the DB password
  /dev/nvme0n1p1 80G 19G 61G 24% /
  npm ERR! ERESOLVE could not resolve peer dependency react@17
  k9s shows the full EKS context ARN and it pushes the rest of the header off screen
  Terraform github_repository: 422 name already exists on this account
  Cognito sign-up mails land in spam
  Cloud Run revision failed: container did not listen on PORT 8080
  Normal SuccessfullyReconciled ingress/shop
  Kafka consumer group keeps rebalancing, max.poll.interval.ms exceeded
  WAF attached to the EKS ingress blocks uploads over 8KB with a 403
  csr-8x2lp kubernetes.io/kubelet-serving system:node:ip-10-0-1-4.ec2.internal Approved,Issued
  MemoryPressure False KubeletHasSufficientMemory DiskPressure False KubeletHasNoDiskPressure Ready True KubeletReady
  NAME NODECLASS NODES READY default default 6 True
  node/ip-10-0-6-2.ec2.internal cordoned pod/web-5d8f evicted node/ip-10-0-6-2.ec2.internal drained
  pulumi up is clean again on 3.8.1: 47 unchanged, no replacement of the launch template, and the nodes stayed up throughout. Appreciate the fast patch. We've removed our version pin and don't need the transformation hack now.
  Verified on the release candidate: ✔ upgrade 1.30 -> 1.31, no NotReady nodes ✔ aws-auth not overwritten ✔ add-ons ACTIVE, none degraded ✔ scale from zero The original problem is gone. Moving the ticket to Done.
  INFO controller Starting metrics server INFO controller attempting to acquire leader lease kube-system/karpenter-leader-election... INFO controller successfully acquired lease kube-system/karpenter-leader-election DEBUG controller waiting on cluster sync INFO controller Starting workers {"controller":"nodeclaim.lifecycle","worker count":1000} INFO controller Starting workers {"controller":"interruption","worker count":1}
  Istio on EKS: calls from frontend to cart return 403 `RBAC: access denied`. envoy log: rbac_access_denied_matched_policy[none] I added an AuthorizationPolicy yesterday that should only allow GET. Both pods are 2/2 and on the same node.
  I1102 orchestrator.go:185] Best option to resize: eks-general-6ac2 I1102 orchestrator.go:189] Estimated 2 nodes needed in eks-general-6ac2 I1102 executor.go:147] Scale-up: setting group eks-general-6ac2 size to 5 I1102 auto_scaling_groups.go:255] Setting asg eks-general-6ac2 size to 5 I1102 clusterstate.go:260] Scale up in group eks-general-6ac2 finished successfully in 1m21s
  Traefik gives 404 for every route after the v3 upgrade on our EKS cluster. ERR error="error while parsing rule Host(`a.example.com`,`b.example.com`): unexpected number of parameters; got 2, expected one of [1]" NLB targets are healthy.
  The KMS key policy hint was spot on. With the Auto Scaling service-linked role added, instances no longer get terminated at launch and the group reached desired size on the first try. I owe you a coffee. OK to close.
  aws_launch_template.nodes: Refreshing state... [id=lt-0123abcd] aws_security_group.node: Refreshing state... [id=sg-0123abcd] kubernetes_config_map_v1_data.aws_auth: Refreshing state... [id=kube-system/aws-auth] No changes. Your infrastructure matches the configuration. Terraform has compared your real infrastructure against your configuration and found no differences, so no changes are needed.
  Initializing modules... Downloading registry.terraform.io/terraform-aws-modules/eks/aws 20.31.6 for eks... - eks.eks_managed_node_group in .terraform/modules/eks/modules/eks-managed-node-group - karpenter in .terraform/modules/karpenter/modules/karpenter - Finding hashicorp/aws versions matching ">= 5.81.0, < 6.0.0"... Terraform has been successfully initialized! + terraform validate -no-color Success! The configuration is valid.
  EDIT: solved. I was on a different AWS profile from the one that has the access entry. With the right one kubectl lists the nodes and I'm not asked to log in to the server any more. Accepting the answer below, thank you.
  Grafana "EKS / Nodes" dashboard shows an error on each panel after my edit: bad_data: 1:58: parse error: unexpected identifier "by" in label matching, expected "," or "}" query: sum(kube_node_status_condition{condition="Ready" by (node)
  ok all good now!! deleted the stray PDB, the drain finished and the node group update shows Successful. every node is on 1.31 and none are stuck in SchedulingDisabled thx for the help, going to bed, will write it up for the team tomorrow
  Our policy: application teams may not create node groups or edit aws-auth. Requests go through the platform repo. Add-ons are upgraded only in the monthly window. Quota increases do not need approval but must be recorded in the capacity sheet.
  Fetching providers Skipping installing cert-manager as it is already installed Installing Provider="cluster-api" Version="v1.8.4" TargetNamespace="capi-system" Installing Provider="infrastructure-aws" Version="v2.7.1" TargetNamespace="capa-system" Waiting for providers to be available... Your management cluster has been initialized successfully!
  Blog draft intro: Managed node groups are not magic. They're only an Auto Scaling group, a launch template and some lifecycle logic, but knowing that explains why some fields can't be edited. In this post we'll build one by hand, without eksctl.
  Good news from the network team: the firewall change is in, ECR and S3 are allowed. New nodes pull the aws-node and kube-proxy images without timeouts and are Ready in about 45s. We're unblocked, no need for the call tomorrow.
  RabbitMQ chart on EKS, the third broker refuses to cluster: Connection attempt from node 'rabbit@mq-2.mq-headless' rejected. Invalid challenge reply. TCP connection succeeded but Erlang distribution failed, suggestion: check if the Erlang cookie is identical
  This issue has been automatically closed because it has not had activity for 30 days. If you still need help with Karpenter, node groups or add-ons, please do not comment here but open a new issue with your config and controller logs. Labels: lifecycle/closed, needs-information
  Installing the karpenter-crd chart first sorted it. NodePool and EC2NodeClass apply cleanly, Argo is Synced/Healthy, and the first node was up 40 seconds later. No complaints, just leaving a note for whoever searches for this next.
  ADR-014: Bottlerocket for worker nodes Status: accepted No shell and no package manager means less to patch. The downside is that teams can't run scripts in user data, only bootstrap containers. We considered AL2023 but did not want to maintain hardening ourselves.
  ## Subnet sizing Each pod takes a VPC address, so size subnets for pods and not only for nodes. A subnet cannot be resized after creation. We suggest a /19 per zone. The control plane needs only a few addresses, but give it its own /28s so the two never compete.
  GPU nodes are happy now. Switched to the NVIDIA AMI type, the device plugin no longer crashes and the node advertises nvidia.com/gpu: 1. Training job has been running for 6 hours. Thank you both, you can close this.
  Just to close the loop: with the IAM role attached to the EBS CSI service account, the PVCs bound right away and the StatefulSet is 3/3. Nothing is Pending and there are no denied calls in CloudTrail since.
  After bumping cluster-autoscaler to the same minor as the control plane the errors stopped and it scales up and down like it should. Watched it go 3 -> 11 -> 3 during the load test without a hiccup. Can be closed.
  Workshop module 4: Scaling In this lab you will create more replicas than the nodes can hold and watch Karpenter add capacity. You do not need to create a node group. Don't skip the cleanup step, since instances are not covered by the free tier.
  INFO controller disrupting nodeclaim(s) via delete, terminating 1 nodes (0 pods) ip-10-1-8-20.ec2.internal/m5.large/on-demand {"reason":"empty"} INFO controller tainted node {"taint.Key":"karpenter.sh/disrupted","taint.Effect":"NoSchedule"} INFO controller deleted node INFO controller deleted nodeclaim {"NodeClaim":"default-h2m"}
  Feature request: `eksctl create cluster --check-quotas` It'd be nice to print the vCPU, Elastic IP and VPC quota next to what the config will use. Read only, no changes to the account. Not urgent, we do it with a script, but others might like it.
  Redeployed with the matching kubectl layer and the stack went through, no rollback this time. Node group and aws-auth manifest both CREATE_COMPLETE. ⚠️ This issue is now closed. Comments on closed issues are hard for the team to see.
  Acquiring state lock. This may take a few moments... aws_eks_access_entry.nodes: Creating... aws_eks_access_entry.nodes: Creation complete after 1s [id=dev:arn:aws:iam::111122223333:role/dev-node] helm_release.karpenter: Still creating... [20s elapsed] helm_release.karpenter: Creation complete after 27s Releasing state lock. Apply complete! Resources: 2 added, 0 changed, 0 destroyed.
  Roadmap ask: show free IPs per subnet on the node group page of the console. We have plenty, but right now you can't see it without switching to the VPC console. A column would be enough, no alarms needed.
  AKS node pool won't scale: Code: QuotaExceeded Message: Operation could not be completed as it results in exceeding approved standardDSv5Family Cores quota. Location: westeurope, Current Limit: 10 az aks nodepool scale -g rg-dev --cluster-name aks-dev -n user -c 4
  Release notes 2.4.0 * feat: node groups can be created without a launch template * feat: add-ons may be installed before compute * docs: explain why desired size is not tracked * chore: no longer test against 1.27 No breaking changes. Existing nodes are not replaced.
  Proxmox homelab: second node won't join the cluster. pvecm add 192.168.1.10 * this host already contains virtual guests TASK ERROR: Check if node may join a cluster failed! I use EKS at work and never have to deal with corosync.
  RuntimeError: dictionary changed size during iteration
  terminate called after throwing std::runtime_error
  panic: runtime error: index out of range
  java.lang.RuntimeException: startup failed
  npm verbose stack Error: spawn EACCES
  printing the stack trace
