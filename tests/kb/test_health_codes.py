"""Every health code that the EKS API can return gets an answer, even with no useful message."""

import json

import botocore.session
import pytest

from bot.diagnosis.diagnose import diagnose

EKS = botocore.session.get_session().get_service_model("eks")
SHAPES = {
    "nodegroup": "NodegroupIssueCode",
    "cluster": "ClusterIssueCode",
    "update": "ErrorCode",
    "addon": "AddonIssueCode",
    "fargateProfile": "FargateProfileIssueCode",
}
CODES = [(key, code) for key, shape in SHAPES.items() for code in EKS.shape_for(shape).enum]
MESSAGE = "See the documentation."


def described(resource: str, code: str) -> str:
    """What `aws eks describe-*` prints for a resource with one issue."""
    if resource == "update":
        body = {"status": "Failed", "errors": [{"errorCode": code, "errorMessage": MESSAGE}]}
    else:
        body = {"health": {"issues": [{"code": code, "message": MESSAGE, "resourceIds": []}]}}
    return json.dumps({resource: body}, indent=4)


@pytest.mark.parametrize(("resource", "code"), CODES)
def test_every_health_code_is_explained(catalogue, resource, code):
    findings = diagnose(described(resource, code), catalogue).findings
    assert findings
    assert findings[0].confidence in ("high", "medium")
    # Too many messages hold the word "unknown" for it to be looked for without its key.
    assert findings[0].matched_by == ("signature" if code == "Unknown" else "output")


@pytest.mark.parametrize(
    ("resource", "code", "rule"),
    [
        ("nodegroup", "AccessDenied", "nodegroup-manager-denied"),
        ("cluster", "AccessDenied", "cluster-role-missing-permissions"),
        ("addon", "AccessDenied", "addon-manager-denied"),
        ("fargateProfile", "AccessDenied", "fargate-profile-access-denied"),
        ("addon", "ConfigurationConflict", "addon-configuration-conflict"),
        ("cluster", "ConfigurationConflict", "cluster-health-issue"),
        ("nodegroup", "InsufficientFreeAddresses", "subnet-out-of-ips"),
        ("cluster", "InsufficientFreeAddresses", "cluster-subnets-too-full"),
    ],
)
def test_a_shared_code_is_read_for_its_resource(catalogue, resource, code, rule):
    assert diagnose(described(resource, code), catalogue).findings[0].rule == rule


@pytest.mark.parametrize("resource", ["nodegroup", "cluster", "addon", "fargateProfile"])
def test_a_resource_without_issues_raises_nothing(catalogue, resource):
    text = json.dumps({resource: {"status": "ACTIVE", "health": {"issues": []}}}, indent=4)
    assert not [f for f in diagnose(text, catalogue).findings if f.confidence != "low"]
