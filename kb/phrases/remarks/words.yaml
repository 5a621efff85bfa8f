# Classes of words that mean alike. A class stands in for its words, so that an example with one
# of them teaches the rest. Entries are stemmed, and every "isn't", "can't" or "don't" reads as "not".

# What is talked about
workload: [node, worker, instance, box, machine, host, pod, job, container, app, replica, deployment,
  daemonset, statefulset, nodeclaim, nodegroup, runner, workload, vm, they, them, em]
setting: [nat, igw, gateway, route, routing, route table, subnet, vpc, sg, sgs, security group, nacl, acl,
  firewall, proxy, endpoint, privatelink, peering, tgw, dns, dhcp, resolver, network, networking, mtu,
  cidr, allowlist, whitelist, iam, role, policy, permission, perms, profile, aws-auth, auth, mapping,
  access entry, entry, rbac, scp, boundary, irsa, oidc, trust, pod identity, sts, imds, imdsv2, hop limit,
  kms, key, grant, encryption, cert, certificate, ca, tls, token, creds, credentials, ami, user data, userdata,
  bootstrap, launch template, lt, template, config, flag, tag, label, taint, toleration, selector, affinity,
  topology, pdb, pdbs, budget, finalizer, annotation, webhook, version, skew, clock, ntp, chrony, cni, calico, cilium,
  coredns, kube-proxy, aws-node, addon, plugin, driver, containerd, runtime, kernel, registry, ecr, spot,
  arch, architecture, hostname, port, egress, ingress, storage class, storageclass, nodepool, nodeclass, secret]
supply: [ip, ips, address, addrs, eni, enis, quota, limit, capacity, vcpu, vcpus, cpu, memory, mem, ram, disk, space,
  storage, inode, pid, pids, iops, max, maxsize, max pods, load, usage, credits, conntrack, headroom, room]
tool: [terraform, tf, terragrunt, tofu, opentofu, eksctl, cdk, cloudformation, cfn, pulumi, helm, crossplane,
  ansible, cli, kubectl, console, yaml, hcl]
output: [log, logs, output, events, describe, journal, journalctl, dmesg, screenshot, manifest, plan, diff, trace,
  snippet, dump, tail, excerpt, spec]
presenting: [here, heres, this is, below, attached, pasting, fyi, for reference, for context, got this, see this,
  says, shows, getting this, found this]
culprit: [problem, issue, cause, culprit, reason, related, fault, to blame, thing, factor]

# How it is going
negation: [not, "no", never, none, nothing, neither, nor, cannot, zero, without, nope, nah, nobody, dint]
working: [join, register, come up, came up, show up, appear, start, boot, launch, schedule, resolve, reach, connect,
  pull, mount, attach, scale, drain, finish, complete, respond, talk, ready, running, work, become, get, provision, consolidate]
trouble: [fail, failure, error, err, broken, broke, stuck, hang, hung, pending, crash, crashloop, crashlooping, die, died, dying, dead,
  down, timeout, time out, refused, denied, forbidden, unauthorized, degraded, unhealthy, evicted, killed, oom,
  oomkilled, flap, pressure, throttled, unreachable, blocked, rejected, missing, empty, loop, exceeded, insufficient,
  red, borked, busted, wedged, expired, wrong, invalid, slow, unschedulable, terminating, backoff, unknown, lost, not ready]
short: [full, out of, exhausted, maxed, pegged, hitting, at the limit, at max, at the cap, low, starved, filling, too small, too big, too many, too old]
healthy: [fine, ok, okay, good, healthy, correct, correctly, right, valid, clean, normal, green, intact, in place, in sync, alright,
  happy, sane, proper, properly, perfect, as expected, checks out, in order, legit, all set, match, up to date, compatible, passes]
present: [is there, are there, its there, in there, exists, present, attached, enabled, listed, mapped, tagged, allowed, allows, open,
  wide open, active, available, configured, associated, installed, included, already has]
plenty: [plenty, lots of, loads of, tons of, heaps of, enough, free, spare, headroom, thousands, hundreds, nowhere near, well under,
  well below, way under, way below, far from, far below, barely, idle, half empty, ample, unused]
alike: [identical, same as, same one, same ones, exact same, exactly the same, unchanged, untouched, not changed, not touched,
  nothing changed, no changes, as the working, as the old, as the other, as before]
verified: [checked, verified, confirmed, double checked, triple checked, tested, looked at, compared, diffed, went through, validated, made sure, reviewed]
excluded: [ruled out, rule out, rules out, rule that out, rules that out, not it, not that, not the, not a, not an, not be, cross off, eliminated, excluded,
  not related, unrelated, nothing to do with, not apply, not the case, doubt, innocent]
lacking: [not use, not using, not have, not run, have no, there is no, there are no, theres no, never used, not even, we not, not on, not behind]
changed: [tried, added, removed, deleted, recreated, restarted, rebooted, bounced, bumped, raised, increased, lowered, reduced, changed, switched, swapped,
  replaced, updated, upgraded, downgraded, reverted, rolled back, rollback, applied, reapplied, reran, rerun, re ran, retried, redeployed, reinstalled,
  patched, edited, opened, set, pinned, doubled, recycled, cycled, relaunched, rebuilt, moved, turned on, turned off, disabled, put, gave, did that,
  followed, cleared, pruned, freed, corrected, granted, created, made, ran, resized, extended, relaxed]
