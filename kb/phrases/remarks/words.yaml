# Classes of words that mean alike. A class stands in for its words, so that an example with one
# of them teaches the rest. Entries are stemmed, and every "isn't", "can't" or "don't" reads as "not".

# What is talked about
workload: [node, worker, instance, box, machine, host, pod, job, container, app, replica,
  deployment, daemonset, statefulset, nodeclaim, nodegroup, runner, workload, vm, cluster, group,
  pool]
setting: [nat, igw, gateway, route, routing, route table, subnet, vpc, sg, sgs, security group,
  nacl, acl, firewall, proxy, endpoint, privatelink, peering, tgw, dns, dhcp, resolver, network,
  networking, mtu, cidr, allowlist, whitelist, iam, role, policy, permission, perms, profile,
  aws-auth, auth, mapping, access entry, entry, rbac, scp, boundary, irsa, oidc, trust,
  pod identity, sts, imds, imdsv2, hop limit, kms, key, grant, encryption, cert, certificate, ca,
  tls, token, creds, credentials, ami, user data, userdata, bootstrap, launch template, lt,
  template, config, flag, tag, label, taint, toleration, selector, affinity, topology, pdb, pdbs,
  budget, finalizer, annotation, webhook, version, skew, clock, ntp, chrony, cni, calico, cilium,
  coredns, kube-proxy, aws-node, addon, plugin, driver, containerd, runtime, kernel, registry, ecr,
  spot, arch, architecture, hostname, port, egress, ingress, storage class, storageclass, nodepool,
  nodeclass, secret, nacls, image, images, amis, instance type, instance profile, nodeadm,
  nodeconfig, vpn, resolv conf, ndots, network policy, netpol, mesh, istio, kyverno, gatekeeper,
  admission, csi, drift, throttling, rate limit, interruption, reclaim, oom, upgrade, cgroup,
  iptables, selinux, maproles, arn, requests, ttl, do not disrupt, karpenter, controller,
  autoscaler, ipamd, cloud-init, volume, pvc, ebs, zone, az, nats, internet, outbound, connectivity,
  resolution, name, time, association, rule, maintenance]
supply: [ip, ips, address, addrs, eni, enis, quota, limit, capacity, vcpu, vcpus, cpu, memory, mem,
  ram, disk, space, storage, inode, pid, pids, iops, max, maxsize, max pods, load, usage, credits,
  conntrack, headroom, room]
tool: [terraform, tf, terragrunt, tofu, opentofu, eksctl, cdk, cloudformation, cfn, pulumi, helm,
  crossplane, ansible, cli, kubectl, console, yaml, hcl]
output: [log, logs, output, events, describe, journal, journalctl, dmesg, screenshot, manifest,
  plan, diff, trace, snippet, dump, tail, excerpt, spec]
presenting: [here, heres, this is, below, pasting, fyi, for reference, for context, got this,
  see this, says, shows, getting this, found this]
culprit: [problem, issue, cause, culprit, reason, related, fault, to blame, thing, factor]

# How it is going
negation: [not, "no", never, none, nothing, neither, nor, cannot, zero, without, nope, nah, nobody,
  dint]
working: [join, register, come up, came up, show up, appear, start, boot, launch, schedule, resolve,
  reach, connect, pull, mount, attach, scale, drain, finish, complete, respond, talk, ready,
  running, work, become, get, provision, consolidate]
trouble: [fail, failure, error, err, broken, broke, stuck, hang, hung, pending, crash, crashloop,
  crashlooping, die, died, dying, dead, down, timeout, time out, refused, denied, forbidden,
  unauthorized, degraded, unhealthy, evicted, killed, oom, oomkilled, flap, pressure, throttled,
  unreachable, blocked, rejected, missing, empty, loop, exceeded, insufficient, red, borked, busted,
  wedged, expired, wrong, invalid, slow, unschedulable, terminating, backoff, unknown, lost,
  not ready]
short: [full, out of, exhausted, maxed, pegged, hitting, at the limit, at max, at the cap, starved,
  filling, too small, too big, too many, too old, ran out, run out, running out, at its limit,
  at the quota, at capacity, too high, too large, not enough]
healthy: [fine, ok, okay, good, healthy, correct, correctly, right, valid, clean, normal, green,
  intact, in place, in sync, alright, happy, sane, proper, properly, perfect, as expected,
  checks out, in order, legit, all set, match, up to date, compatible, passes, aligned, tolerated,
  synced, unrestricted, default, stock, standard, official, vanilla, spelled right, works fine,
  works ok, no problem, flat, alive and well, accurate, functioning, operational, solid, kosher,
  peachy, parts good]
