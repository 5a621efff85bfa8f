"""What uses a node's memory, CPU, process ids and connections."""

import re

from checks.judge.check import Outcome, fail, ok, possible, suspect
from checks.judge.host.check import HostCheck, check, size
from checks.model.host import GIB, Host, Killed, Process, RamDisk

_DAEMONS = ("kubelet", "containerd", "dockerd", "systemd-journald")
_AGENTS = re.compile(r"falcon|crowdstrike|wdavdaemon|qualys|ds_agent|sentinel|auditd|osquery|clam")
_RESERVED, _AGENT = "node-reserves-too-little", "host-agent-overloads-node"
_MANY_THREADS = 5000
_MANY_DROPS = 1000  # the counters run from boot, and most nodes have a few


def _called(process: Process) -> str:
    return f"`{process.name}`" + f" (pid {process.pid})" * bool(process.pid)


def _rule(process: Process) -> str | None:
    is_agent = process.pid and _AGENTS.search(process.name)
    return _RESERVED if process.name in _DAEMONS else _AGENT if is_agent else None


@check("memory-hog", also=("pod-leaks-memory", _RESERVED, _AGENT))
def memory_hog(host: Host) -> Outcome | None:
    ranked = sorted(host.all(Process), key=lambda p: (p.memory_use, p.memory), reverse=True)
    if not ranked or not ((top := ranked[0]).memory or top.memory_use):
        return None
    use = f"{top.memory_use:g}% of the memory" if top.memory_use else size(top.memory)
    detail = f"{_called(top)} uses {use}, more than any other."
    # Without the node's size, only one that dwarfs the others tells.
    stands_out = top.memory >= max([4 * GIB, *(3 * each.memory for each in ranked[1:2])])
    if top.memory_use < (20 if _rule(top) else 50) and (top.memory_use or not stands_out):
        return ok(detail)
    outcome = fail(detail, _rule(top)) if top.memory_use >= 80 else possible(detail, _rule(top))
    return outcome.about(top.name).beside("memory*|oom*|ram|evict*|notready|not ready|unresponsive")


@check("ram-disks", "memory-emptydir-fills-ram")
def ram_disks(host: Host) -> Outcome | None:
    if not (top := max(host.all(RamDisk), key=lambda each: each.used, default=None)):
        return None
    detail, volume = f"`{top.name}` holds {size(top.used)} in memory.", top.name.split("/")[-1]
    return suspect(detail).about(volume) if top.used >= 2 * GIB else ok(detail)


@check("oom-kills", also=("node-memory-exhausted",))
def oom_kills(host: Host) -> Outcome | None:
    if not (top := max(host.all(Killed), key=lambda each: each.memory, default=None)):
        return None
    detail = f"The node ran out of memory, and killed `{top.name}` at {size(top.memory)}."
    return fail(detail).about(top.name, mark="Killed")


@check("free-memory", "node-memory-exhausted", "pod-leaks-memory", "memory-emptydir-fills-ram")
def free_memory(host: Host) -> Outcome | None:
    total, available = host.gauge("memory"), host.gauge("memory_available")
    if not total or available is None:
        return None
    detail = f"The node has {size(available)} of its {size(total)} of memory available."
    if available >= total / 10:
        return ok(detail)
    return fail(detail, sure=available < total / 25).about(mark="Mem:")


@check("threads", "node-pids-exhausted")
def threads(host: Host) -> Outcome | None:
    top = max(host.all(Process), key=lambda each: each.threads, default=Process(""))
    if not top.threads:
        return None
    detail = f"{_called(top)} has {top.threads:.0f} threads."
    is_sure = top.threads >= 4 * _MANY_THREADS
    return (
        fail(detail, sure=is_sure).about(top.name) if top.threads >= _MANY_THREADS else ok(detail)
    )


def _waits(name: str, rule: str, gauge: str, what: str) -> HostCheck:
    def judge(host: Host) -> Outcome | None:
        if (share := host.gauge(gauge)) is None:
            return None
        detail = f"{share:g}% of the CPU's time {what}."
        return fail(detail, sure=share >= 40).about(mark="%Cpu") if share >= 20 else ok(detail)

    return check(name, rule)(judge)


steal = _waits("cpu-steal", "node-cpu-credits-exhausted", "steal", "is withheld by EC2 (steal)")
iowait = _waits("io-wait", "node-disk-io-throttled", "iowait", "is spent waiting for the disk")


@check("cpu-hog", also=("pods-saturate-node-cpu", _RESERVED, _AGENT))
def cpu_hog(host: Host) -> Outcome | None:
    top = max(host.all(Process), key=lambda each: each.cpu_use, default=Process(""))
    if top.cpu_use < (90 if _rule(top) else 180):
        return None
    outcome = possible(f"{_called(top)} uses {top.cpu_use / 100:.1f} cores.", _rule(top))
    return outcome.about(top.name).beside("cpu|load|overload*|slow*|sluggish|pleg|probe*|notready")


def _table(name: str, rule: str, used: str, limit: str, what: str) -> HostCheck:
    def judge(host: Host) -> Outcome | None:
        count, most = host.gauge(used), host.gauge(limit)
        if count is None or not most:
            return None
        detail = f"The node has {count:.0f} {what} is {most:.0f}."
        return fail(detail).about(mark=f"{count:.0f}") if count >= 0.9 * most else ok(detail)

    return check(name, rule)(judge)


conntrack = _table(
    "conntrack",
    "conntrack-table-full",
    "nf_conntrack_count",
    "nf_conntrack_max",
    "tracked connections, and `nf_conntrack_max`",
)
files = _table(
    "open-files",
    "node-file-descriptors-exhausted",
    "open_files",
    "most_files",
    "open files, and `fs.file-max`",
)


def _allowance(name: str, rule: str, *kinds: str, settles: bool = False) -> HostCheck:
    def judge(host: Host) -> Outcome | None:
        names = (f"{kind}_allowance_exceeded" for kind in kinds)
        if not (shown := [(n, each) for each in names if (n := host.gauge(each)) is not None]):
            return None
        count, counter = max(shown)
        detail = f"`{counter}` is {count:.0f}."
        return suspect(detail).about(counter) if count >= _MANY_DROPS else ok(detail)

    return HostCheck(name, (rule,), judge, (rule,) * settles)


_ALLOWANCE = "node-network-allowance-exceeded"
tracked = _allowance("conntrack-allowance", "conntrack-table-full", "conntrack")
link_local = _allowance("link-local-allowance", "coredns-upstream-unreachable", "linklocal")
bandwidth = _allowance("bandwidth-allowance", _ALLOWANCE, "bw_in", "bw_out", "pps", settles=True)