persists: [still, no luck, no change, no dice, no joy, no difference, no effect, no good, no improvement, no success, not help, not fix, not do it, not do anything,
  same error, same thing, same result, same issue, same problem, same story, same failure, same behaviour, same behavior, same way, same message, same deal, same symptom,
  persists, remains, continues, to no avail, changed nothing, did nothing, nada, not better, no better, worse, not solve, not change anything, regardless, anyway fails]
again: [again, back, returned, once more]
solved: [fixed, solved, resolved, sorted, did it, did the trick, that was it, worked, all good, all green, back to normal, back up, back online, recovered,
  went through, cleared up, is gone, are gone, went away, good now, fine now, ok now, works now, working now, ready now, up now, success, succeeded, unblocked, bingo,
  nailed it, spot on, tada, in business, closing, all clear, stand down, no more, stable, mitigated, were good]
at_once: [now, immediately, instantly, straight away, right away, straight up, right up, finally, within seconds, within a minute, since then]
partly: [some, half, partly, partially, a few, the rest, except, but, though, however, only, most]

# When and where
past: [last week, last month, last year, last quarter, last sprint, last time, months ago, weeks ago, years ago, a year ago, a month ago, a while ago,
  a while back, ages ago, back in, back when, the other day, the other week, once, used to, remember, reminds, previous, old incident, in the past, january,
  february, march, april, june, july, august, september, october, november, december, summer, winter, spring, autumn, christmas, we had, deja vu]
recent: [yesterday, today, this morning, last night, overnight, just, since, an hour ago, minutes ago, min ago, right after, after, recently, this afternoon]
elsewhere: [other cluster, another cluster, different cluster, other account, another account, different account, other team, another team, other region, old cluster,
  old job, last job, previous company, old company, sandbox account, gke, aks, gcp, azure, google, openshift, ecs, fargate task, lambda, rds, on prem, onprem, k3s, kops, minikube, rancher,
  nomad, vmware, laptop, homelab, bastion, jenkins, plain ec2, not eks, not k8s, not this cluster, not this one, not in the cluster, separate, different, elsewhere, somewhere else]
retract: [ignore, disregard, never mind, nevermind, nvm, scratch that, forget, my bad, my mistake, wrong thread, wrong channel, wrong cluster, wrong paste, wrong log,
  wrong window, red herring, off topic, side note, tangent, unrelated but, oops, misread, take that back]
also: [too, also, as well, similar, btw]
future: [will, ill, gonna, going to, about to, let me, lemme, lets, trying now, one sec, brb, tomorrow, later, hopefully, hope, fingers crossed, should, waiting, we will see, if it]
social: [thanks, thank you, thx, ty, cheers, tysm, ta, appreciated, hi, hello, hey, morning all, lol, haha, ugh, wow, nice, cool, great, bye, sorry, pray, lunch, coffee]

# Guessing and asking
guess: [maybe, perhaps, probably, possibly, might, may be, could be, could it, could this, could that, could the, can it be, i think, i bet, i suspect, i guess, i reckon, i wonder,
  wondering, my guess, my money, hunch, theory, smells like, feels like, sounds like, looks like, seems like, suspicious, sus, likely, any chance, what if, what about, coincidence, gut]
asking: [how, what, whats, why, where, which, when, who, is it, is there, is that, is this, can i, can we, can you, could you, should i, should we, do i, do we, does it, will it, would it, any, "?"]
explain: [why, how come, explain, reasoning, what makes you, based on what, evidence, how do you know, how sure, elaborate, walk me through, rationale]
inspect: [check, confirm, verify, find, see, tell if, tell whether, know if, look, inspect, test, list, view, prove, debug, diagnose, figure out, validate]
remedy: [command, cmd, one liner, oneliner, fix, the fix, steps, syntax, copy paste, example, solve, solution, remediation, what do i change, what to run, equivalent]
risk: [safe, safely, risk, risky, dangerous, danger, downtime, downside, outage, disrupt, disruptive, impact, side effect, blast radius, break, harm, hurt, undo, reversible,
  destructive, lose, data loss, gotcha, catch, drawback, interrupt, affect, ok to, okay to, fine to, tradeoff]
stopgap: [workaround, work around, meantime, meanwhile, for now, tonight, temporary, temp, stopgap, stop gap, quick fix, faster, quicker, quickest, fastest, band aid, bandaid, hack,
  mitigate, buy time, while we wait, until, short term, bleeding, interim, tide us over, limp, plan b, bypass]
recurrence: [prevent, avoid, in future, in the future, next time, happening again, happen again, coming back, recur, recurrence, long term, permanent, for good, alert on, alarm, monitor,
  guardrail, going forward, guarantee, early warning, catch this, harden]
alternative: [else, other cause, other ideas, other reason, other options, other possibilities, alternatives, more, another, besides, apart from, the rest, second, runner up]
history: [before, previously, history, ever, first time, last time, how often, how many times, past incidents, seen this, recurring]
overview: [status, summary, summarize, summarise, recap, tldr, tl dr, where are we, so far, best guess, thoughts, ideas, next, first, going on, verdict, your take, you think, catch me up, suspect, now what]
afresh: [recheck, re check, check again, look again, another look, rescan, scan, refresh, the cluster, live, yourself]
bot: [you, your, u, bot, nodefail]