present: [is there, are there, its there, in there, exists, present, attached, enabled, listed,
  mapped, tagged, allowed, allows, open, wide open, active, available, configured, associated,
  installed, included, already has, definitely there, all there, already there, are on, is on,
  is set, already set, already on, does have, do have, is up, are up, reachable, tolerate, has the,
  have the, in the spec, is in, are in]
plenty: [plenty, lots of, loads of, tons of, heaps of, enough, free, spare, headroom, thousands,
  hundreds, nowhere near, well under, well below, way under, way below, far from, far below, barely,
  idle, half empty, ample, unused, has room, still has, only using, a third, a quarter, a fraction, only a small, only a little,
  a tenth,
  half full, mostly empty, not close, anywhere close, anywhere near, not near, to spare, bags of,
  more than enough, lots of free, nearly empty, under the, below the, sufficient, big enough, tiny,
  is low, are low]
alike: [identical, same as, same one, same ones, exact same, exactly the same, unchanged, untouched,
  not changed, not touched, nothing changed, no changes, as the working, as the old, as the other,
  as before, not been modified, not modified, nobody touched, nobody changed, no one changed,
  no one touched, nobody has changed, nobodys changed, same role, same sg, same subnets, same ami,
  same config, same rules, not been changed, not been touched, not been edited, not been updated,
  same for months]
peer: [ones that, those that, nodes that, group that, pool that, cluster that, pods that, which work,
  the working, a working, good ones, good nodes, healthy ones, healthy nodes, the others, other group,
  other pool, other nodes, every other, old group, old nodes, everyone else, everything else,
  everywhere else, rest of the]
dismissal: [forget, skip, drop the, scratch, cross off, off the list, not bother, no point, dead end,
  look elsewhere, out of it, exclude, waste time]
verified: [checked, verified, confirmed, double checked, triple checked, tested, looked at,
  compared, diffed, went through, validated, made sure, reviewed]
excluded: [ruled out, rule out, rules out, rule that out, rules that out, not it, not that, not the,
  not a, not an, not be, cross off, eliminated, excluded, not related, unrelated,
  nothing to do with, not apply, not the case, doubt, innocent, not involved, not in play,
  not about, not think, so no, so not, not because, not due, not caused, not our, not from, no way,
  unlikely, not likely, improbable, not believe, def not, definitely not, certainly not]
lacking: [not use, not using, not have, not run, have no, there is no, there are no, theres no,
  never used, not even, we not, not on, not behind, not having, not got, not making use, do without]
changed: [tried, added, removed, deleted, recreated, restarted, rebooted, bounced, bumped, raised,
  increased, lowered, reduced, changed, switched, swapped, replaced, updated, upgraded, downgraded,
  reverted, rolled back, rollback, applied, reapplied, reran, rerun, re ran, retried, redeployed,
  reinstalled, patched, edited, opened, set, pinned, doubled, recycled, cycled, relaunched, rebuilt,
  moved, turned on, turned off, disabled, put, gave, did that, followed, cleared, pruned, freed,
  created, resized, extended, relaxed, upped, gave that a go, gave it a go, flipped, nuked, tweaked,
  widened, scaled, reset, regenerated, reattached, readded, re added, whitelisted, forced, grew,
  dropped the, killed the, terminated the, attached the, fixed the, corrected the, enabled the,
  installed the, tagged the, mapped the, did what, done that, undid, took the, went from, went back,
  emptied, exchanged, i did the, reinstated, rotated, modified, adjusted, has been applied, has been deployed, carried out,
 
  used the, cleaned, turned the, as a test, in case, to rule, started over, tore, wiped, destroyed,
  blew away]
persists: [still, no luck, no change, no dice, no joy, no difference, no effect, no good,
  no improvement, no success, not help, not fix, not do it, not do anything, same error, same thing,
  same result, same issue, same problem, same story, same failure, same behaviour, same behavior,
  same way, same message, same deal, same symptom, persists, remains, continues, to no avail,
  changed nothing, did nothing, nada, not better, no better, worse, not solve, not change anything,
  regardless, anyway fails, nothing happened, nothing changes, just the same,
  exactly the same error, identical error, same outcome, same as ever, like before,
  not change a thing, not make a difference, not work either, fails too, even after, even with,
  despite, no matter, spoke too soon, same timeout, same state, same place, same spot, same exact,
  no cigar, no go, unchanged error, either, not budged, not moved, not go away, not gone, just as,
  equally, all the same, even so, nothing yet, not recover, no help, took longer, identical result,
  is the same, is same, are the same as before, looks the same, stays the same, the same way, same situation,
  is unchanged, not advanced, not improved, nothing improved, nothing has improved, recurs, no visible,
  no noticeable, same missing, same stuck, same pending, same crash, same symptoms,
  flapping again, stuck again, broke again, broken again, dying again, timing out again, red again,
  not shrunk, not decreased,
  not dropped, not risen, not stopped, not cleared, not disappear, not differ, no different,
  no further along, no progress, no movement, no impact, zero impact, zero difference, no use, no odds,
  without success, without result, not effective, ongoing, square one, same wall, same old,
  as previously, like earlier, like it was, like it did, like they did, as ever,
  same as before, as bad, just failed, failed again, fails again, crashed again, not make a dent,
  not move the needle, helped briefly, not change the error, not change the result, even a,
  even the, even on, even then, afraid, exactly as before, as it was, do the same, does the same, did the same,
  exactly the same, takes longer, nope, same again, like the old, still the same]
