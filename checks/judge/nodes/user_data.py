"""Whether the user data suits the AMI and joins this cluster. No result quotes it."""

import re
import tomllib

from checks.judge.check import Outcome, check, each_pool, fail, ok
from checks.judge.nodes.images import family_of, has_own_template, image_of, own_image, template_of
from checks.model.aws.compute import Image
from checks.model.aws.pools import Pool
from checks.model.aws.tags import clusters_of
from checks.model.gap import NOT_SHOWN, Undecided, known, need
from checks.model.snapshot import Snapshot

MISMATCH = "ami-family-mismatch"
_BOOTSTRAP_SH = re.compile(r"/etc/eks/bootstrap\.sh")
_LOOKS_FIRST = re.compile(r"""(?:\[|test) +(?:! +)?-[efx] +["']?/etc/eks/bootstrap\.sh""")
NODE_CONFIG = re.compile(r"node\.eks\.aws")
TOML = re.compile(r"^\s*\[settings[.\]]", re.M)
_JOINS = re.compile(r"bootstrap\.sh|node\.eks\.aws|nodeadm|cluster-name|EKSBootstrap|kubeadm")
# Lines that set a cloud-init script up without doing anything themselves.
_INERT = re.compile(r"(MIME-Version|Content-[\w-]+):|--|set -|echo [^>|]*$|(yum|dnf) ", re.I)
_FETCHES = re.compile(r"\b(?:curl|wget|s3 cp|base64|kubelet|ansible)|boot|join", re.I)
_NAME = r"""["']?([A-Za-z0-9][\w-]*)["']?(?=\s|$)"""
_CLUSTER_NAMES = (
    re.compile(rf"^\s*(?:sudo )?/etc/eks/bootstrap\.sh +{_NAME}", re.M),
    re.compile(rf"""^\s*"?cluster-name"? *= *{_NAME}""", re.M),
    re.compile(rf"-EKSClusterName +{_NAME}"),
    re.compile(rf"^( +)cluster:\n(?:\1 +.*\n){{0,8}}?\1 +name: *{_NAME}", re.M),
)
_CERTIFICATE = re.compile(r"LS0tLS1CRUdJTiBDRVJU[\w+/=]+")  # PEM, in base64
_ENDPOINT = re.compile(
    r"""(?:apiServerEndpoint:|api-server"? *=|-apiserver-?endpoint|API_SERVER_URL=)[ "']*"""
    r"https://([\w.-]+\.eks\.amazonaws\.com)",
    re.I,
)


def own_user_data(s: Snapshot, pool: Pool) -> str | None:
    """Without comments. None where EKS writes all of it."""
    need(s.eks)
    if not has_own_template(pool):
        return None
    text = need(need(pool.launch).user_data).replace("\r\n", "\n")
    return re.sub(r"(?m)^[ \t]*#.*\n?", "", text)


def fault(
    pool: Pool, detail: str, doubt: str = "", rule: str | None = None, *, sure: bool = True
) -> Outcome:
    return fail(detail, rule, doubt=doubt, sure=sure).about(*template_of(pool), mark="UserData")


def unless_joined(pool: Pool) -> str:
    return "Its nodes have joined all the same." if pool.has_joined else ""


