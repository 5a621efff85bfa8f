"""EC2NodeClasses and AWSNodeTemplates. Paths start inside `spec`."""

import re
from itertools import pairwise

from checks.judge.check import Outcome, fail
from checks.judge.constraints import (
    Constraint,
    apart,
    matching,
    never,
    one_of,
    only,
    required,
    together,
    within,
)
from checks.judge.tools.karpenter.schema.kubelet import kubelet_at
from checks.judge.tools.karpenter.schema.shapes import (
    FIELD,
    WRONG_TYPE,
    entries,
    holding,
    items_are_blocks,
    misplaced,
    quoted,
    shaped,
    unquoted,
)
from checks.model.gap import known, seen
from checks.model.settings import Settings
from checks.model.symbols import is_literal

TERMS, AMI = "karpenter-selector-terms-invalid", "karpenter-ami-selector-invalid"
DEVICE, _IDENTITY = "karpenter-block-device-invalid", "karpenter-role-or-profile-required"
SIZE = r"[1-9][0-9]{0,4}Gi?|[1-9][0-9]?Ti?"
_AMIS, _DISKS = "amiSelectorTerms", "blockDeviceMappings"
_FAMILIES = "AL2 AL2023 Bottlerocket Custom Windows2019 Windows2022"
_RELEASES = {  # how each family names one
    "al2": "v20[0-9]{6}",
    "al2023": "v20[0-9]{6}",
    "bottlerocket": r"v?[0-9]+\.[0-9]+\.[0-9]+(?:-\w+)?",
    **dict.fromkeys(("windows2019", "windows2022", "windows2025"), "latest"),
}
_RESERVED_TAG = re.compile(
    r"kubernetes\.io/cluster.*|karpenter\.sh/node(?:pool|claim)|karpenter\.k8s\.aws/ec2nodeclass"
)
_KEYS = f"""
    amiFamily {_AMIS} associatePublicIPAddress {_DISKS} context detailedMonitoring instanceProfile
    instanceStorePolicy metadataOptions role securityGroupSelectorTerms subnetSelectorTerms tags
    userData"""
_STRAYS = "keyName keyPair sshKey instanceType instanceTypes launchTemplate ami amiID volumeSize"
_EBS = """
    deleteOnTermination encrypted iops kmsKeyID snapshotID throughput volumeInitializationRate
    volumeSize volumeType"""


def selector(key: str, prefix: str, fields: str, rule: str = TERMS) -> tuple[Constraint, ...]:
    def is_empty(term: Settings) -> str:
        is_so = all(term.has(each) is False for each in fields.split() if each != "owner")
        return f"has a term in `{key}` that selects by none of {', '.join(fields.split())}." * is_so

    return (
        shaped("", list, key),
        items_are_blocks("", key, rule),
        holding(key, lambda spec: spec.get(key) == [] and f"lists no term in `{key}`.", rule),
        only(key, fields, "ids name karpenter.sh/discovery Name", rule),
        holding(f"{key}.tags", is_empty, rule),
        shaped(key, dict, "tags"),
        holding(
            f"{key}.id",
            lambda term: isinstance(term.get("id"), list) and f"gives one `id` of `{key}` a list.",
            rule,
        ),
        matching(f"{key}.id", rf"{prefix}-[^\s,]+", f"one id such as `{prefix}-0a1b2c3d`", rule),
        quoted(f"{key}.tags"),
        entries(f"{key}.tags", lambda _, value: " to nothing" * (value == ""), rule),
    )


def _exclusive(key: str, one: str, others: str) -> Constraint:
    """The CRD's rule refuses the list only if every term breaks it."""

    def says(spec: Settings) -> str:
        terms = spec.blocks(key)
        beside = [
            next((e for e in others.split() if term.has(e) is True and term.has(one) is True), "")
            for term in seen(terms)
        ]
        is_so = isinstance(terms, tuple) and beside and all(beside)
        return f"has `{one}` beside `{beside[0]}` in one term of `{key}`." if is_so else ""

    return holding(key, says, TERMS)


def _not_an_arn(key: str) -> Constraint:
    def says(spec: Settings) -> str:
        is_so = known(spec.template(key), "").startswith("arn:")
        return f"gives `{key}` as an ARN, and it takes the name alone." * is_so

    return holding(key, says, "karpenter-profile-given-as-arn")


