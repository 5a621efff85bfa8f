# It is solved. A hope, a plan, a question or a partial fix is not.
fixed:
  - that fixed it
  - swapped the arn and they came straight up, cheers
  - nodes are joining now
  - all good now
  - that was it, thanks
  - added the route and they joined
  - works now
  - resolved
  - we're back
  - pods are running again
  - that did the trick
  - raised the quota and everything launched
  - apply went through this time
  - sorted, it was the sg
  - all nodes Ready now, thank you
  - rolled back and it recovered
  - errors are gone
  - it worked