respite: [bought us, buys us, bought some, bought about, for a bit, for a while, for a minute, briefly, brief,
  temporary, short lived, short time, lasted, held for, delayed, postponed, put it off, only for, until the next,
  too early, worked for, helped for, ok for, fine for, got us through]
again: [again, back, returned, once more]
solved: [solved, sorted, did it, did the trick, that was it, all good, all green, back to normal,
  back online, recovered, went through, cleared up, is gone, are gone, went away, good now,
  fine now, ok now, back now, works now, working now, ready now, up now, success, succeeded, unblocked, bingo,
  nailed it, spot on, tada, in business, all clear, stand down, stable, mitigated, were good,
  that worked, it worked, worked like, that fixed, fixed it, is fixed, fixed now, is resolved,
  resolved now, got resolved, are back up, is back up, were back, are back, came back, voila, boom,
  phew, like a charm, were done, all ready, all up, all running, all healthy, closing this,
  closing the, happy now, healthy now, running now, joined now, green now, healthy again,
  working again, works again, ready again, first try, went ahead, yay, woohoo, hooray, live again,
  came right up, came straight up, that got it, did the job, cracked it, cured, out of the woods,
  up and running, done here, were all set, fix worked, solved it, sorted it, cleared it,
  problem gone, backlog gone]
at_once: [now, immediately, instantly, straight away, right away, straight up, right up, finally,
  within seconds, within a minute, since then, at last, this time, anymore, any more, no longer,
  no more, since the change, as soon as, the moment, straight off, in under, first time]
cheer: [tada, white check mark, heavy check mark, rocket, partying face, raised hands, ok hand, muscle,
  relieved, sparkles, sunglasses, champagne, clap, thumbsup, green heart, green circle, beer, shipit,
  confetti, to bed, goodnight, going home, logging off, signing off]
relief: [everything is, everythings, all replicas, all pods, all nodes, not returned, no further errors,
  bootstrapped, is up, started, thanks, thank you, thx, ty, cheers, ta, tysm, it works, fixed, resolved, gone, done, finished,
  completed, joined, back, again, was it, it was, did it, green, sorted, helped, good call,
  cleared, passed, came up, showed up, turned up, closing, legend, lifesaver, you were right, that was, turned out]
partly: [some, half, partly, partially, a few, the rest, except, but, though, however, only, most]
no_harm: [not full, not disabled, not expired, not blocked, not blocking, not too, not out of,
  not short, not hit, not hitting, not at, not exhausted, not maxed, not overloaded, not throttled,
  not missing, not wrong, not broken, not down, not failing, not deleted, not restricted,
  not dropping, not low, not stale, not old, not locked, not capped, not over, not running out,
  not under pressure, not a problem, not the problem, not the issue, not an issue, not the cause,
  not seeing any, not see any, no error, no issue, no problem, no oom, no pressure,
  no disk pressure, no memory pressure, no throttling, no timeout, no deny, no denies, no reject,
  no drops, no restarts, no eviction, no failure, no failed, no sign of, no trace of,
  no unauthorized, no access denied, no warnings, no interruption, no shortage, no limit, no typo,
  no drift, nothing wrong, nothing missing, nothing blocked, nothing is blocked, nothing blocking,
  nothing odd, nothing unusual, nothing weird, no auth errors, no such errors, no related errors,
  no obvious, no suspicious, no spike, free of errors, without errors, without issue,
  without problems, no denials, no denied, no failures,
  zero restarts, nothing else, nobody else, no one else, no other, only one, only once, the only]
hindrance: [pdb, pdbs, budget, proxy, taint, finalizer, webhook, scp, boundary, firewall,
  network policy, netpol, custom, customised, customized, affinity, selector, mesh, istio, calico,
  cilium, kyverno, gatekeeper, spot, cmk, do not disrupt, local storage, hardened, restriction,
  spread constraint]
