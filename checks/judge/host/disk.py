"""Whether a node's disk is full, and of what."""

import re

from checks.judge.check import Outcome, fail, ok, possible
from checks.judge.host.check import HostCheck, check, size
from checks.model.host import GIB, Directory, Host, Inodes, Mount

_COLLECTS, _EVICTS = 85, 90  # the kubelet's thresholds, in percent
_LARGE, _HUGE = 3 * GIB, 8 * GIB
_OF_THE_NODE = re.compile(
    r"/(?:var(?:/lib|/log)?|var/lib/(?:containerd|kubelet|docker)|mnt/k8s-disks/\w+)?|.*/local"
)
_IMAGES = "unused-images-fill-disk"
# By the first that a path fits. Its groups say whose the data is.
_USERS = {
    "emptydir-fills-node-disk": r"/kubelet(?:$|/pods(?:/([0-9a-f-]+)(?:.*empty-dir/([^/]+))?)?)",
    "container-logs-fill-disk": r"/log/(?:pods|containers)(?:/([^/]+))?",
    "node-system-logs-fill-disk": r"/var/log/.|/log/(?:journal|messages|syslog|audit)",
    "container-layer-fills-disk": r"^container (.+)|/snapshots/\d+/fs/(?:tmp|var/\w+|core)",
    _IMAGES: r"/lib/(?:containerd|docker)",
}


def _mounts(host: Host) -> list[Mount]:
    return [each for each in host.latest(Mount) if _OF_THE_NODE.fullmatch(each.name)]


def _user(directory: Directory) -> str:
    if re.search(r"kubernetes\.io~(?:csi|nfs)", directory.name):
        return ""  # a volume of its own
    return next((rule for rule, path in _USERS.items() if re.search(path, directory.name)), "")


def _largest(directories: list[Directory]) -> Directory:
    """The deepest that holds most of the largest, as it says the most."""
    most = max(directories, key=lambda each: each.size)
    parts = (d for d in directories if d.name.startswith(most.name) and d.size >= most.size / 2)
    return max(parts, key=lambda each: len(each.name))


def _uses(name: str, rule: str) -> HostCheck:
    def judge(host: Host) -> Outcome | None:
        shown, mounts = [*filter(_user, host.latest(Directory))], _mounts(host)
        if not (own := [each for each in shown if _user(each) == rule]):
            return None
        top = _largest(own)
        detail = f"`{top.name}` holds {size(top.size)}."
        usual = _HUGE if rule == _IMAGES else _LARGE  # every node has some gigabytes of images
        if top.size < usual or (mounts and all(each.use < _COLLECTS for each in mounts)):
            return ok(detail)
        if top != _largest(shown):
            return None
        outcome = fail(detail, sure=top.size >= _HUGE)
        if rule == _IMAGES and not mounts:
            outcome = possible(detail).beside("disk*|no space|fill*|ephemeral storage")
        found = re.search(_USERS[rule], top.name)
        owners = filter(None, found.groups()[::-1] if found else ())
        return outcome.about(*owners, mark=top.name.rpartition("/")[2])

    return check(name, rule)(judge)


empty_dirs = _uses("empty-dirs", "emptydir-fills-node-disk")
pod_logs = _uses("pod-logs", "container-logs-fill-disk")
system_logs = _uses("system-logs", "node-system-logs-fill-disk")
layers = _uses("container-layers", "container-layer-fills-disk")
images = _uses("image-store", _IMAGES)


@check("inodes", "node-inodes-exhausted")
def inodes(host: Host) -> Outcome | None:
    own = [each for each in host.latest(Inodes) if _OF_THE_NODE.fullmatch(each.name)]
    if not (fullest := max(own, key=lambda each: each.use, default=None)):
        return None
    detail = f"`{fullest.name}` has {fullest.use}% of its inodes in use."
    return fail(detail).about(mark=f"{fullest.use}%") if fullest.use >= _EVICTS else ok(detail)


@check("disk-space", "node-disk-pressure", *_USERS)
def space(host: Host) -> Outcome | None:
    if not (fullest := max(_mounts(host), key=lambda each: each.use, default=None)):
        return None
    detail = f"`{fullest.name}` is {fullest.use}% full, of {size(fullest.size)}."
    if fullest.use < _COLLECTS:
        return ok(detail)
    return fail(detail, sure=fullest.use >= _EVICTS).about(mark=f"{fullest.use}%")