def _alias(term: Settings) -> str:
    alias = known(term.template("alias"), "")
    family, _, release = alias.partition("@")
    lead = f"sets the `alias` `{alias[:60]}`"
    if not alias or not is_literal(family):
        return ""
    if family not in _RELEASES:
        return f"{lead}, and its family must be one of {', '.join(_RELEASES)}."
    if not release:
        return f"{lead}, which lacks a version such as `@latest`."
    if is_literal(release) and not re.fullmatch(f"latest|{_RELEASES[family]}", release):
        like = {"a": ", or a release such as `v20250915`", "b": ", or a release such as `v1.47.0`"}
        return f"{lead}, and its version can be only `latest`{like.get(family[0], '')}."
    return ""


def _alias_alone(spec: Settings) -> str:
    terms = seen(spec.blocks(_AMIS))
    is_so = len(terms) > 1 and any(each.has("alias") is True for each in terms)
    return f"has an `alias` beside other terms in `{_AMIS}`, which it excludes." * is_so


def _alias_agrees(spec: Settings) -> str:
    family = spec.word("amiFamily")
    alias = known(spec.template(f"{_AMIS}.alias"), "")
    own = alias.partition("@")[0]
    if own in _RELEASES and family.lower() not in ("", "custom", own):
        return f"sets `amiFamily` to `{family}`, which does not match its `alias` `{alias[:60]}`."
    return ""


def _has_no_family(spec: Settings) -> bool:
    terms = spec.blocks(_AMIS)
    has_no_alias = isinstance(terms, tuple) and all(each.has("alias") is False for each in terms)
    return has_no_alias and spec.has("amiFamily") is False


def _roots(spec: Settings) -> str:
    roots = [each for each in seen(spec.blocks(_DISKS)) if each.flag("rootVolume") is True]
    is_so = len(roots) > 1
    return f"sets `rootVolume` on {len(roots)} of its `{_DISKS}`; one may have it." * is_so


def _same_device(spec: Settings) -> str:
    names = sorted(filter(None, (each.word("deviceName") for each in seen(spec.blocks(_DISKS)))))
    twice = next((one for one, other in pairwise(names) if one == other), "")
    return twice and f"has the duplicate `deviceName` `{twice}` in `{_DISKS}`."


def needs_identity(doubt: str = "") -> Constraint:
    def test(spec: Settings, _: str) -> Outcome | None:
        if spec.has("role") is False and spec.has("instanceProfile") is False:
            return fail("sets neither `role` nor `instanceProfile`.", doubt=doubt)
        return None

    return Constraint("", test, _IDENTITY, is_of_absence=True)


