# Proposes a cause.
suspects:
  - could it be the SG?
  - we switched AMI yesterday, related?
  - maybe dns
  - i think it's the nat
  - is it the hop limit?
  - might be a quota
  - smells like iam
  - could the upgrade have caused this
  - my guess is the user data
  - what about the nacl?
  - probably out of ips
  - any chance it's the proxy
  - i suspect the new scp
  - is this because of the pdb
  - feels like a networking problem
  - wonder if the key policy is wrong
