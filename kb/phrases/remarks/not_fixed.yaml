# Good news that closes nothing: a plan, a part, or another time's or system's fix.
chat:
  - once this is fixed I'll update the ticket
  - when it is fixed we can go back to bed
  - I will close the incident after it is resolved
  - once they join I will write it up
  - as soon as it works I'll let you know
  - will resolve the page when it's fixed
  - after it is fixed I will tell support
tells:
  - half of them joined now
  - some of the nodes are ready now
  - only two of the five joined so far
  - a few came up now
  - one node joined now, the rest have not
  - half the pods are running now
  - most of the nodes came back, three are missing
  - about half of the instances registered
aside:
  - that fixed it last time
  - this fixed it last month
  - the same change fixed it last week
  - that solved it for us last year
  - we fixed the grafana dashboard
  - we fixed the ci job
  - they fixed the wiki
  - i fixed the alert text
  - we fixed the runbook
tried:
  - it is back again
  - and it came back
  - spoke too soon
  - it's happening again
  - scratch that, it broke again
