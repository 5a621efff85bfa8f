"""Bottlerocket's TOML. One setting that it refuses stops the boot."""

import re

from checks.judge.boot.faults import (
    MAY_BE_NEWER,
    cleared,
    fault,
    is_wrapped,
)
from checks.judge.boot.reading.parts import MULTIPART, Broken, toml_of
from checks.judge.boot.reading.shapes import homes_in, misfits, surest
from checks.judge.boot.reading.text import (
    own_user_data,
    whole_user_data,
)
from checks.judge.check import Outcome, check, each_own_boot, ok
from checks.judge.joined import unless_joined
from checks.judge.nodes.images import family_of
from checks.model.aws.pools import Pool
from checks.model.snapshot import Snapshot
from kb.data import table

_UNMERGED = "karpenter-user-data-unparseable"
_ALIASES = {"labels": "node-labels", "taints": "node-taints", "apiserverendpoint": "api-server"}
_ALIASES |= {"certificateauthority": "cluster-certificate", "clusterdns": "cluster-dns-ip"}
# People look for these under settings.kubernetes, and Bottlerocket has nothing like them.
_ABSENT = re.compile(r"(?i)(?:kubelet-?)?extra-?args|feature-?gates|kubelet|use-max-pods")


@check("user-data-toml", each_own_boot, "bottlerocket-user-data-not-toml", _UNMERGED, settles=True)
def user_data_toml(s: Snapshot, pool: Pool) -> Outcome | None:
    if family_of(s, pool) != "Bottlerocket" or not own_user_data(s, pool):
        return None
    text = whole_user_data(s, pool)
    said = f"{pool} runs Bottlerocket, and its user data is not TOML"
    rule = _UNMERGED if pool.kind == "karpenter" and is_wrapped(pool) else None
    if MULTIPART.search(text) and not re.search(
        r"(?m)^[ \t]*\[settings", text.partition("Content-")[0]
    ):
        return fault(pool, f"{said} but a MIME document.", rule=rule)
    if not isinstance(read := toml_of(text), Broken):
        return cleared(pool, f"The user data of {pool} is TOML.")
    what = " but a shell script" if text.lstrip().startswith("#!") else ""
    return fault(pool, f"{said}{what} (line {read.line}: {_why(read)}).", rule=rule, at=read.text)


def _why(broken: Broken) -> str:
    key = re.match(r"""["']?([\w./-]{1,100})["']? *([=:]) *(.?)""", broken.text)
    if "twice" in broken.why:
        return f"the table `{broken.text[:80]}` is declared twice"
    if key and "overwrite" in broken.why:
        return f"the key `{key[1]}` is set twice"
    if key and key[2] == "=" and "/" in key[1] and broken.text[0] not in "\"'":
        return f"the key `{key[1]}` needs quotes"
    if key and key[2] == "=" and key[3] not in "\"'[{":
        return f"the value of `{key[1]}` is invalid without quotes"
    return f"invalid syntax, {broken.why[:1].lower()}{broken.why[1:]}"


@check(
    "bottlerocket-settings", each_own_boot, "bottlerocket-setting-rejected", "node-setting-ignored"
)
def bottlerocket_settings(s: Snapshot, pool: Pool) -> Outcome | None:
    if family_of(s, pool) != "Bottlerocket" or not own_user_data(s, pool):
        return None
    if isinstance(read := toml_of(whole_user_data(s, pool)), Broken):
        return None
    schema = {"settings": table("bottlerocket_settings")}
    homes = {key: f"settings.kubernetes.{name}" for key, name in _ALIASES.items()}
    if not (found := surest(misfits(read, schema, "", homes | homes_in(schema)))):
        return ok(f"Bottlerocket takes the settings of {pool}.")
    said = f"The Bottlerocket TOML of {pool} sets {found.says}."
    if found.is_unknown and found.says.startswith(f"`{found.key}`"):  # at the top
        detail = f"{said} Bottlerocket reads only what is under `[settings]`."
        return fault(pool, detail, rule="node-setting-ignored", sure=pool.is_planned, at=found.key)
    is_sure = found.is_sure or _ABSENT.fullmatch(found.key)
    doubt = unless_joined(pool) if is_sure else MAY_BE_NEWER
    return fault(pool, said, doubt, at=found.key)
