"""Auto Mode's switches, and the role of its built-in pools."""

from checks.judge.check import Outcome, check, fail, ok, the_cluster
from checks.judge.iam.policies import is_all_read, lacking, trusts
from checks.judge.requests.declared import (
    REFUSED,
    declared_cluster,
    exists,
    is_plain_terraform,
    worded,
)
from checks.judge.roles.node_role import MISSING_POLICIES
from checks.judge.roles.permissions import PULL
from checks.model.config import Declared
from checks.model.gap import known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from kb.versions import version

_SWITCHES = (
    "compute_config.enabled",
    "kubernetes_network_config.elastic_load_balancing.enabled",
    "storage_config.block_storage.enabled",
)
_BUILT_IN = ("general-purpose", "system")
_UNMET, _MISMATCH = "auto-mode-prerequisites-unmet", "auto-mode-pools-and-role-mismatch"
_FIRST = "1.29"


def auto_mode_cluster(s: Snapshot) -> Declared | None:
    own = declared_cluster(s)
    return own if own and own.settings.flag(_SWITCHES[0]) is True else None


@check(
    "auto-mode-settings",
    the_cluster,
    _MISMATCH,
    _UNMET,
    "auto-mode-with-default-addons",
    REFUSED,
)
def auto_mode_settings(s: Snapshot, _: str) -> Outcome | None:
    if not (own := auto_mode_cluster(s)):
        return None
    settings, plane, rule = own.settings, s.known_eks, _MISMATCH
    pools, role = (settings.has(f"compute_config.{key}") for key in ("node_pools", "node_role_arn"))
    names = seen(settings.texts("compute_config.node_pools"))
    # The API leaves the add-ons out by itself, but Terraform's provider asks for them.
    has_addons = settings.flag("bootstrap_self_managed_addons", is_plain_terraform(own))
    if strays := [name for name in names if name not in _BUILT_IN]:
        problem = f"lists `{strays[0]}` in `node_pools`, which takes only {listed(_BUILT_IN)}"
        rule, mark = REFUSED, "node_pools"
    elif (pools, role) == (True, False):
        problem, mark = "has `node_pools` and no `node_role_arn`", "node_pools"
    elif (pools, role) == (False, True):
        problem, mark = "has a `node_role_arn` and no `node_pools`", "node_role_arn"
    elif has_addons is True and not exists(own):
        problem = "does not set `bootstrap_self_managed_addons` to false"
        rule, mark = "auto-mode-with-default-addons", "bootstrap_self_managed|compute_config"
    elif plane.authentication_mode == "CONFIG_MAP" and (
        s.known_config.is_whole or own.spelling("authentication_mode")
    ):
        problem = "has the `authentication_mode` CONFIG_MAP"
        rule, mark = _UNMET, "authentication_mode|compute_config"
    elif (1, 9) < version(known(plane.version, "")) < version(_FIRST):
        problem, rule, mark = f"has Kubernetes {plane.version}", _UNMET, "version"
    else:
        return ok("The cluster has what Auto Mode needs.")
    return worded(fail(f"The Auto Mode cluster {problem}.", rule), own).about(mark=mark)


@check("auto-mode-switches", the_cluster, "auto-mode-capabilities-disagree")
def auto_mode_switches(s: Snapshot, _: str) -> Outcome | None:
    if not (own := declared_cluster(s)):
        return None
    unset = False if s.known_config.is_whole else None
    flags = {path.split(".")[-2]: own.settings.flag(path, unset) for path in _SWITCHES}
    on, off = ([f"`{name}`" for name in flags if flags[name] is each] for each in (True, False))
    if not (on and off):
        return None
    outcome = fail(f"The cluster enables {listed(on)} for Auto Mode, but not {listed(off)}.")
    return worded(outcome, own).about(mark="|".join(each.strip("`") for each in (*off, *on)))


@check("auto-mode-node-role", the_cluster, MISSING_POLICIES, "node-role-trust-wrong")
def auto_mode_node_role(s: Snapshot, _: str) -> Outcome | None:
    own = auto_mode_cluster(s)
    if not own or not (arn := need(own.settings.id("compute_config.node_role_arn"))):
        return None
    role = need(s.identity.role(arn))
    lead = f"{role.id}, the role of Auto Mode's nodes,"
    if not trusts(role, "ec2"):
        outcome = fail(f"{lead} does not trust ec2.amazonaws.com.", "node-role-trust-wrong")
        return outcome.about(role.id, mark="assume_role_policy")
    if is_all_read(role) and lacking(s, role, PULL):
        return fail(f"{lead} has nothing like AmazonEC2ContainerRegistryPullOnly.").about(role.id)
    return ok(f"{lead} trusts EC2.")
