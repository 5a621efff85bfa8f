import pytest

from classifiers.match.exact.signatures import find
from classifiers.text.paste import Paste
from kb.format.signature import parse_signature
from tests.transports import hard_wrapped


def found(signature, text):
    return find(Paste(text), parse_signature(signature))


@pytest.mark.parametrize(
    ("signature", "text"),
    [
        ("user data was not TOML", "USER-DATA was\n   not 'TOML'."),
        ("user data was not TOML", "user da\nta was not TO\nML"),
        ("subnet ... is full", "subnet is full"),
        ("subnet ... is full", "subnet a (b, c) is full"),
        ("{subnet|vpc} is {very |}full", "the vpc is full"),
        ("terminat*", "it was terminated"),
        ("no free subnet", "no free subnets"),
        ("Limit Exceeded", "VcpuLimitExceeded"),
        ("failed to join the cluster", "Instancesfailed to join the clusterError"),
    ],
)
def test_matches(signature, text):
    assert found(signature, text)


@pytest.mark.parametrize(
    ("signature", "text"),
    [
        ("sufficient memory", "insufficient memory"),
        ("authorized to perform this operation", "unauthorized to perform this operation"),
        ("container exited with code 1", "container exited with code 137"),
        ("eks", "three weeks ago"),
        ("subnet ... is full", "is full, said the subnet"),
        ("subnet ... is full", "subnet " + "word " * 60 + "is full"),
        ("limit of {limit:int} reached", "limit of patience reached"),
    ],
)
def test_does_not_match(signature, text):
    assert not found(signature, text)


@pytest.mark.parametrize(
    ("signature", "text", "captures"),
    [
        (
            "role {role} is missing",
            "role 'arn:aws:iam::1:role/a-b' is missing",
            {"role": "arn:aws:iam::1:role/a-b"},
        ),
        (
            "role {role} is missing",
            "role arn:aws:iam::1:ro\nle/a is missing",
            {"role": "arn:aws:iam::1:role/a"},
        ),
        ("role {role} is missing", "role (my own one) is missing", {}),
        (
            "quota {quota:text} reached",
            "quota 'VPCs per Region' reached",
            {"quota": "VPCs per Region"},
        ),
        (
            "unknown flag {flag}",
            "unknown flag: --network-plugin\nUsage:",
            {"flag": "network-plugin"},
        ),
        ("{name} was not found", 'key "deploy-key" was not found', {"name": "deploy-key"}),
        ("needs v{v:version} or later", "needs v1.30.2 or later", {"v": "1.30.2"}),
        (
            "to perform {action} ... denied",
            "to perform: ec2:CreateFleet on x, denied",
            {"action": "ec2:CreateFleet"},
        ),
        ("role {role} is missing", "role $(reboot) is missing", {}),
        ("role {role} is missing", "role [redacted] is missing", {}),
        ("subnet {id} is missing", "subnet subnet-0fedcba9 is missing", {"id": "subnet-0fedcba9"}),
        ("subnet {id} is missing", "Error: subnet-0fedcba9 is missing", {"id": "subnet-0fedcba9"}),
        ("subnet {id} is missing", "subnet my_subnet_a is missing", {"id": "my_subnet_a"}),
        ("pool {id} is missing", "pool pool7 is missing", {"id": "pool7"}),
        ("host {id} is missing", "host host.example.com is missing", {"id": "host.example.com"}),
        ("cannot find {id} cluster", "cannot find shop-cluster cluster", {"id": "shop-cluster"}),
        ("stack eksctl-{id}-cluster", "stack eksctl-shop-cluster", {"id": "shop"}),
    ],
)
def test_captures(signature, text, captures):
    assert found(signature, text).captures == captures


def test_any_wrap_width_gives_the_same_match():
    text = "Error: role arn:aws:iam::111122223333:role/web is not allowed to launch instances"
    for width in range(3, 60):
        occurrence = found("role {role} is not allowed to launch", hard_wrapped(text, width))
        assert occurrence, width


@pytest.mark.parametrize("source", ["", "...", "{name}", "a {b", "x {a|{b}} y", "{a|b}" * 10])
def test_a_bad_signature_is_refused(source):
    with pytest.raises(ValueError, match=r"signature|braces|combinations"):
        parse_signature(source)


def test_a_dot_between_digits_counts():
    assert not found("module v21", "module v2.1.0")
    assert found("module v21", "module v21.1.0")
    assert found("module v2.1", "module v2.1.0")