OF_ANY_CLASS = (
    *selector("subnetSelectorTerms", "subnet", "id tags"),
    *selector("securityGroupSelectorTerms", "sg", "id name tags"),
    _exclusive("subnetSelectorTerms", "id", "tags"),
    _exclusive("securityGroupSelectorTerms", "id", "tags name"),
    _exclusive("securityGroupSelectorTerms", "name", "tags"),
    required("", "subnetSelectorTerms securityGroupSelectorTerms", TERMS),
    apart("", "role", "instanceProfile", _IDENTITY),
    _not_an_arn("role"),
    _not_an_arn("instanceProfile"),
    shaped("", dict, "tags"),
    quoted("tags"),
    entries(
        "tags",
        lambda key, _: ", and that tag is restricted" * bool(_RESERVED_TAG.fullmatch(key)),
        "karpenter-restricted-tag",
    ),
)
_LAUNCH = (
    shaped("", list, _DISKS),
    misplaced(_DISKS, {_EBS: "it belongs in `ebs`"}, DEVICE),
    only(_DISKS, "deviceName ebs rootVolume", "", DEVICE),
    only(f"{_DISKS}.ebs", _EBS, "size type rootVolume kmsKey", DEVICE),
    never(
        f"{_DISKS}.ebs.volumeSize",
        lambda ebs: ebs.has("volumeSize") is False and ebs.has("snapshotID") is False,
        f"gives a volume in `{_DISKS}` neither `volumeSize` nor `snapshotID`.",
        DEVICE,
    ),
    matching(f"{_DISKS}.ebs.volumeSize", SIZE, "a size in `Gi`, `G`, `Ti` or `T`", DEVICE),
    one_of(f"{_DISKS}.ebs.volumeType", "standard io1 io2 gp2 gp3 sc1 st1", DEVICE),
    never(
        f"{_DISKS}.ebs.volumeType",
        lambda ebs: ebs.word("volumeType") in ("io1", "io2") and ebs.has("iops") is False,
        "has an {} volume without `iops`.",
        "volume-iops-invalid",
    ),
    together(f"{_DISKS}.ebs", "volumeInitializationRate", "snapshotID", DEVICE),
    within(f"{_DISKS}.ebs.volumeInitializationRate", 100, 300, DEVICE),
    unquoted(f"{_DISKS}.ebs", "iops throughput encrypted deleteOnTermination"),
    unquoted("metadataOptions", "httpPutResponseHopLimit"),
    unquoted("", "associatePublicIPAddress detailedMonitoring"),
    holding(
        "userData",
        lambda spec: (
            isinstance(spec.get("userData"), dict | list)
            and "nests YAML in `userData`, which must be a string: write `userData: |`."
        ),
        WRONG_TYPE,
    ),
    matching(
        f"{_DISKS}.deviceName",
        "(?!/dev/nvme).*",
        "EC2's names, such as `/dev/xvdb`",
        "block-device-mapping-invalid",
    ),
    holding(_DISKS, _roots, DEVICE),
    holding(_DISKS, _same_device, DEVICE),
    only("metadataOptions", "httpEndpoint httpProtocolIPv6 httpPutResponseHopLimit httpTokens"),
    one_of("metadataOptions.httpEndpoint", "enabled disabled"),
    one_of("metadataOptions.httpProtocolIPv6", "enabled disabled"),
    one_of("metadataOptions.httpTokens", "required optional"),
    within("metadataOptions.httpPutResponseHopLimit", 1, 64),
)
_EITHER = (
    misplaced(
        "",
        {
            "subnetSelector securityGroupSelector amiSelector": "write a list in `…SelectorTerms`",
            "requirements taints labels limits disruption": "it belongs to the NodePool",
            "snatPolicy networkPolicy ephemeralStorage": "only Auto Mode's NodeClass has it",
        },
    ),
    *OF_ANY_CLASS,
    needs_identity(),
    *_LAUNCH,
    one_of("instanceStorePolicy", "RAID0"),
    quoted(_AMIS, "owner"),
)
V1 = (
    only(
        "",
        f"""{_KEYS} kubelet capacityReservationSelectorTerms connectionTracking cpuOptions
        ipPrefixCount networkInterfaces placementGroupSelector""",
        f"{_STRAYS} maxPods kubeletConfiguration",
        FIELD,
    ),
    *_EITHER,
    holding(
        "amiFamily",
        lambda spec: spec.word("amiFamily") == "Ubuntu" and "sets `amiFamily` to `Ubuntu`.",
        "karpenter-ubuntu-family-dropped",
    ),
    one_of("amiFamily", f"{_FAMILIES} Windows2025", AMI),
    required("", _AMIS, AMI),
    *selector(_AMIS, "ami", "alias id name owner ssmParameter tags", AMI),
    holding(f"{_AMIS}.alias", _alias, AMI),
    holding(_AMIS, _alias_alone, AMI),
    *(apart(_AMIS, "alias", other, AMI) for other in ("id", "name", "owner", "tags")),
    *(apart(_AMIS, "id", other, AMI) for other in ("name", "owner", "tags")),
    holding("amiFamily", _alias_agrees, AMI),
    never(_AMIS, _has_no_family, "selects AMIs without an `alias`, and sets no `amiFamily`.", AMI),
    entries(
        "tags",
        lambda key, _: ", and that tag is restricted" * (key == "eks:eks-cluster-name"),
        "karpenter-restricted-tag",
    ),
    *kubelet_at("kubelet"),
)
V1BETA1 = (
    misplaced("", {"kubelet": "v1beta1 has it in the NodePool's `template.spec`"}),
    misplaced(_AMIS, {"alias": "only v1 has it, and v1beta1 goes by `amiFamily`"}, AMI),
    only("", _KEYS, _STRAYS, FIELD),
    *_EITHER,
    required("", "amiFamily", AMI),
    one_of("amiFamily", f"{_FAMILIES} Ubuntu", AMI),
    never(
        "amiFamily",
        lambda spec: spec.word("amiFamily") == "Custom" and spec.has(_AMIS) is False,
        f"sets `amiFamily` to `Custom` without `{_AMIS}`, which it needs.",
        AMI,
    ),
)
TEMPLATE = (
    *_LAUNCH,
    one_of("amiFamily", f"{_FAMILIES} Ubuntu", AMI),
    _not_an_arn("instanceProfile"),
    *(
        apart("", "launchTemplate", other, "karpenter-launch-template-conflict")
        for other in ("securityGroupSelector", "amiSelector", "amiFamily", "userData", _DISKS)
    ),
)
