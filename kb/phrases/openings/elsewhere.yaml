elsewhere: |
  postgres is out of connections
  rds disk is full
  database cpu at 100%
  db connection timeout
  can't connect to mysql
  aurora failover took 5 minutes
  replica lag is growing
  redis out of memory
  redis node won't join the cluster
  elasticache node replaced
  mongo secondary not ready
  mongodb node unreachable
  cassandra node down
  cassandra node stuck joining
  dynamodb throttling
  dynamodb capacity exceeded
  slow queries on the orders db
  migration stuck on a lock
  deadlock in postgres
  rds free storage low
  rds upgrade stuck
  can't delete the rds instance
  rds insufficient capacity for db.r6g
  clickhouse no space left
  snowflake query pending
  redshift node unhealthy
  galera node not syncing
  pgbouncer keeps crashing
  database password authentication failed
  sql syntax error in the report
  memcached evictions are high
  redis keys getting evicted
  elasticsearch node not joining
  es data node disk full
  opensearch cluster red
  elasticsearch master not discovered
  unassigned shards after a node left
  opensearch jvm memory pressure
  kafka broker down
  kafka consumer lag
  msk broker out of disk
  consumer won't join the group
  rabbitmq node failed to join
  rabbit queue is backing up
  zookeeper lost quorum
  consul node flapping
  nomad client not registering
  vault is sealed
  hadoop datanode dead
  yarn nodes unhealthy
  emr core nodes stuck resizing
  slurm node in drain state
  ceph osd down
  swarm worker can't join
  spark driver out of memory
  airflow dag stuck in queued
  airflow scheduler not scheduling tasks
  celery workers not picking up tasks
  sidekiq workers keep dying
  gunicorn worker timeout
  selenium grid node not registering
  our ethereum node is out of sync
  splunk indexer is full
  solr node recovering forever
  temporal workers are not polling
  jenkins node offline
  jenkins agents won't connect
  jenkins is out of disk
  jenkins build stuck in the queue
  waiting for next available executor
  github actions is down
  gitlab pipeline pending
  circleci job timed out
  the build is failing on main
  flaky tests again
  unit tests fail in ci
  lint errors on my branch
  merge conflict
  git push rejected
  can't pull from git
  docker build fails on my mac
  sonarqube gate failed
  artifactory is slow
  argo sync shows a diff in the configmap
  helm template has a nil pointer in our chart
  grafana login broken
  datadog dashboard not loading
  pagerduty didn't ring
  sentry is full of TypeErrors
  node.js app crashes on start
  nodejs heap out of memory
  npm install fails
  node version mismatch in package.json
  node_modules is huge
  node-gyp build error
  node 22 breaks webpack
  cannot find module in node
  node process exits with unhandled rejection
  node: command not found
  yarn install hangs
  react node is not rendering
  dom node not found
  browser service worker not registering
  worker threads hang in node
  java OutOfMemoryError in the billing service
  NullPointerException in checkout
  python import error
  memory leak in the go service
  segfault in the image resizer
  graph node has no edges
  jest times out
  gradle daemon died
  pip can't resolve dependencies
  gke nodes not ready
  gke node pool stuck provisioning
  gke autoscaler not scaling up
  aks nodes won't join
  aks upgrade failed
  azure vm quota exceeded
  aks pods pending
  gcp out of capacity in us-central1
  minikube won't start
  k3s agent not joining my homelab
  kind cluster node NotReady on my laptop
  docker desktop is out of disk
  proxmox node offline
  vsphere host unreachable
  hetzner workers are down
  digitalocean droplet unresponsive
  heroku dyno crashed
  vercel deploy failed
  openstack instance stuck in build
  raspberry pi cluster lost a node
  docker compose network error
  lambda timing out
  lambda throttled
  lambda out of memory
  ecs tasks stuck pending
  ecs instances not registering
  ecs service can't pull image
  s3 access denied on the reports bucket
  s3 upload failing
  cloudfront 502
  api gateway 429
  sqs queue depth high
  ses emails bouncing
  cognito login fails
  glue job failed
  athena query timeout
  sagemaker endpoint stuck creating
  beanstalk environment degraded
  route53 record for the marketing site is wrong
  the bastion is unreachable
  step function failed
  cloudformation stack for the lambda rolled back
  terraform fails on the s3 bucket policy
  codebuild can't start
  checkout is returning 500s
  api latency is up
  login page is broken
  users can't sign up
  payments failing for some customers
  search results are empty
  orders stuck in pending
  refund is pending
  emails not sending
  the website is slow
  mobile app crashes on launch
  product images not loading
  feature flag not applied
  cart total is wrong
  stripe webhook failing
  slack webhook returns 404
  nightly report didn't run
  cron didn't fire
  HighErrorRate on the api
  p99 latency above slo
  ApiErrorBudgetBurn
  QueueBacklogHigh
  Watchdog
  synthetic check failed for the homepage
  ssl cert on www expires in 10 days
  nginx 502 from upstream
  haproxy backend down
  cors error in the frontend
  jwt validation fails in the auth service
  our app pod throws a KeyError after the release
  the service logs a bad config value and exits
  customer upload hits the size limit
  openai api rate limit
  user data export is failing
  users not showing up in the admin panel
  scheduled emails aren't going out
  recommendation model returns nonsense
  my laptop is out of disk space
  macbook has no memory left
  wifi keeps dropping
  vpn won't connect
  office dns is broken
  printer not ready
  okta locked me out
  can't log in to jira
  zoom keeps crashing
  slack is slow
  badge doesn't work
  chrome is eating my cpu
  my gpu driver broke on my desktop
  phone battery drains fast
  google drive is full
  confluence is down
  password reset not working
  laptop clock is wrong
  monitor not detected
  outlook won't sync
  my node app crashes
  node server won't start, port in use
  the node backend returns 500
  our node service leaks memory
  node script hangs
  express app won't start
  upstream certificate verify failed in nginx
  envoy upstream tls error to the payment provider
  python requests ssl verify failed calling the partner api
  curl to the vendor fails certificate verification
  node 18 upgrade broke the frontend build
  upgrading to node 24 fails our tests
  bumped node in the dockerfile and npm ci fails
  the node lts update broke eslint
  postgres upgrade failed
  python upgrade broke the build
  rails upgrade is stuck
  macos update hangs
  terraform provider for datadog crashes
  kafka partition reassignment stuck
  redis cluster won't scale
  rds autoscaling not working
  ecs capacity provider not scaling
  ec2 bastion out of disk
  the windows file server is out of space
  gitlab server out of memory
  vpn server certificate expired
  domain dns record hasn't propagated
  route 53 change pending
  email dns records are wrong
  the crm hit its daily api limit
  mail provider quota exceeded
  maps api quota reached
  sms quota used up
  github api limit reached
  phone storage is full
  google drive out of space
  ios build ran out of memory
  gradle build out of memory
  intellij out of memory
  travis job out of disk space
  stripe webhook failing
  slack webhook returns errors
  my pc can't see the gpu
  dns at home is broken
  can't log in to salesforce
  the sink drain is clogged
  the venue has no capacity
  celery workers are stuck
  web worker won't register
  windows update hangs
  the speaker never showed up
  two people can't join the call
  the crm sync is over its quota
  pod install fails in xcode
