# About another time, cluster, account, cloud or system; or takes something back.
aside:
  - ignore the capacity thing
  - that was last week
  - we had this on gke once
  - the other cluster had a quota error last month
  - never mind, wrong cluster
  - that's a different account
  - our jenkins box ran out of disk too
  - scratch that
  - reminds me of the dns outage in march
  - unrelated but rds is slow today
  - that log was from staging, sorry
  - azure had an outage this morning too
  - last time it was the nat
  - disregard the paste above
  - we saw oom kills on ecs last year
  - forget what i said about the proxy
