# How monitoring tools lay out an alert. Patterns are RE2 and ignore case.

# What opens an alert. Its title follows, unless the pattern captures it.
#   resolved: it says that the alert is over
#   doubtful: logs and people write it too, so it counts only beside one of `vendors`
#   wraps:    a pager's, whose title may be another tool's heading
#   part:     it divides one notification into what fires and what does not
#   told:     a person names an alert. That counts unless its line has one of `bygone`
#   alone:    it counts only where there is no other heading
headings:
  # Alertmanager and Grafana
  - pattern: '\[(?:firing(?: ?[:|] ?\d+)?(?:, ?resolved: ?\d+)?|alerting)\]|\bfiring ?: ?\d+\b'
  - {pattern: '\[resolved(?: ?[:|] ?\d+)?\]', resolved: true}
  - {pattern: '\*firing\*\*?|\balerts firing:|"(?:status|state)": ?"(?:firing|alerting)"', part: true}
  - {pattern: '\*resolved\*\*?|\balerts resolved:|"status": ?"resolved"', resolved: true, part: true, doubtful: true}
  - {pattern: '^firing$', part: true, doubtful: true}
  - {pattern: '^resolved$', resolved: true, part: true, doubtful: true}
  - pattern: '^(?::\w+: ?|[^\w\n]){0,6}(?-i:FIRING|Firing) ?[:|-] '
  # Datadog
  - pattern: '\[(?:re-)?triggered(?: on \{[^}\n]*\})?\]|(?-i:\b(?:Re-)?Triggered): '
    wraps: true
  - pattern: '\[recovered(?: on \{[^}\n]*\})?\]|\A(?::\w+: ?|\W){0,6}(?-i:Recovered|Resolved|RESOLVED) ?[:|-] '
    resolved: true
    wraps: true
  - {pattern: '\[(?:re-)?(?:warn|no data)(?: on \{[^}\n]*\})?\]|(?-i:\b(?:Re-)?(?:Warn|No [dD]ata)): ', doubtful: true}
  - {pattern: '\[ok\]|(?-i:\b(?:Recovered|Resolved|RESOLVED)) ?[:|-] ', resolved: true, wraps: true, doubtful: true}
  # PagerDuty and Opsgenie
  - pattern: '\b(?:triggered|acknowledged|escalated|reassigned)\W{1,4}(?:incident )?#\d+\W?|\bincident (?:#\d+ )?triggered:'
    wraps: true
  - pattern: '\bresolved\W{1,4}(?:incident )?#\d+:|\bincident #\d+ resolved:|\bclosed alert #\d+'
    resolved: true
    wraps: true
  - {pattern: '#\d+\]?: |\b(?:pagerduty|opsgenie)(?: alert| incident)?: ', wraps: true, doubtful: true}
  # CloudWatch, from Amazon Q Developer, an email or SNS
  - pattern: 'cloudwatch alarm ?\| ?([^|\n]{1,255}?) ?\||(?-i:\bALARM): "([^"\n]{1,255})"|"(?-i:AlarmName)": ?"([^"\n]{1,255})"'
  - {pattern: '(?-i:\bOK): "([^"\n]{1,255})" in (?-i:[A-Z])', resolved: true}
  - pattern: '(?:\A|^:\w+: )(?-i:ALARM): |cloudwatch alarm:? \W?([\w./-]+)\W? (?:is |went )?(?:in|into|entered) (?:the )?(?-i:ALARM)'
  # EventBridge, as JSON or from Amazon Q Developer
  - pattern: '"detail-?type": ?"([^"\n]{1,120})"|\bdetail-type: ([^\n]{1,120})'
  - pattern: '\b((?-i:AWS|EC2|EKS|Auto Scaling|GuardDuty|ECS|RDS) [\w -]{4,60}?) ?\|[\w |-]{0,40}Account: ?\d{12}'
  - pattern: '\b((?-i:EC2 (?:Spot Instance Interruption Warning|Instance (?:Rebalance Recommendation|Launch Unsuccessful))|EKS Add-?on Health (?:Degraded|Restored)))'
    doubtful: true
  # A template of a team's own, known by its severity, its sender or its labels
  - {pattern: '\[(?:critical|warning|high|P\d)\]|\balert firing\b|\b(?:status|state)\W{1,4}firing\b', doubtful: true, alone: true, part: true}
  - {pattern: '\b(?:alertmanager|prometheus\w*|grafana|datadog|pagerduty|opsgenie|eventbridge|cloudwatch|new relic|\w*alerts?)\s+APP\s+\d\d?:\d\d(?: ?[AP]M)?', alone: true, part: true}
  - {pattern: '\balertname\W{1,6}(\w+)', part: true, alone: true}
  # A well-known name, in a sentence or by itself
  - pattern: '\b(?:paged (?:again )?(?:for|by|on|with|about)|getting|seeing|got|alerts?:?) (?:an? |the )?`?((?-i:(?:Kube(?:let|Node)|NodeFilesystem|Karpenter|ClusterAutoscaler|CoreDNS)[A-Z]\w+))|\b((?-i:(?:Kube|Node|Karpenter|ClusterAutoscaler|CoreDNS)[a-z]*[A-Z]\w+))`? (?:alerts? )?(?:is |are |keeps |started |still |just )?(?:firing|fired|paging)|\A(?::\w+: ?|\W){0,4}((?-i:KubeNode[A-Z]\w+|Kubelet(?:Down|TooManyPods|Pleg\w+)|NodeFilesystem\w+))'
    told: true
    alone: true

bygone: '\b(?:yesterday|last (?:night|week|month|time)|ago|resolved|cleared|recovered|fixed|silenc\w+|muted?|stopped|no longer|post-?mortem|runbook for|threshold|rule|noisy|test\w*|ignore|expected|if|when|whenever)\b'

