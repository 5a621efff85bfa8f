# How a sentence asks for a live check, or names a cluster. NAME is one word, and `.` is the edge
# of a clause. Case, apostrophes and the words in `skipped` do not matter.
skipped: [the, our, my, please, pls, quickly, just]

# Asks for NAME to be checked.
asks:
  - check NAME
  - check on NAME
  - check out NAME
  - check cluster NAME
  - recheck NAME
  - re-check NAME
  - inspect NAME
  - diagnose NAME
  - look at NAME
  - look into NAME
  - checks on NAME
  - checks against NAME
  - wrong with NAME .
  - wrong with NAME cluster
  - wrong with cluster NAME
  - wrong in NAME .
  - up with NAME .
  - going on with NAME .
  - going on in NAME .
  - status of NAME
  - health of NAME
  - how is NAME
  - hows NAME
  - how does NAME look
  - is NAME ok
  - is NAME okay
  - is NAME fine
  - is NAME healthy
  - is NAME broken
  - is NAME down
  - is NAME cluster ok
  - is NAME cluster healthy

# Asks for the thread's own cluster to be checked.
again:
  - check again
  - check it again
  - check that again
  - check this again
  - check cluster .
  - check cluster again
  - check cluster now
  - check now
  - check it now
  - check once more
  - check one more time
  - recheck .
  - recheck it
  - recheck now
  - recheck cluster
  - re-check .
  - re-check it
  - re-check now
  - re-check cluster
  - how are nodes
  - are nodes ok
  - are nodes healthy
  - look again
  - another look
  - another check
  - run checks
  - run check again
  - rerun checks
  - rerun check
  - re-run checks
  - re-run check

everything:
  - check all .
  - check everything .
  - check all clusters
  - check all of clusters
  - check all eks clusters
  - check every cluster
  - check each cluster
  - check clusters .
  - are all clusters ok
  - are all clusters healthy
  - status of all clusters

# The nearest of these before a phrase, in its clause, says whether the bot is meant.
to_the_bot: [you, u]
not_to_the_bot: [i, ill, im, id, ive, we, well, will, me, lets, dont, not, never, "no", how, where, gonna, health]

# A cluster whose name is an ordinary word is meant only in these, or in those that ask.
beside:
  - cluster NAME
  - cluster is NAME
  - NAME cluster
  - NAME eks
  - NAME nodes
  - NAME node group
  - NAME nodegroup
  - . NAME is
  - . NAME has
  - . NAME .
  - . in NAME
  - . on NAME
  - in NAME .
  - on NAME .
  - join NAME .
  - joining NAME .
  - in NAME are
  - on NAME are
  - in NAME arent
  - on NAME arent
  - in NAME wont
  - on NAME wont
  - in NAME is
  - on NAME is
  - in NAME keep
  - in NAME not
  - in NAME since
  - on NAME since
  - in NAME after
  - on NAME after
  - in NAME again
  - on NAME again

# Ordinary words that clusters are called, alone or as a part of their name.
stages: [prod, production, prd, staging, stage, stg, dev, development, test, testing, qa, uat, sandbox,
  preprod, nonprod, demo, lab]

# What has a hyphen and is no cluster.
other_ids: [subnet, sg, vpc, vpce, rtb, nat, igw, acl, eni, ami, lt, vol, snap, ip, i]

examples:
  asks:
    can you check cart-staging? nothing comes up: cart-staging
    What's wrong with ledger-prod: ledger-prod
    is prod OK?: prod
    I restarted it, could you have a look at blue-7 please: blue-7
  again:
    - route is in place, can you check again?
    - recheck pls
    - we rolled back. Run the checks again
    - I'd like you to check it again
  everything:
    - check all clusters
    - could you check all of our clusters for this?
  nothing:
    - how do I check again?
    - I'll check again tomorrow
    - let me check cart-staging
    - don't check cart-prod yet
    - can you check aws-auth?
    - check subnet-0a1b2c3d for me
    - what's wrong with my nodes
    - the health check again failed
