vague-timeout: |
  timeout
  timed out
  it times out
  deadline exceeded
  context deadline exceeded again
  connection timed out
  dial tcp i/o timeout
  request timeout
  getting timeouts
  timeout waiting for condition
  operation timed out
  context canceled
  TLS handshake timeout
  it just hangs
  stuck
  still waiting, nothing happens
  Client.Timeout exceeded
  read timeout
  gateway timeout
  error: timed out
  keeps timing out
  wait timeout
  hanging forever
  exceeded max wait time
  rpc error DeadlineExceeded
  timed out waiting

vague-denied: |
  permission denied
  access denied
  AccessDeniedException
  forbidden
  403
  401
  Unauthorized
  not authorized
  UnauthorizedOperation
  not permitted
  getting access denied
  auth error
  permissions issue
  iam error
  403 Forbidden
  authentication failed
  not allowed
  insufficient permissions
  explicit deny
  invalid credentials
  token expired
  error: operation not allowed
  I get a permission error
  not authorized to perform this operation
  AccessDenied again
  EACCES

vague-invalid: |
  invalid parameter
  validation error
  ValidationException
  InvalidParameterException
  bad request
  invalid value
  invalid config
  malformed input
  parse error
  invalid argument
  syntax error
  unsupported
  yaml error
  InvalidRequestException
  400
  unknown field
  schema validation failed
  config is wrong
  invalid request
  not supported
  unexpected token
  InvalidParameterValue
  already exists
  conflict
  unsupported argument
  invalid input

vague-not-found: |
  not found
  404
  resource not found
  ResourceNotFoundException
  does not exist
  no such file or directory
  NotFound
  can't find it
  missing resource
  NoSuchEntity
  command not found
  says it doesn't exist
  object not found
  no matches found
  error: not found

vague-throttled: |
  throttled
  rate limited
  Throttling
  429
  too many requests
  rate limit exceeded
  ThrottlingException
  slow down
  getting throttled
  Rate exceeded error
  max retries exceeded
  being rate limited again
  too many calls
  limit exceeded, try again later
  too many connections

vague-unreachable: |
  connection refused
  connection reset
  host not found
  no route to host
  network unreachable
  can't connect
  EOF
  unexpected EOF
  broken pipe
  network error
  connection reset by peer
  could not resolve host
  unable to connect
  lookup failed, no such host
  service unavailable
  503
  502 bad gateway
  connection closed
  unreachable
  network issues
  dial tcp error
  ECONNREFUSED

vague-certificate: |
  certificate error
  x509
  tls error
  ssl error
  cert expired
  certificate verify failed
  bad certificate
  unknown authority
  handshake failure
  cert problem
  certificate has expired
  x509 error again

vague-broken: |
  it's broken
  not working
  help
  error
  failed
  something is wrong
  eks is broken
  cluster is acting weird
  everything is down
  doesn't work
  it failed again
  internal error
  500
  unknown error
  exit code 1
  exit status 255
  deploy failed
  terraform failed
  apply errored
  something's off with the cluster
  k8s issues
  prod is on fire
  nothing works
  having problems with eks
  InternalFailure
  operation failed
  unexpected error
  it crashed
  CrashLoopBackOff
  pipeline is red
  we have an outage
  things are slow
  anyone else seeing errors?
  node problem
  nodes are weird
  staging is unhappy
  unhealthy
  degraded
  panic
  reconcile error
  helm install failed
  the call failed
  an error occurred
  server error
  my cluster doesn't work, tried everything
  jobs are backing up and people are complaining
  same error as before
  is the cluster down?
  something went wrong
  eksctl error
  pulumi up fails
  OOMKilled
  back-off restarting failed container
  liveness probe failed
  getting errors with eksctl, help
  terraform apply failed on the eks stuff, no idea why
  it just hangs and then times out
  cant get my cluster working, been at it for 2 days
  anyone else seeing eks problems in us-east-1
  Windows nodes have problems, Linux mostly OK.
  Pods are unhappy in staging.
  Something's off with the cluster since this morning, can anyone look?
  Half our stuff is down and I suspect the nodes.
  kubectl gives an error
  The CDK EKS stack is a mess, keeps going wrong in different ways.
  prod cluster is on fire
  bottlerocket not working for us
  Deploys to EKS fail sometimes and pass sometimes.
  My EKS setup doesn't work. I've tried everything.
  After the module bump things broke.
  tried a different instance type, still broken
  Followed the tutorial and it didn't work at the nodes step.
  eks is broken again
  Having trouble with worker nodes, details to follow.
  kops is giving me grief today
  Everything on the cluster is slow.
  We see intermittent failures across several namespaces, no pattern yet.
  It worked yesterday and today it doesn't. Nothing changed on the cluster.
  The private cluster is giving us a lot of trouble.
  the upgrade went badly
  fargate doesnt work
  nodes are acting weird
  lots of red in the eks console
  Same problem here on 1.31, any update?
  new cluster, nothing runs, pls advise
  One of the add-ons seems wrong but I can't tell which.
  Storage is acting up on the new cluster.
  limit
  pressure
  capacity
  failing
  down
  errors everywhere
  unavailable
  crash
  issue
  rejected