lack: [not there, not in there, not attached, not enabled, not listed, not mapped, not tagged,
  not allowed, not allow, not open, not set, not exist, not match, not present, not installed,
  not configured, not associated, not include, not enough, not healthy, not ok, not right,
  not correct, not valid, not available, not reachable, not active, no route, no nat, no igw,
  no internet, no free, no space, no room, no capacity, no ip, no ips, no address, no entry,
  no access, no permission, no grant, no endpoint, no tag, no credentials, no creds, no response,
  no nodes, no gpu, no instances, no pods, no default, none left, "0 free", is missing, are missing,
  lacks, theres no, nothing under, nothing in, only has, is gone, not have the, not have a,
  never added, forgot, not in, not on the, not among]
unable: [not join, not register, not come, not show, not appear, not start, not boot, not launch,
  not schedule, not resolve, not reach, not connect, not pull, not mount, not attach, not scale,
  not drain, not finish, not complete, not respond, not talk, not ready, not running, not work,
  not become, not get, not provision, not consolidate, not delete, not evict, not bind, not create,
  not add, not remove, not go, not able, not being, not fit, not find, not access, not terminate,
  not initialize, not assume, unable, fails to, failed to, refuses to, never join, never register,
  never come, never show, never appear, never start, never become, never get, never go,
  never finish, never reach, never leave, nothing joins, nothing schedules, nothing launches,
  nothing comes, stopped, keeps, not exec, not ping, not curl, not ssh, not pick up, not tolerate,
  not see the, not land, not leave, not progress, not install, not apply, not run]

# When and where
past: [last week, last month, last year, last quarter, last sprint, last time, months ago,
  weeks ago, years ago, a year ago, a month ago, a while ago, a while back, ages ago, back in,
  back when, the other day, the other week, used to, remember, reminds, old incident, in the past,
  january, february, march, april, june, july, august, september, october, november, december,
  summer, winter, spring, autumn, christmas, we had, deja vu, last monday, last tuesday,
  last wednesday, last thursday, last friday, last weekend, last summer, last winter, that time,
  one time, days ago, earlier this year, previous incident, previous job, jan, feb, sept, oct, nov,
  dec, in may, q1, q2, q3, q4, that was, postmortem, one off, war story, weeks back, months back,
  years back, long ago, long time ago, in a past life]
recent: [yesterday, today, this morning, last night, overnight, since, an hour ago, minutes ago,
  min ago, right after, after, recently, this afternoon]
elsewhere: [other cluster, another cluster, different cluster, other account, another account,
  different account, other team, another team, other region, old cluster, old job, last job,
  previous company, old company, sandbox account, gke, aks, gcp, azure, google, openshift, ecs,
  fargate task, lambda, rds, on prem, onprem, k3s, kops, minikube, rancher, nomad, vmware, laptop,
  homelab, bastion, jenkins, plain ec2, not eks, not k8s, not this cluster, not this one,
  not in the cluster, separate, different, elsewhere, somewhere else, other project,
  another project, another squad, their cluster, their account, customers cluster, legacy, sandbox,
  staging, dev cluster, dev account, test cluster, perf cluster, emr, aurora, elasticache, redis,
  postgres, mysql, kafka, elasticsearch, mongo, heroku, hetzner, digitalocean, linode, oracle, vm,
  standalone, bare metal, on ec2, not kubernetes, outside the cluster, not a node, gitlab, github,
  okta, cloudflare, vault, wiki, reddit, blog, my mac, my machine, at home, server]
at_hand: [now, right now, today, this time, this one, here, anyway, currently, current, real,
  actual, actually, the problem is, the issue is]
retract: [ignore, disregard, never mind, nevermind, nvm, scratch that, forget, my bad, my mistake,
  wrong thread, wrong channel, wrong cluster, wrong paste, wrong log, wrong window, red herring,
  off topic, side note, tangent, unrelated but, oops, misread, take that back, irrelevant,
  not relevant, whoops, stale, outdated, old log, old news, mixed up, false alarm, set aside, aside,
  park, strike that, unrelated]
also: [too, also, as well, similar, btw]
future: [will, ill, gonna, going to, about to, let me, lemme, lets, trying now, one sec, brb,
  tomorrow, later, hopefully, hope, fingers crossed, should, waiting, we will see, if it]
wish: [not want, i want, we want, i need, we need, rather, prefer, id like, please, pls, plz]
social: [thanks, thank you, thx, ty, cheers, tysm, ta, appreciated, hi, hello, hey, lol, haha, ugh,
  wow, nice, cool, great, bye, sorry, pray, lunch, coffee, take over, need to drop, approve, review,
  call, huddle, meeting, standup]

