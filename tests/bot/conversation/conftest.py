import pytest

from tests.loopback.talk import Talk
from tests.rulebook import rulebook

RULES = """
- id: not-joined
  kind: symptom
  title: The instances never joined
  match: [Instances failed to join]
  cause: No kubelet registered. There are several reasons for that.
  fix: Read the console output.
  confirm: aws ec2 get-console-output
  questions:
    - {asked: [how do I get a shell without ssh, can I log in without a key], answer: Use Session Manager.}
  causes:
    - {rule: no-route, how_to_tell: The subnet has no default route.}
    - {rule: firewall, how_to_tell: Port 443 is closed., confirm: aws ec2 describe-security-groups}
    - {rule: role, how_to_tell: The kubelet logs Unauthorized.}
    - {rule: ami, how_to_tell: The template has an image id., likelier_with: [golden image]}
    - {rule: toml, how_to_tell: The user data is a script., unlikely_with: [AL2023]}
- id: no-route
  title: The subnet has no way out
  match: [no route to host]
  known_as: [nat, route, route table]
  confirm: aws ec2 describe-route-tables
- id: firewall
  title: A security group blocks the nodes
  match: [port 443 is filtered]
  known_as: [security group]
  confirm: nc -z endpoint 443
- id: role
  title: The node role is not mapped
  match: ["role {role} is not mapped"]
  known_as: [access entry, aws-auth, role mapping]
  cause: The cluster does not know the role.
  fix: {default: Create an access entry., terraform: Add it to the module.}
  command:
    default: aws eks create-access-entry --principal-arn {role}
    eksctl: eksctl create accessentry --principal-arn {role}
  risk: A wrong type cannot be changed.
  safety: Yes, it only adds access.
  meanwhile: Scale the group that works.
  prevent: Make the entry with the role.
  confirm: aws eks list-access-entries
  questions:
    - {asked: [how long does it take to apply, how long until nodes join], answer: About ten seconds.}
- {id: ami, title: The custom AMI has no bootstrap, match: [no bootstrap found], known_as: [custom ami], confirm: cat user-data}
- {id: toml, title: The user data is not TOML, match: [was not a TOML format], known_as: [toml], confirm: apiclient get}
- id: capacity
  title: EC2 has no capacity
  match: [InsufficientInstanceCapacity]
  known_as: [capacity]
  confirm: aws ec2 describe-instance-type-offerings
  questions:
    - {asked: [what is a capacity reservation, what is an ODCR], answer: It holds instances for you.}
"""


@pytest.fixture(scope="session")
def small():
    return rulebook(RULES)


@pytest.fixture
def joining(small):
    """A thread that has had its symptom."""
    return Talk(small, "NodeCreationFailure: Instances failed to join the kubernetes cluster")


@pytest.fixture
def unmapped(joining):
    """A thread that has found its cause."""
    joining.say("```\nE0102 03:04:05.678 auth.go:12] role web-nodes is not mapped\n```")
    return joining
