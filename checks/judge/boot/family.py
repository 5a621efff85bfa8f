"""Whether the user data suits the AMI, and bootstraps the node exactly once."""

import re

from checks.judge.boot.faults import (
    cleared,
    fault,
    is_planned_or_troubled,
    is_wrapped,
    mark_of,
)
from checks.judge.boot.reading.parts import TOML, boundary_of
from checks.judge.boot.reading.shell import calls_in
from checks.judge.boot.reading.text import (
    own_user_data,
    seen_user_data,
    whole_user_data,
)
from checks.judge.check import Outcome, check, each_own_boot, ok, possible
from checks.judge.joined import unless_joined
from checks.judge.nodes.images import family_of, image_of, own_image, template_of
from checks.model.aws.compute import Image
from checks.model.aws.pools import Pool
from checks.model.gap import NOT_SHOWN, Undecided, if_shown, known
from checks.model.snapshot import Snapshot
from checks.model.symbols import has_unknown_lines

_BOOTSTRAP_SH = re.compile(r"/etc/eks/bootstrap\.sh")
_LOOKS_FIRST = re.compile(r"""(?:\[|test) +(?:! +)?-[efx] +["']?/etc/eks/bootstrap\.sh""")
_AL2_CONFIG = "/etc/kubernetes/kubelet/kubelet-config.json"
_NODE_CONFIG = re.compile(r"node\.eks\.aws")
_JOINS = re.compile(
    r"bootstrap\.sh|node\.eks\.aws|NodeConfig|nodeadm|cluster-name|EKSBootstrap|kubeadm"
)
# It changes the script or sets its variables, and does not run it.
_EDITS_BOOTSTRAP = re.compile(
    r"""(?m)^[ \t]*(?:sudo )?(?:sed|grep|chmod)\b(?:'[^'\n]*'|"[^"\n]*"|[^'"\n;&|])*"""
    r"""/etc/eks/bootstrap\.sh[ \t]*$|/etc/profile\.d/bootstrap\.sh"""
)
_HIDES = re.compile(r"(?i)\b(?:curl|wget|s3 cp|base64)\b|#include|x-include-url")
# Lines that set a cloud-init script up without doing anything themselves.
_INERT = re.compile(r"(MIME-Version|Content-[\w-]+):|--|set -|echo [^>|]*$|(yum|dnf) ", re.I)
_FETCHES = re.compile(r"\b(?:curl|wget|s3 cp|base64|kubelet|ansible)|boot|join", re.I)
_RUNS_MORE = re.compile(
    r"(?im)\b(?:(?:ba)?sh|source|eval|python3?|ansible|chef|puppet|salt|k3s|rke2|join|iex)\b"
    r"|bootstrap|base64|(?:start|enable).*kube|^[ \t-]*(?:sudo )?[.$/&]|\.ps1|settings\.kubernetes"
)


def _family(s: Snapshot, pool: Pool) -> str:
    if family := family_of(s, pool):
        return family
    raise Undecided(f"the AMI of {pool} is not one whose family is known")


@check("user-data-al2023", each_own_boot, "al2023-bootstrap-script", settles=True)
def user_data_al2023(s: Snapshot, pool: Pool) -> Outcome | None:
    if not _BOOTSTRAP_SH.search(text := own_user_data(s, pool)):
        if text and family_of(s, pool) in ("AL2023", ""):
            _need_its_bootstrap(s, pool, text)
        return cleared(pool, f"{pool} makes no call to bootstrap.sh of its own.")
    if pool.is_proven and not family_of(s, pool):
        return cleared(pool, f"The nodes of {pool} have joined with its user data.")
    if (family := _family(s, pool)) != "AL2023":
        return cleared(pool, f"{pool} runs {family}, not AL2023.")
    calls = calls_in(whole_user_data(s, pool))
    is_always_called = pool.is_planned and any(not call.is_conditional for call in calls)
    has_config = _NODE_CONFIG.search(text) and not is_always_called
    doubt = "It gets a NodeConfig too, so nodes may still join." if has_config else ""
    doubt = doubt or unless_joined(pool)
    if _LOOKS_FIRST.search(text) and (is_wrapped(pool) or not own_image(pool)):
        doubt = "It tests for the file first, so it may serve AL2 as well."
    detail = f"{pool} runs AL2023, and its user data uses /etc/eks/bootstrap.sh."
    # EKS adds a NodeConfig, and an edit of a file that is not there stops nothing.
    is_sure = bool(calls) or is_planned_or_troubled(pool) or if_shown(lambda: own_image(pool)) != ""
    return fault(pool, detail, doubt, sure=is_sure, at="/etc/eks/bootstrap.sh")