@check("user-data-mime", each_pool, "user-data-not-mime", settles=True)
def user_data_mime(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (text := own_user_data(s, pool)) or own_image(pool):
        return None
    # Only a managed group launches from a template that names no AMI.
    may_be_linux = pool.kind == "unseen" and not TOML.search(text) and "<powershell>" not in text
    if (family_of(s, pool) or "AL2" * may_be_linux) not in ("AL2", "AL2023"):
        return None
    if re.search(r"Content-Type:\s*multipart/", text, re.I):
        boundary = re.search(r"""boundary="?([^"\n;]{1,70})""", text, re.I)
        if boundary and f"--{boundary[1].strip()}--" not in text:
            detail = f"The MIME user data of {pool} never closes its boundary."
            return fault(pool, detail, unless_joined(pool), sure=False)
        return ok(f"The user data of {pool} is MIME multi-part.")
    detail = (
        f"{template_of(pool)[0] or pool} names no AMI, and its user data is not MIME multi-part."
    )
    return fault(pool, detail, unless_joined(pool))


@check("user-data-toml", each_pool, "bottlerocket-user-data-not-toml", settles=True)
def user_data_toml(s: Snapshot, pool: Pool) -> Outcome | None:
    if family_of(s, pool) != "Bottlerocket" or not own_user_data(s, pool):
        return None
    try:
        tomllib.loads(need(need(pool.launch).user_data))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line \d+", str(error))
        where = f" ({line[0]})" if line else ""
        return fault(pool, f"{pool} runs Bottlerocket, and its user data is not TOML{where}.")
    return ok(f"The user data of {pool} is TOML.")


@check("user-data-al2023", each_pool, "al2023-bootstrap-script", settles=True)
def user_data_al2023(s: Snapshot, pool: Pool) -> Outcome | None:
    if (text := own_user_data(s, pool)) is None or not _BOOTSTRAP_SH.search(text):
        return ok(f"{pool} makes no call to bootstrap.sh of its own.")
    if (family := _family(s, pool)) != "AL2023":
        return ok(f"{pool} runs {family}, not AL2023.")
    has_config = NODE_CONFIG.search(text) or pool.has_joined
    doubt = "It gets a NodeConfig too, so nodes may still join." if has_config else ""
    if _LOOKS_FIRST.search(text) and not own_image(pool):
        doubt = "It tests for the file first, so it may serve AL2 as well."
    return fault(pool, f"{pool} runs AL2023, and its user data uses /etc/eks/bootstrap.sh.", doubt)


@check("user-data-family", each_pool, MISMATCH, settles=True)
def user_data_family(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (text := own_user_data(s, pool)):
        return ok(f"{pool} has no user data of its own.")
    family = _family(s, pool)
    written_for = {
        "AL2": _BOOTSTRAP_SH.search(text),
        "AL2023": NODE_CONFIG.search(text),
        "Bottlerocket": TOML.search(text),
        "Windows": "<powershell>" in text,
    }
    others = [name for name, found in written_for.items() if found]
    own = "AL2" if family == "Ubuntu" else family
    if family == "Bottlerocket" or (family == "AL2023" and others == ["AL2"]):
        return None  # user-data-toml and user-data-al2023 have the better answers
    if not others or own in others:
        return ok(f"The user data of {pool} suits {family}.")
    return fault(
        pool,
        f"{pool} runs {family}, and its user data is written for {others[0]}.",
        "" if own_image(pool) else "EKS adds its own bootstrap, so nodes may still join.",
    )


@check("user-data-bootstraps", each_pool, "custom-ami-without-bootstrap", settles=True)
def user_data_bootstraps(s: Snapshot, pool: Pool) -> Outcome:
    text = own_user_data(s, pool)
    if text is None or not own_image(pool):
        return ok(f"EKS adds the bootstrap to {pool} itself.")
    if _JOINS.search(text):
        return ok(f"The user data of {pool} bootstraps the node.")
    doubt = ""
    if any(line.strip() and not _INERT.match(line.strip()) for line in text.splitlines()):
        doubt = "It may fetch or unpack a script that does."
    elif not family_of(s, pool) or pool.has_joined:
        doubt = "The image may join by itself."
    detail = f"{pool} launches {own_image(pool)}, and no user data bootstraps it."
    image = image_of(s, pool)
    is_image_unseen = NOT_SHOWN in (image, known(image, Image(state="")).state)
    if doubt and is_image_unseen and not _FETCHES.search(text):
        return fault(pool, detail, sure=False)
    return fault(pool, detail, doubt)


@check("user-data-cluster", each_pool, "bootstrap-wrong-cluster")
def user_data_cluster(s: Snapshot, pool: Pool) -> Outcome | None:
    text = own_user_data(s, pool) or ""
    names = {m.groups()[-1] for pattern in _CLUSTER_NAMES for m in pattern.finditer(text)}
    hosts = {host.lower() for host in _ENDPOINT.findall(text)}
    host = known(need(s.eks).endpoint, "").removeprefix("https://").lower()
    tagged = (*pool.known_launch.clusters, *clusters_of(pool.known_group))
    cluster = s.cluster.name or next(iter(tagged), "")
    if names and cluster not in (*names, ""):
        detail = f"The user data of {pool} joins {min(names)}, not {cluster}."
        return fault(pool, detail, unless_joined(pool))
    if hosts and host.endswith(".eks.amazonaws.com") and host not in hosts:
        detail = f"The user data of {pool} points at {min(hosts)}, not {host}."
        return fault(pool, detail, unless_joined(pool))
    own = known(need(s.eks).certificate, "")
    given = _CERTIFICATE.findall(text)
    if _CERTIFICATE.fullmatch(own) and given and not any(own.startswith(c) for c in given):
        detail = f"The user data of {pool} holds a CA certificate that is not the cluster's."
        return fault(pool, detail, unless_joined(pool), sure=False)
    is_compared = (names and cluster) or (hosts and host)
    return ok(f"The user data of {pool} names this cluster.") if is_compared else None


def _family(s: Snapshot, pool: Pool) -> str:
    if family := family_of(s, pool):
        return family
    raise Undecided(f"the AMI of {pool} is not one whose family is known")
