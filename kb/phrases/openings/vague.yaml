vague-timeout: |
  timeout
  timed out
  it times out
  deadline exceeded
  another deadline exceeded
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
  things are weird
  aws is being difficult today
  something odd is going on with aws
  aws is acting strange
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
  checks are failing
  healthcheck failing
  the check fails
  failing its health checks
  state is unknown
  nearly full
  over the limit
  hit a limit
  reached the limit
  some limit exceeded
  limit was reached
  it says limit exceeded
