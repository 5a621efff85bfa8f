# Classes of words that mean alike. A word may be in several, and its endings do not matter.

# What is spoken of.
node: [node, worker, instance, ec2, box, machine, host, vm, minion, server, data plane, compute]
fresh: [new, fresh, replacement, newly, brand new, just created, just added]
pod: [pod, workload, deployment, replica, job, container, statefulset, daemonset, cronjob, runner,
  sts, ds]
group: [node group, nodegroup, ng, mng, managed group, worker group, managed nodes, managed node]
asg: [asg, auto scaling, autoscaling group, scaling group, scaling activity, activity history,
  desired capacity, fleet, in service]
aws_side: [ec2, asg, console, in service, desired, autoscaling group, auto scaling group]
cluster: [cluster, control plane, eks, controlplane]
kubernetes: [kubernetes, k8s, kube, kubectl, get nodes, k9s, lens, node list, node count,
  in the cluster]
karpenter: [karpenter, karp, nodepool, node pool, nodeclaim, node claim, provisioner, ec2nodeclass,
  nodeclass, node class, auto mode]
claim: [nodeclaim, node claim, claims]
nodeclass: [nodepool, node pool, ec2nodeclass, nodeclass, node class]
autoscaler: [autoscaler, cluster autoscaler, auto scaler, ca, cas, not trigger scale up]
kubelet: [kubelet]
bootstrap: [nodeadm, bootstrap, node config, cloud init, cloud final]
user_data: [user data, userdata, bootstrap script, startup script, boot script, init script,
  pre bootstrap, post bootstrap, extra args, cloud init, shell script]
runtime: [containerd, runtime, docker daemon, dockerd, cri, runc, crictl, shim]
cni: [cni, network plugin, network not ready, network unavailable, calico, cilium]
aws_node: [aws node, ipamd, vpc cni, aws cni]
ip: [ip, ips, address, addresses, ipv4, cidr, eni, enis, prefixes]
subnet: [subnet, vpc, security group, sg, igw, internet gateway, network interface, eni]
sandbox: [sandbox, sand box, pod sandbox]
dns: [dns, resolve, resolution, lookup, nslookup, dig, nxdomain, servfail, eai again, unknown host,
  hostname, enotfound, resolver, getaddrinfo]
coredns: [coredns, core dns, kube dns]
addon: [addon, add on, managed addon, csi driver]
system_pod: [kube proxy, kube system, system pods, ebs csi, efs csi, csi node, csi controller,
  pod identity agent, core addons]
disk: [disk, ephemeral, storage, filesystem, file system, root volume, rootfs, root fs, nodefs,
  imagefs, inode, space, partition, var lib, image gc, enospc, root device]
memory: [memory, mem, ram, oom, oomkilled, oom killer, oomkill]
cpu: [cpu, load average, load avg, pid, pids, pleg, saturation, cores, processes]
volume: [volume, pvc, pv, ebs, efs, persistent volume, volume claim, storage class, storageclass]
mount: [mount, attach, attachment, detach, multi attach, unmount]
bind: [bind, bound, unbound, provision volume, provisioning failed]
image: [image, ecr, registry, docker hub, dockerhub, ghcr, quay]
pull: [pull, image pull, err image, download]
gpu: [gpu, gpus, nvidia, cuda, device plugin, g4dn, g5, g6, p3, p4d, p5, a100, h100, a10g, nvml,
  accelerator, graphics card, l4, l40s, t4]
kubectl: [kubectl, k9s, lens, helm, kubeconfig, k get, kube config]
kubelet_port: [logs, exec, port forward, kubectl top, metrics server, dialing backend, kubectl cp,
  scrape]
api: [api server, apiserver, kube api, k8s api, kubernetes api, cluster endpoint, api endpoint,
  eks endpoint, control plane, eks api]
credentials: [credentials, creds, irsa, pod identity, web identity, service account, serviceaccount,
  iam role, assume role, imds, metadata]
sso: [sso, session, token]
balancer: [load balancer, loadbalancer, alb, nlb, elb, lb, ingress, target group, targets,
  external ip]