# A text that holds none of these is no alert. Each heading needs one.
hints: 'firing|resolved|alert|triggered|recovered|alarm|detail-?type|account: ?\d{12}|datadog|grafana|pagerduty|opsgenie|eventbridge|kube_cluster_name|metric value|\(last_\d|\bOK: "|acknowledged|escalated|reassigned| APP +\d|paged|paging|fired|(?-i:(?:Kube(?:let|Node)|NodeFilesystem|Karpenter|ClusterAutoscaler|CoreDNS)[A-Z])'

vendors: 'alertmanager|alertname|grafana|pagerduty|opsgenie|eventbridge|\bdatadog(?: APP| \[| alert| monitor|:)|datadoghq|kube_cluster_name|metric value|\(last_\d+[mhd]\)|\[firing|\[alerting|urgency:|(?-i: APP) +\d|triggered(?::|\])'

# In an alert's body, these overrule its heading.
over:
  - '-> OK\b|\b(?:alarm state|NewStateValue|new state|current state)\W{1,6}OK\b|entered the OK state'
  - '"state": ?\{(?:\s*"reason": ?"[^"]*",)?\s*"value": ?"OK"|:white_check_mark:\W{0,3}CloudWatch'
  - '\b(?:status|state)\W{1,6}(?:resolved|closed|recovered)\b|(?-i:\b(?:Resolved|Closed) (?:by|via|automatically))\b'
  - ':(?:white_check_mark|large_green_circle):\W*(?:\[?ok|resolved|recovered)|issue (?:is )?closed'
  - 'Add-?on Health Restored|"statusCode": ?"closed"|Account: ?\d{12} ?\| ?closed'

# What Slack and the tools put before a heading.
lead: '(?:[\w .-]{1,30}\s+APP\s+\d\d?:\d\d(?: ?[AP]M)?\s*|\b(?:datadog|grafana|alertmanager|pagerduty|opsgenie)\W{1,3})?(?::\w+:|\[P\d\]|[ *_?])*\z'

# Lines that only an alert has. It reaches at least to the last of them.
furniture: '^\W{0,6}(?:metric value|notified|tags|labels|annotations|details|silence|source|runbook\w*|dashboard|alertname|severity|alarm state|urgency|assigned|acknowledge|description|summary)\W{0,3}(?:[:=].*)?$'

# Where something else was pasted after it.
other_paste: '^(?:[ >`]*\n)*[ `]*(?:\$ |(?:error|fatal)(?: from server[^:\n]*)?: |an error occurred|(?-i:[IWEF]\d{4} |NAME  |LAST SEEN|Events:|Conditions:|Name:  |(?:Warning|Normal) +[A-Z]\w+ )|\w{3} +\d+ \d\d:\d\d:\d\d |\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\S+\s+\S|\{"level"|time="|\[✖\]|[\w.-]+\[\d+\]: |# module\.|[~+-]? *(?:resource|module) "|apiVersion: )'

# A person's words after it: a line, or the end of its last line.
own_words:
  - '^(?-i:[a-z][a-z'']*,?(?: [^\s=:]+){2}).*\z'
  - '^[^\n:=]*(?:\b(?:i|we|our|my|anyone|any ideas?|pls|fyi)\b|\w\?).*\z'
  - '(?:[.)\]}"] | [-?] |<- )((?:but|still|says|and (?:now|yet)|any(?:one|body)?|what|why|how|is (?:this|it|that)|can (?:you|someone)|i|we|our)\b[^\n=]*)\z'

# Where a sentence that names an alert goes on to something else.
end_of_mention: '[.?!;](?:\s|$)|\n|, (?-i:[a-z]+ [a-z]+ )'

# Where a title ends, if not with its line.
end_of_title: '\n| \(| on [\w.-]+:\S|\. |\s\W{0,2}(?:alert|description|summary|service|tags|value|labels|metric value|priority|namespace)\W?[:=]|\b(?:min|max|avg|sum|change)\(last_|threshold crossed|\*\*firing'
name: '\b(?:alert_?name|ruleName|"alarmName)\W{1,6}([^\n`"]{3,120}?)(?:[`",\n]| [-?] |\s+\w+ ?[=:]|\z)'
summary: '\b(?:(?:alarm ?)?description|summary|message|alert|metric(?: ?name)?)\W{0,2}[:=\n][\s*"]*([^\n"]{3,300})'
# Left out of what an alert says in words.
noise: 'https?://\S+|\bon (?:the )?node \W?ip-\d[\w.-]+|\bip-\d[\w.-]+|\bi-[0-9a-f]{8,}|\b(?-i:[a-z])[\w./-]*[:=][^\s,]+|@[\w-]+|:\w+:|\bon cluster \S+|`(?:warning|critical|info)`|(?:min|max|avg|sum)\(last_.*|threshold crossed.*|\b(?:service|urgency|metric value|tags|priority): .*'
# Two words that are no node.
compounds: '\b(node) (group|pool|claim|class|exporter|local|termination|problem|js|port|agent)'

# The labels, tags and dimensions that give each fact, the most trusted first.
labels:
  cluster: [kube_cluster_name, 'eks[:_]cluster[_-]name', 'cluster[_-]?name', '(?-i:CLUSTER_ID)', '(?:k8s|eks|kube|kubernetes)_cluster', cluster]
  nodegroup: ['(?:label_)?(?:eks[\w.]*[:/_])?node[_-]?group(?:[_-]?name)?']
  nodepool: ['(?:label_)?(?:karpenter[._]sh[/_])?node_?pool']
  node: [kube_node, 'node_?name', node]
  addon: ['addon_?name']
