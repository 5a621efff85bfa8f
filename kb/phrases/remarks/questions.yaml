# What people ask, by the kind of answer that they want.
why:
  - why?
  - why does that happen
  - why do you think so
  - explain
  - how come
  - what makes you say that
  - why would that stop them joining
  - can you explain the reasoning
  - why only the new nodes?
  - how do you know

check:
  - how do I check?
  - how can i confirm that
  - how do i find the role
  - where do i see that
  - how to verify
  - how do i tell if it's the nat
  - where do i look
  - how can i see the kubelet log
  - command to check that?
  - how do i list them

command:
  - how do I fix it
  - what's the command
  - what do I change
  - in terraform?
  - exact command please
  - how do i do that with eksctl
  - cdk version?
  - what's the fix
  - how do i add the entry
  - what should i set it to
  - show me the yaml

safe:
  - is it safe
  - any risk?
  - will it restart nodes
  - can I undo it
  - any downtime?
  - what's the downside
  - ok to delete it? nothing will break?
  - is that safe in prod
  - will that kill running pods
  - is it dangerous to force it

meanwhile:
  - any workaround?
  - anything faster
  - what can we do for tonight
  - is there a quick fix
  - what can i do in the meantime
  - temporary fix?
  - how do we get by until the quota is raised
  - need a stopgap

prevent:
  - how do we stop it coming back
  - can we alert on it
  - how to prevent this
  - how do we avoid this next time
  - what's the long term fix
  - how do i make sure it never happens again
  - what should we monitor

others:
  - what else could it be
  - more
  - anything else?
  - other ideas?
  - any other causes
  - what are the other possibilities
  - and if it's not that?
  - show more

before:
  - has this happened before
  - have we seen this before?
  - is this the first time
  - when did this last happen
  - how often does this happen
  - any past incidents like this
  - how did we fix it last time

which:
  - which one is it
  - which pod
  - which subnet?
  - which budget is blocking
  - which node is affected
  - which of those is wrong
  - which role do you mean

status:
  - where are we
  - best guess?
  - thoughts?
  - what next
  - what first
  - summary please
  - what's going on
  - any ideas?
  - what do you think
  - anyway, ideas?
  - catch me up
  - what should i do now
  - what's wrong

recheck:
  - check again
  - check the cluster
  - is it ok now
  - can you look again
  - recheck
  - is it fixed?
  - are they ready now?
  - scan the cluster please
  - how does it look now

asks:
  - what is PLEG
  - can I change the instance type in place
  - how long does it take
  - which endpoints do we need
  - what does that error mean
  - does karpenter need that tag
  - what's a nodeclaim
  - how many pods fit on a t3.medium
  - can a subnet be resized
  - do i need a nat for that

help:
  - what can you do
  - help
  - how do i use you
  - who are you
  - what commands do you have
  - how does this bot work