webhook: [webhook, admission, kyverno, gatekeeper, opa]
kms: [kms, cmk, encryption key, customer managed key, encrypted, encryption]
certificate: [certificate, cert, x509, tls, csr, csrs]
clock: [clock, ntp, chrony, time drift, time sync, time skew, timex]
version: [skew, version, minor versions]
architecture: [arm, arm64, graviton, amd64, x86, aarch64, architecture, arch, exec format, platform]
ami: [ami, al2023, al2, bottlerocket, launch template]
spot: [spot]
capacity: [capacity, ice, iced, stock, stockout, availability, sold out]
quota: [quota, limit, cap, ceiling, allowance]
vcpu: [vcpu, v cpu, vcpus, on demand standard, cpu quota, core quota]
max_pods: [max pods, maxpods, too many pods, pod limit, pods per node, pod capacity, pod density,
  pod slots, pod cap, pod count, pods limit]
taint: [taint, toleration, tolerate, untolerated]
budget: [pdb, pdbs, disruption budget]
terraform: [terraform, tf, tofu, opentofu, terragrunt, atlantis, apply, still creating]
eksctl: [eksctl]
stack: [cloudformation, cloud formation, cfn, stack, cdk, cf]
traffic: [traffic, connectivity, networking, packets, pod to pod, each other, cross node, egress,
  internet, outbound, clusterip, cluster ip, ping, between nodes, other nodes, across nodes]
zone: [az, azs, zone, region]
condition: [health issue, health issues, degraded, health, impaired]

# What should happen, or does.
join: [join, register, registration, show up, showing up, shows up, showed up, appear, get nodes,
  check in, make it into, made it into, turn into, become nodes, becomes a node, unregistered,
  visible, listed, enroll, part of the cluster, in the cluster, attach to the cluster,
  attach to cluster, added to the cluster, added to cluster, heard of, know about, recognize,
  recognise, come online, coming online, became a node, became nodes, become a node,
  became a worker, become workers, turned into, made it in, node list, node object, members of,
  phone home, hear from, heard from, turn up, turned up, arrive, enlist, known to, knows about]
ready: [ready, readiness]
unready: &unready [not ready, unready, nodestatusunknown, status unknown, unknown state,
  stopped posting, heartbeat, unreachable, unresponsive, went dark, offline, go ready, become ready,
  get ready, nodelost, lost contact, go unknown, going unknown, went unknown, drop out, dropped out,
  dropping out, fall off, falls off, fell off, go dark, goes dark, go silent, goes silent,
  went silent, gone quiet, stopped reporting, stops reporting, stop reporting, lost touch,
  no longer ready]
flap: &flap [flap, flip, bounce, in and out, back and forth, on and off, intermittent, flaky,
  sporadic, randomly, blip]
start: [start, boot, come up, coming up, comes up, came up, run, stay up]
launch: [launch, provision, spin up, spinning up, spun up, bring up, bringing up, add, scale up,
  scaling up, scale out, scaling out, scaleup, grow, create nodes, give us, kick in, react, trigger]
shrink: [scale down, scaling down, scale in, scaling in, scaledown, back down, consolidate,
  consolidation, shrink, downscale, downsize, deprovision, bin pack, disruption blocked,
  unconsolidatable, trim, repack, pack down, get smaller, gets smaller, come down, comes down,
  give back, gives back, wind down, take away, takes away, let go of]
idle: &idle [empty, idle, underutilized, underutilised, unused, underused, hang around,
  hanging around, stick around, sticking around, stay around, linger, barely used, overprovisioned,
  over provisioned, vacant, low utilization, low utilisation, waste, wasteful, hoard, half used]
expense: [expensive, costly, bill, paying for, pay for, money, spend, cost, finance, finops,
  burning, utilization, utilisation]
tally: [count, shows, lists, sees, reports, thinks, says, against, out of]
schedule: [schedule, scheduler, unschedulable, unscheduled, pending, placed, nowhere to go,
  nowhere to run, fit, nodes are available, nodes available, land, find a node, found a node,
  find a home, given a node, waiting for a node, wait for a node, homeless, queued]
create: [create, creation, creating]
creating: &creating [container creating, pod initializing, init 0]
update: [update, upgrade, roll, rollout, rolling, patch, bump, rotation, refresh]
delete: [delete, deletion, destroy, remove, tear down, teardown, tearing down, go away, get rid of,
  clean up]