def _need_its_bootstrap(s: Snapshot, pool: Pool, text: str) -> None:
    """Skips a check that would clear what the user data only fetches or unpacks."""
    if pool.is_planned or pool.is_proven or not if_shown(lambda: own_image(pool)):
        return
    if not _JOINS.search(text) and _HIDES.search(whole_user_data(s, pool)):
        raise Undecided(f"the user data of {pool} fetches or unpacks more, which is not read")


def _edits_for_al2(text: str) -> bool:
    return _AL2_CONFIG in text and not re.search(
        r"(?m)^[ \t]*(?:if|case) |-[ef] +\W?[$/]|--config", text
    )


@check("user-data-family", each_own_boot, "ami-family-mismatch", settles=True)
def user_data_family(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (text := own_user_data(s, pool)):
        return cleared(pool, f"{pool} has no user data of its own.")
    if pool.is_proven and not family_of(s, pool):
        return cleared(pool, f"The nodes of {pool} have joined with its user data.")
    family = _family(s, pool)
    written_for = {
        "AL2": "a call of bootstrap.sh" * bool(_BOOTSTRAP_SH.search(text)),
        "AL2023": "a nodeadm NodeConfig" * bool(_NODE_CONFIG.search(text)),
        "Bottlerocket": "TOML settings" * bool(TOML.search(text)),
        "Windows": "PowerShell" * ("<powershell>" in text),
    }
    others = [name for name, found in written_for.items() if found]
    own = "AL2" if family == "Ubuntu" else family
    if family == "Bottlerocket" or (family == "AL2023" and others == ["AL2"]):
        return None  # user-data-toml and user-data-al2023 have the better answers
    if pool.is_planned and family == "AL2023" and _edits_for_al2(text):
        detail = f"{pool} runs AL2023, and its user data edits AL2's {_AL2_CONFIG}."
        return fault(pool, f"{detail} On AL2023 that is `spec.kubelet.config`.", at=_AL2_CONFIG)
    if not others or own in others:
        _need_its_bootstrap(s, pool, text)
        return cleared(pool, f"The user data of {pool} suits {family}.")
    meant = f"{others[0]}: {written_for[others[0]]}"
    detail = f"{pool} runs {family}, and its user data is written for {meant}."
    if pool.is_planned or own_image(pool):  # in a config, it was written to take effect
        return fault(pool, detail, unless_joined(pool))
    return fault(pool, detail, "EKS adds its own bootstrap, so nodes may still join.")


@check(
    "user-data-powershell",
    each_own_boot,
    "windows-user-data-not-powershell",
    "windows-bootstrap-failed",
)
def user_data_powershell(s: Snapshot, pool: Pool) -> Outcome | None:
    text = own_user_data(s, pool)
    if not pool.is_planned or family_of(s, pool) != "Windows" or not text.strip():
        return None
    rule = None if pool.kind == "managed" else "windows-bootstrap-failed"
    is_launch_yaml = re.search(r"(?m)^tasks:", text)  # EC2Launch v2 takes that too
    if is_wrapped(pool) or is_launch_yaml or has_unknown_lines(text):
        return None
    if not re.search(r"(?i)<(?:powershell|script)>", text):
        detail = f"{pool} runs Windows, and its user data is not within <powershell> tags."
    elif not re.search(r"(?i)</(?:powershell|script)>", text):
        detail = f"The user data of {pool} never closes its <powershell> tag with </powershell>."
    elif re.search(r"(?im)^[ \t]*& .*EKSBootstrap", text) and not re.search(
        r"(?i)-EKSCl| @\w", text
    ):
        if not re.search(r"(?im)^[ \t]*& +\S+ +-", text):
            return None  # the name may be given by its position
        detail = f"The user data of {pool} runs Start-EKSBootstrap.ps1 without -EKSClusterName."
        rule = "windows-bootstrap-failed"
    else:
        return ok(f"The user data of {pool} is PowerShell.")
    return fault(pool, detail, rule=rule, at="EKSBootstrap")


@check("user-data-bootstraps", each_own_boot, "custom-ami-without-bootstrap", settles=True)
def user_data_bootstraps(s: Snapshot, pool: Pool) -> Outcome | None:
    if is_wrapped(pool):
        return ok(f"The tool adds the bootstrap to {pool} itself.")
    text = own_user_data(s, pool)
    if not own_image(pool):
        return ok(f"EKS adds the bootstrap to {pool} itself.")
    if not pool.is_planned:
        text = _EDITS_BOOTSTRAP.sub("", text.replace("\\\n", " "))
    if _JOINS.search(text):
        return cleared(pool, f"The user data of {pool} bootstraps the node.")
    if pool.is_planned:
        return _planned_without_bootstrap(s, pool, text)
    if pool.is_proven:
        return cleared(pool, f"The nodes of {pool} have joined, so something bootstraps them.")
    doubt = ""
    lines = (line.strip() for line in text.splitlines())
    if any(not _INERT.match(line) for line in lines if line) or "#include" in seen_user_data(pool):
        doubt = "It may fetch or unpack a script that does."
    elif not family_of(s, pool) or pool.may_have_joined:
        doubt = "The image may join by itself."
    detail = f"{pool} launches {own_image(pool)}, and no user data bootstraps it."
    image = image_of(s, pool)
    is_image_unseen = NOT_SHOWN in (image, known(image, Image(state="")).state)
    if doubt and is_image_unseen and not _FETCHES.search(text):
        return fault(pool, detail, sure=False)
    return fault(pool, detail, doubt)


def _planned_without_bootstrap(s: Snapshot, pool: Pool, text: str) -> Outcome | None:
    if has_unknown_lines(text):
        raise Undecided(f"a part of the user data of {pool} is not known")
    if TOML.search(text) or re.search("bastion|jump", pool.name):
        return None  # user-data-node-config says what the TOML lacks
    runs_more = _RUNS_MORE.search(text) or "#include" in whole_user_data(s, pool)
    why = {"managed": "names its own AMI", "karpenter": "has `amiFamily: Custom`"}
    what = why.get(pool.kind, "is self-managed")
    detail = f"{pool} {what}, so no bootstrap is added, and no user data bootstraps it."
    outcome = fault(pool, detail, "It may run a script that does." if runs_more else "")
    return outcome.about(mark="UserData|ami_id|ImageId" + "|amiFamily" * (pool.kind == "karpenter"))


@check("bootstrap-once", each_own_boot, "bootstrap-called-twice")
def bootstrap_once(s: Snapshot, pool: Pool) -> Outcome | None:
    text = whole_user_data(s, pool)
    if pool.kind == "managed" and (boundary := boundary_of(text)):
        text = text.partition(f"\n--{boundary}--")[0]  # EKS drops what follows the last part
    calls = [c for c in calls_in(text) if not c.is_conditional]
    if not calls or not pool.is_planned or family_of(s, pool) not in ("AL2", "Ubuntu", ""):
        return None
    said, doubt = f"The user data of {pool} calls /etc/eks/bootstrap.sh", ""
    if len(calls) > 1:
        detail = f"{said} twice."
    elif pool.kind == "karpenter" and is_wrapped(pool):
        detail = f"{said}, and so does Karpenter."
    elif pool.kind == "managed" and not own_image(pool):
        detail = f"{said}, and with no AMI id in the launch template EKS calls it a second time."
        if "eks.amazonaws.com/nodegroup" in " ".join(calls[0].words):
            doubt = "It sets the group's label itself, so nodes may still join."
    elif is_wrapped(pool):
        detail, doubt = f"{said}, and the tool may add a call too.", "Only the first takes effect."
    else:
        return ok(f"{said} once.")
    return fault(pool, detail, doubt, at="/etc/eks/bootstrap.sh")


@check("nodeadm-once", each_own_boot, "nodeadm-called-from-user-data")
def nodeadm_once(s: Snapshot, pool: Pool) -> Outcome | None:
    text = own_user_data(s, pool)
    if "nodeadm init" not in text or family_of(s, pool) != "AL2023":
        return None
    detail = f"The user data of {pool} runs nodeadm init itself."
    if not pool.is_planned:
        return possible(detail).about(*template_of(pool), mark=mark_of(pool, ""))
    # With a file of its own, it may be how settings that are known only at boot get in.
    is_repeat = re.search(r"(?m)^(?:sudo )?(?:/usr/bin/)?nodeadm init(?: \S+ imds:\S+)? *$", text)
    doubt = unless_joined(pool) if is_repeat else "The AMI's own units run it too."
    return fault(pool, detail, doubt, at="nodeadm init")