# Guessing and asking
guess: [maybe, perhaps, probably, possibly, might, may be, could be, could it, could this,
  could that, could the, can it be, i think, i bet, i suspect, i guess, i reckon, i wonder,
  wondering, my guess, my money, hunch, theory, smells like, feels like, sounds like, looks like,
  seems like, suspicious, sus, any chance, what if, what about, coincidence, gut, most likely,
  bet on, id bet, think it, think its, suspect it, related?, is it the, is it because, due to,
  caused by, have to do with, to do with, presumably, prob, bucks says, screams, leaning, blame,
  be why, is that why, thats why, suspicion, be down to, it down to, is that it, would that do it,
  that relevant, does that matter]
asking: [how, what, whats, why, where, which, when, who, is it, is there, is that, is this, can i,
  can we, can you, could you, should i, should we, do i, do we, does it, will it, would it, any,
  "?"]
question_word: [how, what, why, which, where, wtf, howd, wat, wut, y, whats, wheres]
auxiliary: [can i, can we, can it, can you, can that, do i, do we, does it, does that, does this,
  does the, does anything, is it, is that, is this, is there, are they, are we, are there, will it,
  will that, will this, would it, would that, should i, should we, did it, did that, did they,
  has it, has this, have we, have you]
explain: [derived, eli5, come from, where did you get, how did you get, arrive at, dumb it down, plain english,
  simple words, why, how come, explain, reasoning, what makes you, based on what, evidence,
  how do you know, how sure, you sure, how confident, elaborate, walk me through, rationale]
inspect: [check, confirm, verify, find, see, tell if, tell whether, know if, look, inspect, test,
  list, view, prove, debug, diagnose, figure out, validate, rule out, rule that out, make sure,
  do i know, do i tell]
remedy: [command, cmd, one liner, oneliner, the fix, steps, syntax, copy paste, example, solve,
  solution, remediation, what do i change, what to run, equivalent]
risk: [safe, safely, risk, risky, dangerous, danger, downtime, downside, outage, disrupt,
  disruptive, impact, side effect, blast radius, break, harm, hurt, undo, reversible, destructive,
  lose, data loss, gotcha, catch, drawback, interrupt, affect, ok to, okay to, fine to, tradeoff,
  orphan, without dropping, without downtime, without breaking, restart anything, restart the,
  replace the, recycle, bounce, consequences, implications, go wrong, watch out,
  harmless, corrupt, damage, wipe]
stopgap: [workaround, work around, meantime, meanwhile, for now, tonight, temporary, temp, stopgap,
  stop gap, quick fix, faster, quicker, quickest, fastest, band aid, bandaid, hack, mitigate,
  buy time, while we wait, short term, bleeding, interim, tide us over, limp, plan b, bypass,
  shortcut]
recurrence: [prevent, avoid, in future, in the future, next time, happening again, happen again,
  coming back, recur, recurrence, long term, permanent, for good, alert on, alarm, monitor,
  guardrail, going forward, guarantee, early warning, catch this, harden]
alternative: [else, other cause, other ideas, other reason, other options, other possibilities,
  alternatives, more, another, besides, apart from, the rest, second, runner up, any other,
  other theories, other than, if not, what else, anything else, something else]
history: [before, previously, history, ever, first time, last time, how often, how many times,
  past incidents, seen this, recurring]
overview: [status, summary, summarize, summarise, recap, tldr, tl dr, where are we, so far,
  best guess, thoughts, ideas, next, first, going on, verdict, your take, you think, catch me up,
  suspect, now what, theory, best bet, top suspect, what do we know, up to speed, where do we stand,
  clue, suggestions, advice, your read, reckon, make of, where do we start,
  what is happening, take a look]
afresh: [recheck, re check, check again, look again, another look, rescan, scan, refresh,
  the cluster, live, yourself]
choosing: [which of, which one]
how_to: [how do i, how do we, how to, how can i, how can we, how would i, what do i, what should i, give me]
people: [who, whos, anyone, anybody, someone, you, your, me, remember, link, news, call, lunch, guys, folks,
  somebody, huddle, netops, friday]
bot: [you, your, u, bot, nodefail]

# Small words, which give a sentence its shape
being: [is, are, was, were, am, been]
having: [has, have, had, got]
speaker: [i, we, our, my, us]
pronoun: [it, that, this, they, them, those, theyre]
joining: [and, then, so]
contrast: [but, yet, though]
already: [already, definitely, for sure, certainly, always]