drain: [drain, eviction failure, cordon, evict, eviction, scheduling disabled, vacate, emptied]
cordoned: [cordon, scheduling disabled]
terminating: &terminating [terminating, finalizer, finalizers]
replaced: [replaced, recycled, recycle, churn, cycling, terminated, terminate, killed, kills,
  killing, reaped, nuked, recreated, disappear, vanish, rotating, thrash, come and go, short lived,
  swapped out, shut down, shutting down, die, dying, dies]
interrupted: &interrupted [interruption, interrupted, reclaim, preempt, preemption, rebalance,
  taken away, taken back, yanked, taking back]
reach: [reach, connect, talk to, contact, dial, hit, get to, communicate, unreachable, connection]
at_once: [immediately, right away, instantly, straight away, within seconds, after a few seconds,
  right after, as soon as, straight to, seconds after, seconds later]
again: &again [keeps, keep, constantly, over and over, again and again, every few, repeatedly,
  all the time, loop, all day, nonstop, endless]

# How it goes wrong.
negation: &negation [not, "no", never, cannot, unable, nothing, none, zero, without, fail to,
  fails to, failed to, failing to, refuses to, refuse to, stopped, nobody, nada, neither, no longer,
  missing, absent, nowhere, invisible, no trace, not one, not a single, yet to]
trouble: &trouble [not, never, cannot, unable, fail, failure, error, err, broken, broke, borked,
  busted, hosed, dead, down, stuck, hang, hung, wedged, stall, frozen, crash, crashloop, back off,
  backoff, unhealthy, degraded, timeout, time out, times out, timed out, timing out, refused,
  denied, rejected, issue, problem, trouble, acting up, flaky, sad, unhappy, toast, bail, bombed,
  blew up, gave up, gives up, stopped, exhausted, pressure, insufficient, exceeded, unreachable,
  unavailable, missing, lost, blocked, forever, wrong, dying, dies, died, kaput, misbehaving, red]
failed: &failed [fail, failure, error, errored, bail, bombed, blew up, gave up, gives up,
  rolled back, rollback, rolls back, aborted]
broken: &broken [broken, broke, borked, busted, hosed, dead, down, toast, kaput, not working,
  not work, stopped working, acting up, unhealthy, sad, unhappy, misbehaving]
stuck: &stuck [stuck, hang, hung, wedged, stall, frozen, freeze, forever, sit, sitting, sat, stays,
  never finishes, never completes, never ends, not finish, not complete, for ages, for hours,
  for an hour, no progress, not progressing, not moving, spinning, in progress, waiting,
  taking ages, piling up, limbo, parked, budge, headway, holding up, same node, not advanced]
crash: &crash [crash, crashloop, crash loop, clbo, restart, exit, panic, segfault, dies, died,
  dying, bouncing, boot loop]
timeout: &timeout [timeout, time out, times out, timed out, timing out, deadline exceeded,
  etimedout, no response, not respond, not answer]
denied: &denied [unauthorized, unauthorised, forbidden, denied, not authorized, not authorised,
  locked out, logged in, permission, not allowed, not permitted, no access, lost access,
  authenticate, authentication, auth, provide credentials, log in, login]
short: &short [out of, low, full, fill, filling up, pressure, exhausted, exhaustion, insufficient,
  not enough, no more, no free, left, short, starved, depleted, maxed, used up, ran dry, tight,
  shortage, no room, eating, almost out]
high: &high [high, pegged, maxed, spiking, spike, overloaded, saturated, pinned, through the roof,
  hot, melting, climbing, hammered, utilization, usage, utilisation, slammed, flat out]
reached: &reached [hit, hitting, reached, exceeded, at max, maxed, capped, over the, bumped into,
  ran into, at the limit, at its limit]
throttled: &throttled [throttle, rate limit, rate exceeded, request limit, too many requests,
  toomanyrequests, ratelimit, slow down]
ignored: &ignored [ignored, ignoring, no effect, not run, not running, never ran, never runs,
  not applied, not executed, not executing, skipped, not picked up, not take effect, does nothing,
  doing nothing, nothing happens, not doing anything]
expired: &expired [expired, expiry, expiration, stale, not yet valid]
alert: [firing, triggered, alarm, alert, critical, warn, warning, paged, pagerduty, sev]
now: [right now, since, this morning, today, currently, still, suddenly, all of a sudden, again,
  just started, atm, ongoing, help, any ideas, wtf, ugh, urgent]

# Signs that nothing of ours is failing now.
past: [last week, last month, last year, last quarter, last time, last sprint, yesterday, earlier,
  the other day, back in, used to, a while back, months ago, weeks ago, years ago, remember,
  back when, old job, previous company, that time, turned out, root cause of, last gig,
  last job, a year ago, impact was, turns out, survived]
aftermath: &aftermath [postmortem, post mortem, retro, retrospective, rca, writeup, write up,
  incident report, incident review, action item, lessons learned, timeline, root cause was,
  follow up, recap, summary, five whys, learning review, ops review, debrief, exec summary]
fixed: &fixed [errors are gone, good news, is fixed, are fixed, been fixed, got fixed, now fixed,
  fixed now, fixed it, fixed by, is resolved, are resolved, was resolved, been resolved,
  now resolved, resolved now, resolved by, recovered, sorted, solved, cleared, all good, all clear,
  back to normal, healthy again, ready again, working again, works now, fine now, ok now, good now,
  back up, went away, gone now, no longer an issue, closed, closing, mitigated, false alarm,
  never mind, nvm, did the trick, did it, no more errors, stable, is over, are back, was fixed,
  behind us, stand down, dealt with, resolved itself, errors ended, without a hitch,
  went through fine, back to healthy, has stopped happening, put to bed, second try worked,
  retry worked, sorry for the noise, caught up, my typo, my mistake, no action needed,
  on its own now]
well: [fine, healthy, good, great, green, ok, okay, smooth, successfully, succeeded, finished,
  completed, done, no issues, no problems, no errors, nicely, perfectly, happy, as expected, plenty,
  cleanly]
plan: &plan [tomorrow, next week, next sprint, next quarter, next month, tonight, later today,
  going to, gonna, planning on, will, scheduled for, maintenance, heads up, roadmap, upcoming,
  about to, reminder, eventually, someday, on monday, on friday, this weekend, ill, i will, we will,
  intend to, no rush, ahead of, todo, at some point, next release, might add, want to try,
  id like to, goal, okr, backlog]
how_to: &how_to [how do, how to, how can, how does, how would, how should, how many, how much,
  how long, what is, whats the, what are, what does, is there a way, is it possible, best way,
  best practice, difference between, explain, where do, where can, where is, do we need, do i need,
  do we have, do we use, can we, is it safe, does anyone know how, meaning]
opinion: &opinion [should we, we should, should i, thoughts on, opinions, recommend, recommendation,
  pros and cons, vs, versus, worth, thinking about, thinking of, considering, proposal, propose,
  rfc, design, evaluate, compare, prefer, anyone tried, anyone used, anyone using, experience with,
  lets, would be nice, wish, idea]
supposing: &supposing [if, in case, what happens, would, hypothetically, avoid, prevent, so that,
  precaution, protect against, guard against, simulate, game day, gameday, chaos, drill,
  on purpose, by design, intentionally, deliberately, suppose, in theory, imagine, what if,
  to be safe, usually means, pro tip]
paperwork: &paperwork [pr, pull request, mr, review, approve, approval, lgtm, merge, ticket, jira,
  doc, docs, runbook, wiki, confluence, readme, blog, article, slides, talk, training, workshop,
  demo, dashboard, panel, changelog, release notes, epic, draft, guide, playbook, interview, faq,
  write down, document, unit test, typo, invoice, expense, application form]
watching: &watching [alert for, alert on, alerts for, alerting, alarm for, monitor for, threshold,
  silence, mute, snooze, noisy, routing, fires when, new alert, pages when]
people: &people [who, owner, owns, meeting, standup, lunch, coffee, pto, vacation, holiday, oncall,
  on handover, handoff, calendar, zoom, huddle, office, hire, sprint, party, birthday, welcome,
  invite, room, intern, offsite, candidate, people, the call]
courtesy: &courtesy [thanks, thank you, thx, ty, cheers, kudos, congrats, nice, lol, haha, fyi, psa,
  til, btw, good morning, np, shoutout, shout out, props, well done]
money: &money [cost, bill, budget review, finance, spend, savings, pricing, price, cheaper, invoice,
  finops]
database: &database [database, db, rds, aurora, postgres, postgresql, mysql, mariadb, redis,
  elasticache, mongo, mongodb, dynamodb, dynamo, cassandra, scylla, clickhouse, snowflake, redshift,
  memcached, sql, query, replication, pgbouncer, cockroach, galera, oracle, bigquery]
other_system: &other_system [elasticsearch, opensearch, es, elastic, kafka, msk, rabbitmq, rabbit,
  zookeeper, consul, nomad, vault, hadoop, hdfs, yarn, emr, slurm, ceph, swarm, solr, splunk,
  lambda, ecs, s3, cloudfront, sqs, sns, api gateway, cognito, glue, athena, sagemaker, beanstalk,
  shard, broker, nginx, haproxy, selenium, ethereum, database, db, rds, aurora, postgres, mysql,
  redis, mongo, mongodb, cassandra, dynamodb, clickhouse, jenkins, bitcoin, tor, blockchain]
other_platform: &other_platform [gke, aks, gcp, azure, google cloud, minikube, k3s, k3d,
  docker desktop, docker compose, kind cluster, proxmox, vmware, vsphere, hetzner, digitalocean,
  homelab, raspberry, heroku, vercel, openstack, microk8s, openshift, rancher desktop, colab,
  databricks, linode, oracle cloud, fly io, netlify, cloudflare]
programming: &programming [node js, nodejs, npm, node modules, nvm use, webpack, javascript,
  typescript, react, jest, eslint, python, java, jvm, heap, gradle, maven, pip, compile, lint,
  tests, null pointer, exception, stack trace, git, branch, dom, css, frontend, node version,
  node gyp, android, ios app, xcode, flutter, unity, cocoapods, service worker, web worker, sidekiq,
  celery, gunicorn, puma, circleci, bitrise, travis, intellij, vscode, bazel, cargo, wordpress]
desk: &desk [laptop, macbook, mac, wifi, printer, okta, slack, email, outlook, phone, chrome,
  browser, badge, monitor, keyboard, github, gitlab, figma, notion, password, iphone, ipad, pc, nas,
  home, router, safari, firefox, gmail, dropbox, excel, sharepoint, salesforce, hubspot, zendesk,
  workday, stripe, twilio, sendgrid, shopify, sentry, airtable, openai, google drive,
  windows update, kitchen, parking, hotel, train, domain registration, summit, conference]
product: [checkout, cart, customer, users, signup, website, site, page, app, payment, order, search,
  5xx, latency, error rate, slo, queue, report, feature flag]
ours: [node, worker, pod, kubelet, karpenter, nodegroup, node group, eks, k8s, kubernetes, kube,
  kubectl, cni, coredns, autoscaler, asg, eksctl, nodeclaim, nodepool, containerd, nodeadm,
  aws node, daemonset, pvc, addon, ec2, subnet, instance, ami, launch template, user data, userdata,
  namespace, cluster, ecr, irsa, pod identity, ipamd, eni, ebs, efs, kms, alb, nlb, vcpu, spot, pdb,
  taint, conntrack, pleg, disk pressure, memory pressure, pid pressure, image pull,
  container creating, unschedulable, managed group, ng, mng, terraform, aws, sandbox, evicted,
  pending, k9s, cloudformation, cdk, apiserver, api server]

# The broadest classes.
wrong: [*negation, *trouble, *failed, *broken, *stuck, *crash, *timeout, *denied, *short, *high,
  *reached, *throttled, *ignored, *expired, *unready, *flap, *again, *interrupted, *terminating,
  *creating, *idle, pending, unschedulable, evicted, churn, skew, mismatch, conflict, disappear,
  vanish, unknown, slow, invalid, bad, fault]
calm: [*aftermath, *fixed, *plan, *how_to, *opinion, *supposing, *paperwork, *watching, *people,
  *courtesy, *money]
theirs: [*database, *other_system, *other_platform, *programming, *desk]
